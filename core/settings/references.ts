import type { Condition, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { changesValues, convertValues } from './convert.ts';
import { fieldReferences, keysFor, ruleSchema } from './schema.ts';

/**
 * Removes whatever names a field that can no longer serve. A rule goes whole, since with a condition
 * less it would be about other cards; so does the leader, and with it the rules that need one.
 */
function withoutLostReferences(settings: Settings): Settings {
	const next = { ...settings };
	const lostRules = new Set<unknown>();
	for (const { value, schema, path } of fieldReferences(settings)) {
		if (keysFor(schema.keyOf, settings).includes(value)) continue;
		if (path[0] === 'rules') lostRules.add(path[1]);
		else if (path[0] === 'leader') delete next.leader;
		else Reflect.set(next, path[0], null);
	}
	const losesLeader = next.leader !== settings.leader;
	next.rules &&= next.rules.filter(
		(rule, place) => !lostRules.has(place) && !(losesLeader && ruleSchema(rule).needsLeader),
	);
	return next;
}

/** Removes a field and whatever refers to it. */
export function withoutField(settings: Settings, key: string): Settings {
	if (key === 'name') return settings;
	const next = { ...settings, fields: settings.fields.filter((field) => field.key !== key) };
	if (next.imagePattern.toLowerCase().includes(`{${key}}`)) next.imagePattern = '';
	return withoutLostReferences(next);
}

/** A rule that held in this format alone is switched off. */
export function withoutFormat(settings: Settings, key: string): Settings {
	return {
		...settings,
		formats: settings.formats
			?.filter((format) => format.key !== key)
			.map((format) => (format.draftedFrom === key ? { ...format, draftedFrom: null } : format)),
		rules: settings.rules?.map((rule) => {
			if (!rule.formats?.includes(key)) return rule;
			const formats = rule.formats.filter((other) => other !== key);
			return formats.length ? { ...rule, formats } : { ...rule, formats: undefined, off: true };
		}),
	};
}

/** Makes the roles and rules follow the fields that were removed or retyped since `live`. */
export function followFields(live: Settings, edited: Settings): Settings {
	let settings = withoutLostReferences(edited);
	for (const { key } of live.fields) {
		if (!findField(edited, key)) settings = withoutField(settings, key);
	}
	const convert = (condition: Condition): Condition => {
		const [from, to] = [live, edited].map((side) => findField(side, condition.field));
		if (!from || !to || !changesValues(from, to)) return condition;
		return { ...condition, values: convertValues(condition.values, from, to, live) };
	};
	return {
		...settings,
		leader: settings.leader?.map(convert),
		rules: settings.rules?.map((rule) =>
			'where' in rule ? { ...rule, where: rule.where.map(convert) } : rule,
		),
	};
}
