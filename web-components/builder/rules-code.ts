// All that reads the rules' language, and what shows its results. It is too much for the first bundle.
export { listedCatalog } from '../../core/builder/army/listed.ts';
export { canAdd } from '../../core/builder/rules/can-add.ts';
export { canFill } from '../../core/builder/rules/can-fill.ts';
export { judge } from '../../core/builder/rules/verdict.ts';
export { layoutOf } from '../../core/rules/layout.ts';
export { furtherTotals, wordGauge } from './army/gauges.ts';
export { moveButton, sectionHeading } from './army/sections.ts';
export { warningList, warningsOf } from './army/warnings.ts';
export { draftSection, moveFrom } from './moves.ts';
export { verdictNews } from './verdict-news.ts';
