import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { refuse, refuseIf } from './actions/action-run.ts';
import type { Character } from './character.ts';
import { readCharacter } from './read-character.ts';

/** What to put back in each character that one action changed. A transfer changes two. */
export interface PartyStep {
	label: string;
	changes: { id: string; parts: Partial<Character> }[];
}

export interface History {
	characters: Character[];
	undo: PartyStep[];
	redo: PartyStep[];
}

export type Direction = 'undo' | 'redo';

/** `spells` only grows, and deleting has an undo of its own. */
const UNTRACKED = ['spells', 'deleted'];

const touches = ({ changes }: PartyStep, id: string): boolean =>
	changes.some((change) => change.id === id);

export function withCharacters<Held extends History>(held: Held, changed: Character[]): Held {
	const characters = held.characters.map(
		(each) => changed.find(({ id }) => id === each.id) ?? each,
	);
	return { ...held, characters };
}

function stepBack(label: string, before: Character[], changed: Character[]): PartyStep {
	const changes = changed.map((after) => {
		const earlier = before.find(({ id }) => id === after.id)!;
		// A part that the character did not have before is put back as undefined.
		const parts = (Object.keys({ ...earlier, ...after }) as (keyof Character)[])
			.filter(
				(key) =>
					!UNTRACKED.includes(key) && JSON.stringify(earlier[key]) !== JSON.stringify(after[key]),
			)
			.map((key) => [key, earlier[key]]);
		return { id: after.id, parts: Object.fromEntries(parts) };
	});
	return { label, changes: changes.filter(({ parts }) => Object.keys(parts).length) };
}

/** Puts the changed characters in, as one step. */
export function record<Held extends History>(
	held: Held,
	label: string,
	changed: Character[],
): Held {
	const step = stepBack(label, held.characters, changed);
	const next = withCharacters(held, changed);
	return step.changes.length
		? { ...next, undo: [...held.undo, step].slice(-LIMITS.undoSteps), redo: [] }
		: next;
}

export function nextStep(held: History, direction: Direction, id: string): PartyStep | undefined {
	return held[direction].findLast((step) => touches(step, id));
}

/** Undoes or redoes one character's latest step, unless that would lose or double a book. */
export function travel<Held extends History>(
	held: Held,
	direction: Direction,
	id: string,
): [Held, PartyStep] {
	const stack = held[direction];
	const step =
		nextStep(held, direction, id) ??
		refuse(
			direction === 'undo' ? __('There is nothing to undo.') : __('There is nothing to redo.'),
		);
	const later = stack.slice(stack.indexOf(step) + 1);
	const changed = step.changes.map(({ id: other, parts }) => {
		const character = held.characters.find((each) => each.id === other);
		if (!character || character.deleted)
			refuse(
				__('That step also changed a character who is deleted or damaged. Bring them back first.'),
			);
		refuseIf(
			later.some((each) => touches(each, other)) &&
				__(
					'That step also changed %s, who has other changes that depend on it. Undo or redo those on that character first, or give the book back.',
					character.name,
				),
		);
		const after = { ...character, ...parts };
		refuseIf(
			typeof readCharacter(after) === 'string' &&
				__('The saved record of that step is damaged, so nothing was changed.'),
		);
		return after;
	});
	const next = withCharacters(held, changed);
	const books = next.characters.flatMap((character) => character.books.map((book) => book.id));
	refuseIf(
		new Set(books).size < books.length &&
			__('Another character has that book now. Have them give it back.'),
	);
	const opposite = direction === 'undo' ? 'redo' : 'undo';
	const back = stepBack(step.label, held.characters, changed);
	return [
		{
			...next,
			[direction]: stack.filter((each) => each !== step),
			[opposite]: [...held[opposite], back],
		},
		step,
	];
}
