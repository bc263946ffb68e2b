// All that reads the rules' language, and what shows its results. It is too much for the first bundle.
export { byType, typeFieldOf } from '../../core/builder/army/by-type.ts';
export { findChanges, renewed } from '../../core/builder/army/changes.ts';
export { listedCatalog } from '../../core/builder/army/listed.ts';
export { canAdd } from '../../core/builder/rules/can-add.ts';
export { canFill } from '../../core/builder/rules/can-fill.ts';
export { judge } from '../../core/builder/rules/verdict.ts';
export { layoutOf } from '../../core/rules/layout.ts';
export { caution, draftLine } from './army/cautions.ts';
export { draftTool } from './army/draft-tool.ts';
export { furtherTotals, wordGauge } from './army/gauges.ts';
export { laterStyles, warningStyles } from './army/later.styles.ts';
export { hasLeaders, leaderOffer } from './army/leading.ts';
export { moveButton, sectionHeading } from './army/sections.ts';
export { typeHeading } from './army/types.ts';
export { warningLine, warningsOf } from './army/warnings.ts';
export { draftSection, moveFrom } from './moves.ts';
export { verdictNews } from './verdict-news.ts';
