import { expect, it } from 'vitest';
import { layoutOf } from '../../rules/layout.ts';
import { card, catalog } from '../../testing/cards.ts';
import { toEntry } from '../army/army.ts';
import { toRoster } from '../army/roster.ts';
import { compareRosters } from './compare.ts';

const CARDS = [
	...['Archer', 'Grunt', 'Knight', 'Troll'].map((name) => card(name)),
	card('Scout', { id: 'old', faction: 'Gath' }),
	card('Scout', { id: 'new', faction: 'Sylvan' }),
];
const sections = [
	{ key: 'main', label: 'Main', formats: ['army'] },
	{ key: 'side', label: 'Side', byChoice: true, formats: ['army'] },
];

/** A list is such as `2 grunt, 1 grunt side`. Gives the groups that have cards, as `Grunt 3:1`. */
function compare(lists, settings = {}, formats = ['army', 'army']) {
	const game = catalog(CARDS, { sections, ...settings });
	const [a, b] = lists.map((list, side) => {
		const entries = list.split(', ').map((item) => {
			const [quantity, id, section] = item.split(' ');
			return toEntry(game.get(id) ?? { id, name: id }, +quantity, section);
		});
		return toRoster(entries, game, layoutOf(game.settings, formats[side]));
	});
	const word = ({ labels, held }) => `${labels.join('/')} ${held[0].quantity}:${held[1].quantity}`;
	return Object.fromEntries(
		Object.entries(compareRosters(a, b, game.settings))
			.filter(([, cards]) => cards.length)
			.map(([kind, cards]) => [kind, cards.map(word)]),
	);
}

it('puts each card in one group, in alphabetical order', () => {
	expect(compare(['1 troll, 2 grunt, 1 archer, 4 knight', '4 knight, 3 grunt, 2 old'])).toEqual({
		first: ['Archer 1:0', 'Troll 1:0'],
		second: ['Scout (Gath) 0:2'],
		different: ['Grunt 2:3'],
		same: ['Knight 4:4'],
	});
});

it('sees the same copies in another section, in whatever order they were added', () => {
	expect(
		compare(['3 grunt, 1 troll side, 1 troll', '2 grunt, 1 grunt side, 1 troll, 1 troll side']),
	).toEqual({ different: ['Grunt 3:3'], same: ['Troll 2:2'] });
});

it('compares only counts with a format that has no sections', () => {
	expect(compare(['2 grunt', '2 grunt'], {}, ['army', 'kingdom'])).toEqual({ same: ['Grunt 2:2'] });
});

it('takes printings for one card where the game does, but never two cards that have gone', () => {
	const lists = ['2 old, 1 ghost', '1 old, 1 new, 1 shade'];
	expect(compare(lists).second).toContain('Scout (Sylvan) 0:1');
	expect(compare(lists, { sameCard: ['name'] }).same).toEqual(['Scout (Gath)/Scout (Sylvan) 2:2']);
	expect(compare(['1 ghost', '1 shade'], { sameCard: ['gold'] })).toEqual({
		first: ['ghost 1:0'],
		second: ['shade 0:1'],
	});
});
