import { LIMITS } from '../shared/limits.ts';
import type { Book, Character } from './character.ts';

type Shelf = Pick<Character, 'books' | 'absentBooks'>;

/** A book as it is in another's hands. */
export function asCaptured({ id, name, kind, pages, entries }: Book): Book {
	const unpaid = entries.map(({ spell, level }) => ({ spell, level, paid: 0 }));
	return { id, name, kind, pages, own: false, mastered: false, entries: unpaid };
}

/** Notes how the book stood. One that is sent by link leaves by being removed, so that is noted too. */
export function withoutBook({ books, absentBooks = [] }: Shelf, book: Book): Shelf {
	const { id, own, mastered, entries } = book;
	const left = books.filter((each) => each !== book);
	if (!own && !mastered) return { books: left };
	const others = absentBooks.filter((each) => each.id !== id);
	const absent = { id, own, mastered, entries, place: books.indexOf(book) };
	return { books: left, absentBooks: [...others, absent].slice(-LIMITS.listLines) };
}

/** A book arrives as captured, unless it is coming back. It holds what is written in it now. */
export function withBook({ books, absentBooks = [] }: Shelf, given: Book): Shelf {
	const book = asCaptured(given);
	const absent = absentBooks.find(({ id }) => id === book.id);
	if (!absent) return { books: [...books, book] };
	const { own, mastered, place } = absent;
	const paid = new Map(absent.entries.map((entry) => [entry.spell, entry.paid]));
	const entries = book.entries.map((entry) => ({ ...entry, paid: paid.get(entry.spell) ?? 0 }));
	return {
		books: [...books.slice(0, place), { ...book, own, mastered, entries }, ...books.slice(place)],
		absentBooks: absentBooks.filter((each) => each !== absent),
	};
}
