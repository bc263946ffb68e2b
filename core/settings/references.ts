import type { Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import type { Condition, Rule } from '../cards/rule-types.ts';
import { changesValues, convertValues } from './convert.ts';

const mentions = (conditions: Condition[] | undefined, key: string) =>
	conditions?.some(({ field }) => field === key) ?? false;

export function ruleUses(rule: Rule, key: string): boolean {
	return (
		mentions(rule.where, key) ||
		('field' in rule && rule.field === key) ||
		('leaderField' in rule && rule.leaderField === key)
	);
}

/**
 * Removes a field and whatever refers to it. A rule goes whole, since with a condition less it
 * would be about other cards; so does the leader, and with it the rules that match the leader.
 */
export function withoutField(settings: Settings, key: string): Settings {
	if (key === 'name') return settings;
	const next = { ...settings, fields: settings.fields.filter((field) => field.key !== key) };
	for (const role of ['costField', 'idField', 'imageField'] as const) {
		if (next[role] === key) next[role] = null;
	}
	if (next.imagePattern.toLowerCase().includes(`{${key}}`)) next.imagePattern = '';
	const losesLeader = mentions(next.leader, key);
	if (losesLeader) delete next.leader;
	if (next.rules) {
		next.rules = next.rules.filter(
			(rule) => !ruleUses(rule, key) && !(losesLeader && rule.type === 'match'),
		);
	}
	return next;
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
	let settings = edited;
	for (const { key } of live.fields) {
		if (!findField(edited, key)) settings = withoutField(settings, key);
	}
	const isNumber = (key: string | null) => findField(edited, key)?.type === 'number';
	const convert = (condition: Condition): Condition => {
		const [from, to] = [live, edited].map((side) => findField(side, condition.field));
		if (!from || !to || !changesValues(from, to)) return condition;
		return { ...condition, values: convertValues(condition.values, from, to, live) };
	};
	return {
		...settings,
		costField: isNumber(settings.costField) ? settings.costField : null,
		leader: settings.leader?.map(convert),
		rules: settings.rules
			?.filter((rule) => rule.type !== 'sum' || isNumber(rule.field))
			.map((rule) => ({ ...rule, where: rule.where.map(convert) })),
	};
}
