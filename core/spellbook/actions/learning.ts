import { __, _n } from '../../shared/i18n.ts';
import {
	costToWrite,
	defaultBookOf,
	holds,
	pagesFor,
	pagesUsed,
	readableBooksWith,
} from '../books.ts';
import type { Caster } from '../caster.ts';
import { type Book, type ClassSpell, hold, spellOf } from '../character.ts';
import { canBeFree, freeSpellsLeft, timesWritten } from '../free-spells.ts';
import { levelOn, type Spell } from '../spells.ts';
import { describeCost, inPages } from '../words.ts';
import {
	bookFor,
	casterFor,
	forEachSpell,
	refuse,
	refuseIf,
	type ActionRun,
} from './action-run.ts';

export interface Learn {
	classKey: string;
	spells: Spell[];
	/** One of the character's own books to write in, even if another has the spell. */
	book?: string;
	/** Uses up starting and level-up spells while there are any. */
	free?: boolean;
}

const same = (classKey: string, spell: string) => (entry: ClassSpell) =>
	entry.classKey === classKey && entry.spell === spell;
const other = (classKey: string, spell: string) => (entry: ClassSpell) =>
	!same(classKey, spell)(entry);

function checkRoom({ rules }: ActionRun, book: Book, spell: Spell, level: number): void {
	refuseIf(holds(book, spell.id) && __('It is already in “%s”.', book.name));
	refuseIf(!level && !rules.books.cantrips && __('Cantrips are not kept in books.'));
	const [needed, free] = [pagesFor(rules, level), book.pages - pagesUsed(rules, book)];
	if (needed <= free) return;
	refuse(
		_n(
			'It needs %1$s page, and “%2$s” has %3$s free.',
			'It needs %1$s pages, and “%2$s” has %3$s free.',
			needed,
			book.name,
			inPages(free),
		),
		'book-full',
	);
}

function write(work: ActionRun, book: Book, spell: Spell, level: number, free: boolean): void {
	checkRoom(work, book, spell, level);
	const duplicate = work.character.books.some((each) => each.own && holds(each, spell.id));
	const cost = costToWrite(work.rules, book, level, duplicate);
	const total = (work.report.cost ??= { pages: 0, gold: 0, hours: 0 });
	total.pages += cost.pages;
	if (!free) {
		total.gold += cost.gold;
		total.hours += cost.hours;
	}
	book.entries.push({ spell: spell.id, level, paid: free ? 0 : cost.gold });
}

/** @returns The book that it was written in, if any. */
function learnOne(
	work: ActionRun,
	caster: Caster,
	spell: Spell,
	action: Omit<Learn, 'spells'>,
): Book | undefined {
	const { character, rules } = work;
	refuseIf(caster.whyBarred(spell));
	if (caster.isAutomatic(spell)) {
		refuseIf(!caster.isExcluded(spell) && __('It is already known.'));
		character.excluded = character.excluded.filter(other(caster.key, spell.id));
		return undefined;
	}
	const level = caster.levelOf(spell);
	const isNew = !caster.choices.has(spell.id);
	const isWritten = readableBooksWith(character, spell.id).length > 0;
	const belongsInBook = caster.casting.learns === 'books' && (level > 0 || rules.books.cantrips);
	let book: Book | undefined;
	if (action.book) book = bookFor(work, action.book);
	else if (belongsInBook && !isWritten) {
		book =
			defaultBookOf(character) ??
			refuse(__('The character has no book of their own to write it in.'), 'book-full');
	}
	refuseIf(book && !book.own && __('“%s” is not one of the character’s own books.', book.name));
	refuseIf(isNew ? caster.whyFull(level) : !book && __('It is already known.'));
	if (isNew && book && holds(book, spell.id)) book = undefined;
	const wasFree = !!character.forgottenFree?.some(same(caster.key, spell.id));
	const free = isNew && !wasFree && !!book && !!action.free && canBeFree(caster, spell);
	if (book) write(work, book, spell, level, free);
	if (isNew) character.known.push({ classKey: caster.key, spell: spell.id, free: free || wasFree });
	character.forgottenFree &&= character.forgottenFree.filter(other(caster.key, spell.id));
	hold(character, spell);
	return book;
}

export function learn(work: ActionRun, action: Learn): string {
	let book: Book | undefined;
	const before = work.character.known.length;
	const what = forEachSpell(work, action.spells, (spell) => {
		book = learnOne(work, casterFor(work, action.classKey), spell, action) ?? book;
	});
	const { cost } = work.report;
	if (!book || !cost) return what && __('Learned %s.', what);
	const learned = work.character.known.slice(before);
	if (!learned.length)
		return __('Wrote %1$s in “%2$s”: %3$s.', what, book.name, describeCost(cost));
	const done = __('Learned %1$s, written in “%2$s”: %3$s.', what, book.name, describeCost(cost));
	const paidAnyway =
		action.free &&
		cost.gold > 0 &&
		learned.some(({ free }) => !free) &&
		freeSpellsLeft(casterFor(work, action.classKey)) > 0;
	return paidAnyway
		? `${done} ${__('This was not free, because the remaining free spells must be of other levels or schools.')}`
		: done;
}

export function payToLearn({ character }: ActionRun, { on }: { on: boolean }): string {
	character.paysToLearn = on;
	return on
		? __('New spells now cost gold.')
		: __('New spells are now free, while any starting or level-up spells are left.');
}

/** A free spell is given back only with its writing, from which it could be learned again for nothing. */
function forgetFree({ character }: ActionRun, classKey: string, { id, name }: Spell): string {
	const copies = timesWritten(character, id);
	if (!copies) return __('Forgot %s. Another spell can be learned free in its place.', name);
	const book = character.books.find(
		({ own, entries }) => own && entries.some(({ spell, paid }) => spell === id && !paid),
	);
	if (book && copies === 1) {
		book.entries = book.entries.filter(({ spell }) => spell !== id);
		return __(
			'Forgot %1$s and erased it from “%2$s”. Another spell can be learned free in its place.',
			name,
			book.name,
		);
	}
	(character.forgottenFree ??= []).push({ classKey, spell: id });
	return __('Forgot %s. It counts as one of the free spells until every copy is erased.', name);
}

/** Prepared spells stay as they are, and so does writing that was paid for. */
export function forget(
	work: ActionRun,
	{ classKey, spell }: { classKey: string; spell: Spell },
): string {
	const { character } = work;
	const caster = casterFor(work, classKey);
	if (caster.choices.has(spell.id) || !caster.isAutomatic(spell)) {
		const wasFree = character.known.find(same(classKey, spell.id))?.free;
		character.known = character.known.filter(other(classKey, spell.id));
		return wasFree && caster.levelOf(spell) > 0
			? forgetFree(work, classKey, spell)
			: __('Forgot %s.', spell.name);
	}
	if (!caster.isExcluded(spell)) character.excluded.push({ classKey, spell: spell.id });
	hold(character, spell);
	return __('Excluded %s.', spell.name);
}

/** Records what a book already holds, which costs nothing and teaches nothing. */
export function stock(work: ActionRun, action: { book: string; spells: Spell[] }): string {
	const book = bookFor(work, action.book);
	const writers = work.rules.classes.flatMap(({ casting }) =>
		casting?.learns === 'books' ? casting.lists : [],
	);
	const what = forEachSpell(work, action.spells, (spell) => {
		const level = levelOn(spell, writers) ?? spell.level;
		checkRoom(work, book, spell, level);
		book.entries.push({ spell: spell.id, level, paid: 0 });
		hold(work.character, spell);
	});
	return what && __('Added %1$s to “%2$s”.', what, book.name);
}

export function master(work: ActionRun, action: { book: string; classKey: string }): string {
	const { character } = work;
	const book = bookFor(work, action.book);
	const caster = casterFor(work, action.classKey);
	refuseIf(
		caster.casting.learns !== 'books' && __('The class %s does not learn from books.', caster.name),
	);
	book.mastered = true;
	const spells = book.entries
		.map(({ spell }) => spellOf(character, spell))
		.filter(({ id }) => !caster.choices.has(id));
	const what = forEachSpell(work, spells, (spell) =>
		learnOne(work, casterFor(work, caster.key), spell, { classKey: caster.key }),
	);
	return what
		? __('Mastered “%1$s” and learned %2$s.', book.name, what)
		: __('Mastered “%s”. It taught nothing new.', book.name);
}
