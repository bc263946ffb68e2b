import type { Condition, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { startingFormat } from '../cards/formats.ts';
import { isHeld, type Operand } from '../rules/tree.ts';
import { changesValues, convertValues } from './convert.ts';
import { hasLeader, pathsNeedingLeader } from './leader.ts';
import { carryPhrases, type NodeEdit } from './phrases.ts';
import { fieldReferences, isDangling, type Place, withValue } from './schema.ts';

/** Removes whatever could be said in `before` and no longer can, and then whatever named that. */
function withoutLostReferences(edited: Settings, before: Settings, edit?: NodeEdit): Settings {
	const { settings, lost } = carryPhrases(edited, before, edit);
	for (const place of fieldReferences(settings)) {
		if (isDangling(place, settings)) lost.push(place.path);
	}
	if (hasLeader(before) && !hasLeader(settings)) lost.push(...pathsNeedingLeader(settings));
	return lost.length ? withoutLostReferences(without(settings, lost), settings) : settings;
}

/**
 * With a condition less, a rule, the leader or a section that Add fills would be about other cards,
 * so each goes whole. So does `sameCard`, which with a field less would join different cards.
 */
function without(settings: Settings, lost: Place['path'][]): Settings {
	const isLost = (...start: Place['path']) =>
		lost.some((path) => start.every((step, depth) => path[depth] === step));
	let next = settings;
	for (const path of lost) {
		const root = path[0] as keyof Settings;
		if (root === 'sections') next = withValue(next, path, undefined);
		else if (root !== 'rules' && root !== 'derived') {
			next = { ...next, [root]: root.endsWith('Field') ? null : undefined };
		}
	}
	return {
		...next,
		rules: next.rules?.filter((_, place) => !isLost('rules', place)),
		sections: next.sections?.filter(
			({ byChoice }, place) => byChoice || !isLost('sections', place, 'cards'),
		),
		derived: next.derived?.flatMap((field, place) => {
			if (!isLost('derived', place)) return field;
			const from = field.from.filter((_, at) => !isLost('derived', place, 'from', at));
			return from.length ? { ...field, from } : [];
		}),
	};
}

function withoutImagePlace(settings: Settings, key: string): Settings {
	const uses = (pattern = '') => pattern.toLowerCase().includes(`{${key}}`);
	return {
		...settings,
		...(uses(settings.imagePattern) && { imagePattern: '' }),
		...(uses(settings.backPattern) && { backPattern: undefined }),
	};
}

/** Removes a field and whatever refers to it. */
export function withoutField(settings: Settings, key: string): Settings {
	if (key === 'name') return settings;
	const next = { ...settings, fields: settings.fields.filter((field) => field.key !== key) };
	return withoutLostReferences(withoutImagePlace(next, key), settings);
}

/** Removes a section or a derived field, and whatever refers to it. */
export function withoutPart(
	settings: Settings,
	list: 'sections' | 'derived',
	key: string,
): Settings {
	const rest = settings[list]?.filter((one) => one.key !== key);
	return withoutLostReferences({ ...settings, [list]: rest?.length ? rest : undefined }, settings);
}

/**
 * A rule that held in this format alone is switched off. Such a section is left in no format, for
 * the owner to decide, unless there are no formats any more.
 */
export function withoutFormat(settings: Settings, key: string): Settings {
	const others = (keys: string[]) => keys.filter((other) => other !== key);
	const formats = settings.formats
		?.filter((format) => format.key !== key)
		.map((format) => (format.draftedFrom === key ? { ...format, draftedFrom: null } : format));
	return {
		...settings,
		formats,
		starters: startersWithin(settings, formats),
		startFormat: settings.startFormat === key ? undefined : settings.startFormat,
		sections: settings.sections?.map((section) => ({
			...section,
			formats: formats?.length ? section.formats && others(section.formats) : undefined,
		})),
		rules: settings.rules?.map((rule) => {
			if (!rule.formats?.includes(key)) return rule;
			const left = others(rule.formats);
			return left.length ? { ...rule, formats: left } : { ...rule, formats: undefined, off: true };
		}),
	};
}

/** A starter whose format is not among these is left to the starting one. */
export const startersWithin = ({ starters }: Settings, formats: Settings['formats']) =>
	starters?.map(({ formatKey, ...starter }) =>
		formats?.some(({ key }) => key === formatKey) ? { ...starter, formatKey } : starter,
	);

/** Where only its budget made a format the starting one, names it before a new budget loses it. */
export function keepStartingFormat(live: Settings, edited: Settings): Settings {
	const [was, now] = [live, edited].map(
		(side) => startingFormat({ ...side, features: undefined })?.key,
	);
	const isLost = was !== now && edited.formats?.some(({ key }) => key === was);
	return isLost && edited.startFormat === undefined ? { ...edited, startFormat: was } : edited;
}

/** Makes the roles and rules follow the fields that were removed, renamed or retyped since `live`. */
export function followFields(live: Settings, edited: Settings): Settings {
	const converted = (key: string, values: Condition['values']) => {
		const [from, to] = [live, edited].map((side) => findField(side, key));
		return from && to && changesValues(from, to) ? convertValues(values, from, to, live) : values;
	};
	const convert = ({ field, values }: Condition) => ({ field, values: converted(field, values) });
	const convertTest: NodeEdit = (node) => {
		if (!('values' in node)) return node;
		// Only text can be searched for a part.
		const isWhole = node.type === 'contains' && findField(edited, node.field)?.type !== 'text';
		const values = node.values.flatMap<Operand>((one) =>
			isHeld(one) ? one : converted(node.field, [one]),
		);
		return { ...node, type: isWhole ? 'is' : node.type, values };
	};
	const settings = live.fields
		.filter(({ key }) => !findField(edited, key))
		.reduce(
			(now, { key }) => withoutImagePlace(now, key),
			withoutLostReferences(edited, { ...edited, fields: live.fields }, convertTest),
		);
	return {
		...settings,
		leader: settings.leader?.map(convert),
		rules: settings.rules?.map((rule) =>
			'where' in rule ? { ...rule, where: rule.where.map(convert) } : rule,
		),
	};
}
