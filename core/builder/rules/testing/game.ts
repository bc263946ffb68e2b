import { judge } from '../verdict.ts';
import { wordWarnings } from '../warnings.ts';

const capital = (key) => key[0].toUpperCase() + key.slice(1).replaceAll('_', ' ');

/**
 * Settings in brief. `fields` is such as `type level:number`, and `sections` and `rules` are objects
 * by name. A rule keeps its name in `name`.
 */
export function settingsOf({ fields = '', sections = {}, rules = {}, ...rest }) {
	return {
		costField: null,
		budget: null,
		fields: `name:text ${fields}`
			.trim()
			.split(/\s+/)
			.map((word) => word.split(':'))
			.map(([key, type = 'choice']) => ({ key, label: capital(key), type })),
		sections: Object.entries(sections).map(([key, more]) => ({
			key,
			label: capital(key),
			...more,
		})),
		rules: Object.entries(rules).map(([name, more]) => ({ name, type: 'measure', ...more })),
		...rest,
	};
}

/**
 * Judges lists of these cards, which are values by id, or functions of the id. A list is such as `3 bolt, 2 bolt @side`, in
 * which `3 bolt*20` is three copies each of twenty cards that differ only in name.
 */
export function referTo(settings, cards) {
	const blank = Object.fromEntries(settings.fields.map(({ key }) => [key, null]));
	const linesOf = (item) => {
		const [, quantity = 1, id, kinds, section] = /^(?:(\d+) )?(\w+)(?:\*(\d+))?(?: @(\w+))?$/.exec(
			item,
		);
		if (!cards[id]) throw new Error(`There is no card “${id}”.`);
		const ids = kinds ? Array.from({ length: +kinds }, (_, place) => `${id}${place}`) : [id];
		return ids.map((own) => ({
			card: { ...blank, id: own, name: own, ...(cards[id].call?.(null, own) ?? cards[id]) },
			quantity: +quantity,
			section,
		}));
	};
	const verdict = (list, how = {}) =>
		judge({
			settings,
			formatKey: settings.startFormat ?? null,
			budget: settings.budget,
			limits: null,
			lines: list.split(/,\s*/).filter(Boolean).flatMap(linesOf),
			...how,
		});
	return {
		verdict,
		/** The names or labels of the broken rules, and the keys of the sections at fault. */
		broken: (...list) =>
			verdict(...list).faults.map(
				({ type, demand, section = demand?.section }) =>
					section?.key ?? demand?.rule.name ?? demand?.rule.label ?? demand?.rule.type ?? type,
			),
		/** Each warning's text, then the ids of its cards. */
		warnings: (...list) =>
			wordWarnings(verdict(...list), settings).map(({ text, cards }) => [
				text,
				...cards.map(({ id }) => id),
			]),
	};
}

export const game = (brief, cards) => referTo(settingsOf(brief), cards);
