import { expect, it } from 'vitest';
import { card, catalog } from '../../testing/cards.ts';
import { applyAction } from './actions.ts';
import { blankArmy, toEntry } from './army.ts';
import { describeChange, findChanges, renewed } from './changes.ts';

const grunt = card('Grunt', { gold: 2, faction: 'Gath', text: 'Charges.' });
const scout = card('Scout', { gold: 1 });
const entries = [toEntry(scout, 1), toEntry(grunt, 3)];
const told = (held, cards) => {
	const now = catalog(cards);
	return findChanges(held, now).map((change) => describeChange(change, now.settings));
};

it('says nothing while the cards are as they were, whatever else was published', () => {
	expect(told(entries, [{ ...grunt, power: grunt.power }, scout, card('Giant')])).toEqual([]);
});

it('names each change, those of cost first', () => {
	const changed = { ...grunt, name: 'Brute', gold: 3, faction: null, text: 'Flees.' };
	const [first, ...rest] = told(entries, [changed]);
	expect(first).toBe('Brute 2 → 3 gold');
	expect(rest.sort()).toEqual([
		'Brute: Faction Gath → N',
		'Brute: Text changed',
		'Grunt is now called Brute',
		'Scout has left the game',
	]);
});

it('takes a new column, or a new type for a column, for no change', () => {
	const old = { id: 'grunt', name: 'Grunt', quantity: 1, values: { gold: '2' } };
	expect(told([old], [grunt])).toEqual([]);
});

it('stays quiet once accepted, until the cards change again', () => {
	const cards = [{ ...grunt, gold: 3 }];
	const army = applyAction(blankArmy('a'), { type: 'add', entries }, 1);
	const accept = { type: 'renew', entries: renewed(entries, catalog(cards)) };
	// Another tab adds a copy before the acceptance is stored.
	const grown = applyAction(army, { type: 'add', entries: [toEntry(cards[0], 1)] }, 2);
	expect(told(grown.entries, cards)).toHaveLength(2);
	const accepted = applyAction(grown, accept, 3);
	expect(accepted.entries.map(({ name, quantity }) => `${quantity} ${name}`)).toEqual([
		'1 Scout',
		'4 Grunt',
	]);
	expect(told(accepted.entries, cards)).toEqual([]);
	expect(told(accepted.entries, [grunt, scout])).toEqual([
		'Grunt 3 → 2 gold',
		'Scout is back in the game',
	]);
	expect(applyAction(accepted, { type: 'undo' }, 4).entries).toEqual(grown.entries);
});
