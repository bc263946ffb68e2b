export { changesNothing, diffCards } from './difference.ts';
export { exportCsv } from './export.ts';
export { planUpload } from './plan.ts';
export { loadRecipe, readWithRecipe, saveRecipe } from './recipe.ts';
export type * from './types.ts';
