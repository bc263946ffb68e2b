import { afterEach, expect, it } from 'vitest';
import { __, __list, _n, _nList, locale, setTranslations } from './i18n.ts';

const speak = (tag, more = {}) =>
	setTranslations({ locale: tag, strings: {}, plurals: {}, ...more });
const cards = (count) => _n('%s card', '%s cards', count);
afterEach(() => speak('en'));

it('fills places in order or by number, and takes values literally', () => {
	expect(__('%s of %s', 0, 80)).toBe('0 of 80');
	expect(__('%2$s, then %1$s', '$& %s', 'Imp')).toBe('Imp, then $& %s');
});

it('translates what it can and leaves the rest in English', () => {
	speak('de', { strings: { 'Add %s': '%s hinzufügen' } });
	expect([__('Add %s', 'Imp'), __('Export')]).toEqual(['Imp hinzufügen', 'Export']);
});

it('puts the game’s word in the text, with its article and case, and never in a value', () => {
	const text = 'Armies: an army, An army, this army’s %s';
	expect(
		[undefined, 'deck', 'squad'].map((listWord) => __list({ listWord }, text, 'Army')),
	).toEqual([
		'Armies: an army, An army, this army’s Army',
		'Decks: a deck, A deck, this deck’s Army',
		'Squads: a squad, A squad, this squad’s Army',
	]);
});

it('translates each word’s sentence whole', () => {
	speak('de', {
		strings: { 'New army': 'Neue Armee', 'New deck': 'Neues Deck' },
		plurals: { '%s deck': { 1: 'Ein Deck', 2: '%s Decks' } },
	});
	const [deck, squad] = [{ listWord: 'deck' }, { listWord: 'squad' }];
	expect([{}, deck, squad].map((game) => __list(game, 'New army'))).toEqual([
		'Neue Armee',
		'Neues Deck',
		'New squad',
	]);
	expect([deck, squad].map((game) => _nList(game, '%s army', '%s armies', 3))).toEqual([
		'3 Decks',
		'3 squads',
	]);
});

it('counts in English', () => {
	expect([0, 1, 30000].map(cards)).toEqual(['0 cards', '1 card', '30,000 cards']);
	expect(_n('%1$s copy of %2$s', '%1$s copies of %2$s', 2, 'Imp')).toBe('2 copies of Imp');
});

it('takes the form of a like count in a language with three', () => {
	speak('pl_PL', { plurals: { '%s card': { 1: '%s karta', 2: '%s karty', 5: '%s kart' } } });
	expect([1, 24, 12, 101].map(cards)).toEqual(['1 karta', '24 karty', '12 kart', '101 kart']);
});

it.each([
	['de_DE', 'de-DE'],
	['pt_PT_ao90', 'pt-PT'],
	['', 'en'],
])('makes the locale %j usable as %s', (tag, usable) => {
	speak(tag);
	expect(locale()).toBe(usable);
});
