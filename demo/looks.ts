import type { Field, Settings } from '../core/cards/types.ts';

const LOOKS: Record<string, Partial<Field> | undefined> = {
	type: {
		pinned: true,
		looks: [
			{ value: 'Hero', icon: 'crown' },
			{ value: 'Unit', icon: 'sword' },
			{ value: 'Ability', icon: 'spark' },
			{ value: 'Item', icon: 'potion' },
		],
	},
	faction: {
		pinned: true,
		looks: [
			{ value: 'Arengard', color: '#2c5aa0', icon: 'tower' },
			{ value: 'Gath', color: '#b3362b', icon: 'flame' },
			{ value: 'Sylvan', color: '#2c7a4b', icon: 'leaf' },
		],
	},
};

/** The demo's colours, icons and one-press filters. The colours follow its art. */
export const withLooks = (settings: Settings): Settings => ({
	...settings,
	typeField: 'type',
	fields: settings.fields.map((field) => ({ ...field, ...LOOKS[field.key] })),
});
