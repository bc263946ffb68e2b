import type { BackupFile } from '../shared/backup/file.ts';
import type { BackupKind } from '../shared/backup/kind.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { pack, unpack, unreadable } from '../shared/link-packing.ts';
import { isNewer } from '../shared/stored-format.ts';
import { defaultBookOf, pagesUsed } from './books.ts';
import { effectsOf } from './caster.ts';
import { type Book, type Character, spellOf } from './character.ts';
import { asCaptured } from './lending.ts';
import { areSpells, isBook, readCharacter } from './read-character.ts';
import type { RuleSet } from './rule-set.ts';
import type { Spell } from './spells.ts';

const VERSION = 1;
const FILE_MARK = 'kingdom-builder-book';
/** Deeper than any part of a character. */
const DEEPEST = 8;

/** What a link or file must agree with. */
export interface SpellGame {
	/** The database's slug. */
	database: string;
	rules: RuleSet;
}

export interface SentBook {
	book: Book;
	spells: Spell[];
}

/** Without the spells that nothing names any more. */
function trimmed(character: Character): Character {
	const { known, excluded, prepared, sets, books, forgottenFree = [] } = character;
	const named = [
		...[...known, ...forgottenFree, ...excluded, ...prepared],
		...sets.flatMap((set) => set.prepared),
		...books.flatMap(({ entries }) => entries),
		...effectsOf(character).flatMap(({ effect }) => ('spell' in effect ? [effect] : [])),
	];
	const ids = new Set(named.map(({ spell }) => spell));
	return { ...character, spells: character.spells.filter(({ id }) => ids.has(id)) };
}

/** A browser refuses to store what is nested without end, and all characters are stored together. */
function shallow(value: unknown, depth = DEEPEST): unknown {
	if (typeof value !== 'object' || !value) return value;
	if (!depth) return null;
	const inner = (part: unknown): unknown => shallow(part, depth - 1);
	return Array.isArray(value)
		? value.map(inner)
		: Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
}

const fits = (rules: RuleSet, book: Book): boolean => pagesUsed(rules, book) <= book.pages;

export function characterBackup(rules: RuleSet): BackupKind<Character> {
	return {
		name: `character-${rules.key}`,
		write: trimmed,
		read(written) {
			const character = readCharacter(shallow(written));
			return typeof character === 'string' || character.books.every((book) => fits(rules, book))
				? character
				: 'damaged';
		},
		fingerprint(character) {
			const { id, spells, books, defaultBook, ...rest } = character;
			const usual = defaultBookOf(character);
			return JSON.stringify([rest, books.map((book) => ({ ...book, id: book === usual }))]);
		},
	};
}

export function sentBook(character: Pick<Character, 'spells'>, book: Book): SentBook {
	return {
		book: asCaptured(book),
		spells: book.entries.map(({ spell }) => spellOf(character, spell)),
	};
}

function checkGame(game: SpellGame, database: unknown, rules: unknown): void {
	if (database === game.database && rules === game.rules.key) return;
	throw new Refusal(
		'other-table',
		__('This was made with another spell list or rule set. Open it on the page that it came from.'),
	);
}

function checkedBook(parts: object, rules: RuleSet): SentBook | undefined {
	const { book, spells } = shallow(parts) as Record<string, unknown>;
	return isBook(book) && areSpells(spells) && fits(rules, book)
		? sentBook({ spells }, book)
		: undefined;
}

const toLink = ({ database, rules }: SpellGame, contents: object): string =>
	pack({ database, version: VERSION, contents: { rules: rules.key, ...contents } });

function fromLink(game: SpellGame, link: string): Record<string, unknown> {
	const { database, contents } = unpack(link, VERSION);
	const parts = (contents ?? {}) as Record<string, unknown>;
	checkGame(game, database, parts.rules);
	return parts;
}

/** What follows `#character=` in a link. */
export const characterLink = (game: SpellGame, character: Character): string =>
	toLink(game, { character: trimmed(character) });

export function readCharacterLink(game: SpellGame, link: string): Character {
	const character = characterBackup(game.rules).read(fromLink(game, link).character);
	if (typeof character === 'string') throw unreadable();
	return character;
}

/** What follows `#book=` in a link. */
export const bookLink = (game: SpellGame, sent: SentBook): string => toLink(game, sent);

export function readBookLink(game: SpellGame, link: string): SentBook {
	const sent = checkedBook(fromLink(game, link), game.rules);
	if (!sent) throw unreadable();
	return sent;
}

export function bookFile({ database, rules }: SpellGame, sent: SentBook): string {
	return `${JSON.stringify({ type: FILE_MARK, format: VERSION, database, rules: rules.key, ...sent })}\n`;
}

export async function readBookFile(game: SpellGame, file: BackupFile): Promise<SentBook> {
	const notBook = new Refusal(
		'not-book',
		__(
			'This file is not a book, or has been cut short or saved again. Choose the .json file that “Give” saved.',
		),
	);
	if (file.size > LIMITS.backupBytes) throw notBook;
	const parts = await file
		.arrayBuffer()
		.then(
			(bytes) =>
				JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as Record<
					string,
					unknown
				> | null,
		)
		.catch(() => null);
	if (parts?.type !== FILE_MARK) throw notBook;
	if (isNewer(parts.format, VERSION)) {
		throw new Refusal(
			'newer',
			__(
				'This book comes from a newer version. Reload the page, or ask the site’s owner to update it.',
			),
		);
	}
	checkGame(game, parts.database, parts.rules);
	const sent = checkedBook(parts, game.rules);
	if (!sent) throw notBook;
	return sent;
}
