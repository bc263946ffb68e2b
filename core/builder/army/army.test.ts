import { expect, it } from 'vitest';
import saved from '../../../tests/fixtures/army-v1.json' with { type: 'json' };
import { card, catalog } from '../../testing/cards.ts';
import { applyAction } from './actions.ts';
import { readArmy, toEntry } from './army.ts';
import { sortLines, toRoster } from './roster.ts';

it('opens the frozen first format, whole, with its history', () => {
	const army = readArmy(saved);
	const roster = toRoster(army.entries, catalog([card('Grunt', { gold: 3 })]));
	expect(roster.lines.map(({ label, quantity, missing }) => [label, quantity, missing])).toEqual([
		['Grunt', 2, false],
		['Old Wyrm', 1, true],
	]);
	expect(roster.total).toBe(2 * 3 + 9);
	expect(army).toMatchObject({ name: 'Northern host', notes: 'Hold the ford.', formatKey: 'army' });
	expect(applyAction(army, { type: 'redo' }, 0).name).toBe('Southern host');
	expect(applyAction(army, { type: 'undo' }, 0).entries).toEqual([saved.entries[0]]);
});

it.each([
	['newer', { ...saved, format: 3 }],
	['damaged', null],
	['damaged', 'text'],
	['damaged', { ...saved, entries: [{ ...saved.entries[0], quantity: -1 }] }],
	['damaged', { ...saved, entries: [{ ...saved.entries[0], values: { gold: {} } }] }],
	['damaged', { ...saved, past: [null] }],
])('calls a record %s rather than guess at it', (verdict, record) => {
	expect(readArmy(record)).toBe(verdict);
});

const rosterOf = (cards, settings) =>
	toRoster(
		cards.map((one) => toEntry(one, 1)),
		catalog(cards, settings),
	);

it('sorts by cost as numbers, with blanks last in both directions', () => {
	const { lines } = rosterOf([10, 2, null, 9].map((gold, n) => card(`c${n}`, { gold })));
	const golds = (order) => sortLines(lines, order, 'gold').map((line) => line.card.gold);
	expect(golds('cost')).toEqual([2, 9, 10, null]);
	expect(golds('cost-down')).toEqual([10, 9, 2, null]);
	expect(golds('added')).toEqual([10, 2, null, 9]);
});

it('charges nothing for null and words, and counts cards where there is no cost field', () => {
	const cards = [0.1, 0.2, 'X', null].map((gold, n) => card(`c${n}`, { gold }));
	expect(rosterOf(cards).total).toBe(0.3);
	expect(rosterOf(cards, { costField: null }).total).toBe(4);
});
