import { groupBy } from '../../core/intake/tally.ts';
import type { Contents } from '../../core/revise/index.ts';
import { findRuleFlags, followFields, roleChanges } from '../../core/settings/index.ts';
import type { Settings } from '../../core/cards/types.ts';

export interface Trouble {
	message: string;
	/** The rules and sections that it touches. */
	places: string[];
}

/**
 * What an upload does to the rules: what goes with a removed or retyped column, and the flags that
 * the live cards do not already raise. `given` are the settings that the file was read with.
 */
export function findRuleTrouble(
	next: Contents,
	live: Contents | null,
	given?: Settings,
): Trouble[] {
	const earlier = live ? findRuleFlags(live.settings, live.cards) : [];
	const known = new Set(earlier.map(({ message }) => message));
	const flags = findRuleFlags(next.settings, next.cards).filter(
		({ message }) => !known.has(message),
	);
	const lost = given
		? roleChanges(given, followFields(given, { ...given, fields: next.settings.fields }))
		: [];
	return [
		...lost.map((message) => ({ message, places: [] })),
		...[...groupBy(flags, ({ message }) => [message])].map(([message, group]) => ({
			message,
			places: group.map(({ where }) => where),
		})),
	];
}
