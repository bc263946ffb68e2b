import type { Settings } from '../cards/types.ts';
import type { Condition, Rule } from '../rules/types.ts';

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
