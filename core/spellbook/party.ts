import { __ } from '../shared/i18n.ts';
import { isNewer, type Unreadable } from '../shared/stored-format.ts';
import { act, type Action, refusalReport } from './act.ts';
import { present, refuseIf, type ActionReport } from './actions/action-run.ts';
import {
	blankCharacter,
	type Book,
	type Character,
	hold,
	type CharacterProfile,
	spellOf,
} from './character.ts';
import { releaseUnwritten } from './free-spells.ts';
import {
	type Direction,
	type History,
	record,
	type PartyStep,
	travel,
	withCharacters,
} from './history.ts';
import { withBook, withoutBook } from './lending.ts';
import { readCharacter } from './read-character.ts';
import type { RuleSet } from './rule-set.ts';
import type { Spell } from './spells.ts';

const PARTY_FORMAT = 1;

/**
 * All of a browser's characters for one spell list and rule set. They are one record, so that a
 * book leaves one and reaches another in a single transaction.
 */
export interface Party extends History {
	format: typeof PARTY_FORMAT;
	/** Characters that cannot be read, kept as they were found. */
	unreadable: unknown[];
}

export type PartyAction = { id: string } & (
	| { type: 'create'; profile: CharacterProfile }
	| { type: 'add'; character: Character }
	| { type: 'change'; action: Action; seed: string }
	| { type: 'delete'; deleted: boolean }
	/** Takes the book from whichever character holds it, or else as it is given. */
	| { type: 'receive'; book: Book; spells: Spell[]; onlyIfHeld?: boolean }
	/** Brings the character's copies of spells up to date with the database. */
	| { type: 'renew'; spells: Spell[] }
	| { type: Direction }
);

interface PartyOutcome {
	party: Party;
	report: ActionReport;
}

export const blankParty = (): Party => ({
	format: PARTY_FORMAT,
	characters: [],
	unreadable: [],
	undo: [],
	redo: [],
});

const isStep = (step: PartyStep | null): boolean =>
	Array.isArray(step?.changes) && step.changes.every((change) => !!change?.parts);

export function readParty(stored: unknown): Party | Unreadable {
	const party = stored as Party | null;
	if (isNewer(party?.format, PARTY_FORMAT)) return 'newer';
	if (party?.format !== PARTY_FORMAT || !Array.isArray(party.characters)) return 'damaged';
	const all = [party.characters, party.unreadable ?? []].flat();
	const unreadable = all.filter((each) => typeof readCharacter(each) === 'string');
	const characters = all.filter((each) => !unreadable.includes(each)) as Character[];
	const steps = (stack: PartyStep[]): PartyStep[] =>
		Array.isArray(stack) && stack.every(isStep) ? stack : [];
	return { ...party, characters, unreadable, undo: steps(party.undo), redo: steps(party.redo) };
}

export function holderOf({ characters }: Party, bookId: string): Character | undefined {
	return characters.find(({ books }) => books.some(({ id }) => id === bookId));
}

const done = (party: Party, sentence: string): PartyOutcome => ({
	party,
	report: { done: sentence, refused: [] },
});

function receive(
	party: Party,
	taker: Character,
	action: PartyAction & { type: 'receive' },
): PartyOutcome {
	const giver = holderOf(party, action.book.id);
	if (action.onlyIfHeld) present(giver);
	refuseIf(giver === taker && __('%1$s already has “%2$s”.', taker.name, action.book.name));
	const book = giver?.books.find(({ id }) => id === action.book.id) ?? action.book;
	const after = { ...taker, ...withBook(taker, book), spells: [...taker.spells] };
	releaseUnwritten(after);
	for (const { spell } of book.entries) {
		if (!after.spells.some(({ id }) => id === spell)) hold(after, spellOf(giver ?? action, spell));
	}
	refuseIf(
		typeof readCharacter(after) === 'string' &&
			__('“%1$s” holds more spells than %2$s can keep.', book.name, taker.name),
	);
	const label = giver
		? __('%1$s took “%2$s” from %3$s.', taker.name, book.name, giver.name)
		: __('%1$s received “%2$s”.', taker.name, book.name);
	const left = giver ? [{ ...giver, ...withoutBook(giver, book) }] : [];
	return done(record(party, label, [after, ...left]), label);
}

/** A copy's books are other books than the original's, so that either can be given to the other. */
export function withNewBooks(character: Character, seed: string): Character {
	const books = character.books.map((book, place) => ({ ...book, id: `${seed}-${place}-copy` }));
	const usual = character.books.findIndex(({ id }) => id === character.defaultBook);
	return { ...character, books, defaultBook: books[usual]?.id ?? null };
}

function add(party: Party, id: string, given: Character): Party {
	const isCopy = given.books.some((book) => holderOf(party, book.id));
	const character = isCopy ? withNewBooks(given, id) : given;
	return { ...party, characters: [...party.characters, { ...character, id, deleted: false }] };
}

function run(party: Party, action: PartyAction, rules: RuleSet): PartyOutcome {
	const { id } = action;
	const found = party.characters.find((each) => each.id === id);
	if (action.type === 'add')
		return done(
			found ? party : add(party, id, action.character),
			__('Saved %s.', action.character.name),
		);
	if (action.type === 'create') {
		const { character, report } = act(
			blankCharacter(id, rules),
			{ type: 'setProfile', profile: action.profile },
			rules,
			id,
		);
		return { party: report.done && !found ? add(party, id, character) : party, report };
	}
	const character = present(found);
	if (action.type === 'delete') {
		const sentence = action.deleted
			? __('Deleted %s.', character.name)
			: __('Brought %s back.', character.name);
		return done(withCharacters(party, [{ ...character, deleted: action.deleted }]), sentence);
	}
	if (action.type === 'renew') {
		const renewed = { ...character, spells: [...character.spells] };
		for (const spell of action.spells) hold(renewed, spell);
		return done(withCharacters(party, [renewed]), '');
	}
	// A change from a tab that had not heard of the deletion brings the character back.
	const living = character.deleted ? { ...character, deleted: false } : character;
	const revived = withCharacters(party, [living]);
	if (action.type === 'receive') return receive(revived, living, action);
	if (action.type === 'change') {
		const { character: after, report } = act(living, action.action, rules, action.seed);
		return { party: report.done ? record(revived, report.done, [after]) : party, report };
	}
	const [next, { label }] = travel(party, action.type, id);
	return done(next, action.type === 'undo' ? __('Undone: %s', label) : __('Redone: %s', label));
}

/** The rules are checked here, as the action is stored, so two tabs together cannot pass a limit. */
export function applyToParty(party: Party, action: PartyAction, rules: RuleSet): PartyOutcome {
	try {
		return run(party, action, rules);
	} catch (error) {
		return { party, report: refusalReport(error) };
	}
}
