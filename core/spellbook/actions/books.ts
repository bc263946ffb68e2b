import { __ } from '../../shared/i18n.ts';
import { kindOf, pagesUsed } from '../books.ts';
import { type Book, spellOf } from '../character.ts';
import { releaseUnwritten } from '../free-spells.ts';
import { withoutBook } from '../lending.ts';
import { MOST_PAGES } from '../read-character.ts';
import { inPages } from '../words.ts';
import { bookFor, refuseIf, usableName, type ActionRun } from './action-run.ts';

export type BookDetails = Pick<Book, 'id' | 'name' | 'kind' | 'pages' | 'own'>;

/** Makes a book, or changes the one with that id. */
export function saveBook(
	work: ActionRun,
	{ details, isNew }: { details: BookDetails; isNew: boolean },
): string {
	const { character, rules } = work;
	const { id, pages, own } = details;
	const book = isNew ? { ...details, mastered: false, entries: [] } : bookFor(work, id);
	const inRange = Number.isInteger(pages) && pages >= 1 && pages <= MOST_PAGES;
	refuseIf(!inRange && __('Give the pages as a whole number from 1 to %s.', MOST_PAGES));
	const used = pagesUsed(rules, book);
	refuseIf(
		pages < used &&
			__(
				'The spells in this book fill %s. Erase some before making the book smaller.',
				inPages(used),
			),
	);
	Object.assign(book, {
		name: usableName(details.name),
		kind: kindOf(rules, details).key,
		pages,
		own,
	});
	if (isNew) character.books.push(book);
	return isNew ? __('Added the book “%s”.', book.name) : __('Changed the book “%s”.', book.name);
}

export function makeDefault(work: ActionRun, action: { book: string }): string {
	const book = bookFor(work, action.book);
	refuseIf(!book.own && __('“%s” is not one of the character’s own books.', book.name));
	work.character.defaultBook = book.id;
	return __('New spells now go in “%s”.', book.name);
}

export function erase(work: ActionRun, action: { book: string; spell: string }): string {
	const book = bookFor(work, action.book);
	book.entries = book.entries.filter(({ spell }) => spell !== action.spell);
	releaseUnwritten(work.character);
	return __('Erased %1$s from “%2$s”.', spellOf(work.character, action.spell).name, book.name);
}

export function removeBook(work: ActionRun, action: { book: string }): string {
	const book = bookFor(work, action.book);
	Object.assign(work.character, withoutBook(work.character, book));
	return __('Removed the book “%s”.', book.name);
}
