export { readPreset } from './preset-file.ts';
export { withoutField } from './references.ts';
