import type { Field, Settings } from '../cards/types.ts';

const USUAL_FILTERS = 2;

/**
 * The fields that an entry shows, and those of them that group and filter. A key that names no
 * field is passed over, since fields can be deleted after a block is set up.
 */
export function chooseFields(
	settings: Settings,
	groupBy?: string,
	filters?: string[],
): { all: Field[]; group?: Field; filters: Field[] } {
	const all = settings.fields.filter(
		({ key }) => !['name', settings.imageField, settings.backField].includes(key),
	);
	const offered = all.filter(({ type, filter }) => type !== 'text' && filter !== false);
	const named = (key?: string) => all.find((field) => field.key === key);
	const group = named(groupBy) ?? offered[0];
	return {
		all,
		group,
		filters:
			filters?.flatMap((key) => named(key) ?? []).filter(({ type }) => type !== 'text') ??
			offered.filter((field) => field !== group).slice(0, USUAL_FILTERS),
	};
}
