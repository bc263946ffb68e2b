export { applyPreset, imagesOf } from './apply-preset.ts';
export { describeChanges, roleChanges } from './changes.ts';
export { conversionsOf, describeLosses } from './convert.ts';
export { featureGroups, withCardSide, withFeature } from './features.ts';
export { typeNames } from './field-properties.ts';
export { withLabel, withType } from './fields.ts';
export { mergeSettings, same } from './merge.ts';
export { readPreset, readPresetFile, writePreset } from './preset-file.ts';
export {
	fieldsProblems,
	generalProblems,
	type SettingsProblem,
	rulesProblems,
} from './problems.ts';
export { followFields, withoutField, withoutFormat } from './references.ts';
export { findRuleFlags, type RuleFlag } from './rule-flags.ts';
export { saveSettings } from './save.ts';
export { consistencyFault } from './validate.ts';
