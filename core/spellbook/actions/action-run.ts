import { __, _n } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Cost } from '../books.ts';
import { Caster } from '../caster.ts';
import type { Book, Character } from '../character.ts';
import { castingOf, type RuleSet } from '../rule-set.ts';
import type { Spell } from '../spells.ts';

/** What an action did, and what it left undone. */
export interface ActionReport {
	/** Empty if nothing was done. */
	done: string;
	refused: { spell?: Spell; why: string; code: string }[];
	/** What writing took, if there was any. */
	cost?: Cost;
	/** The level of the slot that a spell took, if one did. */
	slot?: number;
	/** The name of the class that gave the slot, if it was another. */
	lender?: string;
}

/** One action under way, on a copy of the character that it is free to change. */
export interface ActionRun {
	character: Character;
	rules: RuleSet;
	report: ActionReport;
	newId(): string;
}

export function refuse(why: string, code = 'rules'): never {
	throw new Refusal(code, why);
}

export function refuseIf(why: string | false | undefined): void {
	if (why) refuse(why);
}

/** For what another tab has removed meanwhile. */
export function present<T>(found: T | undefined): T {
	return found ?? refuse(__('That is no longer there. It may have been changed in another tab.'));
}

export function casterFor({ character, rules }: ActionRun, key: string): Caster {
	return new Caster(character, rules, key, present(castingOf(rules, key)));
}

export function bookFor({ character }: ActionRun, id: string): Book {
	return present(character.books.find((book) => book.id === id));
}

export function usableName(typed: string): string {
	const name = typed.trim();
	refuseIf(!name && __('Give it a name.'));
	refuseIf(name.length > LIMITS.armyName && __('Shorten the name to %s letters.', LIMITS.armyName));
	return name;
}

/**
 * Does the step for each spell, so that one refusal costs only that spell.
 *
 * @returns The name of the one spell that was done, or their number; empty for none.
 */
export function forEachSpell(
	work: ActionRun,
	spells: Spell[],
	step: (spell: Spell, place: number) => void,
): string {
	const done = spells.filter((spell, place) => {
		try {
			step(spell, place);
			return true;
		} catch (error) {
			if (!(error instanceof Refusal)) throw error;
			work.report.refused.push({ spell, why: error.message, code: error.code });
			return false;
		}
	});
	return done.length > 1 ? _n('%s spell', '%s spells', done.length) : (done[0]?.name ?? '');
}
