import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import {
	cast,
	castGranted,
	castPrepared,
	recallSlot,
	recallSpell,
	rest,
} from './actions/casting.ts';
import { forget, learn, master, payToLearn, stock } from './actions/learning.ts';
import {
	allowLowerInHigher,
	prepare,
	removeSet,
	saveSet,
	unprepare,
	useSet,
} from './actions/preparing.ts';
import { removeSource, saveSource, setProfile, switchSource } from './actions/profile.ts';
import { erase, makeDefault, removeBook, saveBook } from './actions/books.ts';
import { refuse, type ActionReport, type ActionRun } from './actions/action-run.ts';
import type { Character } from './character.ts';
import { readCharacter } from './read-character.ts';
import type { RuleSet } from './rule-set.ts';

/** Each changes the character, and returns a sentence that says what it did. */
const ACTIONS = {
	setProfile,
	saveSource,
	switchSource,
	removeSource,
	learn,
	payToLearn,
	forget,
	stock,
	master,
	saveBook,
	makeDefault,
	erase,
	removeBook,
	prepare,
	unprepare,
	allowLowerInHigher,
	saveSet,
	useSet,
	removeSet,
	cast,
	castPrepared,
	castGranted,
	recallSpell,
	recallSlot,
	rest,
};

type Actions = typeof ACTIONS;

/** An action carries its spells whole, so that it can be replayed without the database. */
export type Action = {
	[Type in keyof Actions]: { type: Type } & Parameters<Actions[Type]>[1];
}[keyof Actions];

export function refusalReport(error: unknown): ActionReport {
	if (!(error instanceof Refusal)) throw error;
	return { done: '', refused: [{ why: error.message, code: error.code }] };
}

/**
 * Applies an action as far as the rules allow. If nothing is done, the same character comes back.
 *
 * @param seed Starts the ids of whatever the action makes.
 */
export function act(
	before: Character,
	action: Action,
	rules: RuleSet,
	seed: string,
): { character: Character; report: ActionReport } {
	let made = 0;
	const report: ActionReport = { done: '', refused: [] };
	const character = structuredClone(before);
	const run = ACTIONS[action.type] as (work: ActionRun, action: Action) => string;
	try {
		report.done = run({ character, rules, report, newId: () => `${seed}-${made++}` }, action);
		// Whatever is stored must be readable again.
		if (typeof readCharacter(character) === 'string')
			refuse(__('A number is missing or out of range. Check them and try again.'));
	} catch (error) {
		return { character: before, report: refusalReport(error) };
	}
	return { character: report.done ? character : before, report };
}
