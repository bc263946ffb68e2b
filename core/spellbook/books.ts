import type { Book, Character } from './character.ts';
import type { BookRules, Rate, RuleSet } from './rule-set.ts';

export interface Cost {
	pages: number;
	gold: number;
	hours: number;
}

interface BookFigures {
	/** Both are null where pages are not counted. */
	used: number | null;
	free: number | null;
	/** What writing all of it costs at the full rate. */
	costToWrite: number;
	/** What its holder spent, which leaves out starting and level-up spells. */
	paid: number;
	/** Of the book itself, when blank. */
	price: number;
	/** What its pages sell for or, where the rules do not say, what replacing it costs. */
	value: number;
}

export const countsPages = ({ books }: RuleSet): boolean => books.leastPages !== undefined;

export function kindOf({ books }: RuleSet, book: Pick<Book, 'kind'>): BookRules['kinds'][number] {
	return books.kinds.find(({ key }) => key === book.kind) ?? books.kinds[0];
}

export function pagesFor({ books: { leastPages } }: RuleSet, level: number): number {
	return leastPages === undefined ? 0 : Math.max(leastPages, level);
}

/** @param duplicate Whether it is copied from another of one's own books. */
export function costToWrite(rules: RuleSet, book: Book, level: number, duplicate = false): Cost {
	const { books } = rules;
	const pages = pagesFor(rules, level);
	const at = ({ perPage = 0, perLevel = 0, perSpell = 0 }: Rate): number =>
		perPage * pages + perLevel * level + perSpell;
	const share = duplicate ? books.duplicate : { gold: 1, hours: 1 };
	const gold = kindOf(rules, book).freeToWrite ? 0 : Math.round(at(books.gold) * share.gold);
	return { pages, gold, hours: at(books.hours) * share.hours };
}

export function pagesUsed(rules: RuleSet, { entries }: Book): number {
	return entries.reduce((sum, { level }) => sum + pagesFor(rules, level), 0);
}

export function figuresOf(rules: RuleSet, book: Book): BookFigures {
	const used = pagesUsed(rules, book);
	const gold = book.entries.reduce(
		(sum, { level }) => sum + costToWrite(rules, book, level).gold,
		0,
	);
	const { valuePerPage } = rules.books;
	const { price } = kindOf(rules, book);
	return {
		used: countsPages(rules) ? used : null,
		free: countsPages(rules) ? book.pages - used : null,
		costToWrite: gold,
		paid: book.entries.reduce((sum, { paid }) => sum + paid, 0),
		price,
		value: valuePerPage === undefined ? price + gold : used * valuePerPage,
	};
}

export const holds = ({ entries }: Pick<Book, 'entries'>, id: string): boolean =>
	entries.some(({ spell }) => spell === id);

/** The books with the spell that the character can read as their own. */
export function readableBooksWith({ books }: Character, id: string): Book[] {
	return books.filter((book) => (book.own || book.mastered) && holds(book, id));
}

/** The book that was chosen while it is still the character's own, and otherwise the first that is. */
export function defaultBookOf({ books, defaultBook }: Character): Book | undefined {
	const own = books.filter((book) => book.own);
	return own.find(({ id }) => id === defaultBook) ?? own[0];
}
