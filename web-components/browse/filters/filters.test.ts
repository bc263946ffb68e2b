import { expect } from 'chai';
import { readSpreadsheet } from '../../../core/intake/index.ts';
import { SETTINGS } from '../../../core/testing/cards.ts';
import { AWKWARD_NAME, CSV, IN_ORDER } from '../../../tests/support/cards.ts';
import { mount, until } from '../../testing/builder.ts';
import { User } from '../../testing/user.ts';
import { loadCounts } from './on-demand.ts';

const GAME = await readSpreadsheet(new TextEncoder().encode(CSV), { settings: SETTINGS });
const upTo = (last) => Array.from({ length: last }, (_, n) => String(n + 1));

/** The filters of a builder, and what they leave in its list. */
async function filtering(changes = {}) {
	await loadCounts();
	const settings = { ...GAME.settings, imagePattern: '', ...changes };
	const { builder } = await mount({ cards: GAME.cards, settings });
	const [filters, list] = ['kb-filters', 'kb-card-list'].map(new User(builder).within);
	/** Adds a filter, and returns its text box or menu. */
	async function add(property, value?) {
		await filters.set('Add a filter', property);
		if (value) await filters.within('li').set(property, value);
		return filters.within('li').field(property);
	}
	const cards = () => list.texts('[data-id] bdi');
	return { filters, list, add, cards, tally: () => list.text('.tally') };
}

const suggested = (filters) => until(() => filters.words().includes('Did you mean'));

describe('kb-filters', () => {
	it('offers the twelve filters with the game’s options', async () => {
		const { filters, add, tally } = await filtering();
		const expected = {
			Type: ['Hero', 'Unit', 'Ability', 'Item'],
			Gold: upTo(15),
			Power: upTo(6),
			Range: upTo(4),
			Movement: upTo(5),
			Health: upTo(12),
			Mana: upTo(6),
			Faction: ['Arengard', 'Gath', 'Sylvan'],
			Owner: ['Argog', 'Kaar’thul', 'Aurelia', 'Donovan', 'Kaladrix', 'Anwyn'],
			Slots: upTo(3),
		};
		for (const [property, options] of Object.entries(expected)) {
			const menu = await add(property);
			expect([...menu.options].map(({ value }) => value)).to.eql(['Any', ...options, 'N']);
		}
		await add('Name');
		await add('Text');
		expect(filters.all('li input[type=text]')).to.have.length(2);
		expect(tally()).to.equal('13 cards');
	});

	it('joins filters by OR within a property and AND across them', async () => {
		const { filters, add, cards, tally } = await filtering();
		await add('Gold', '1');
		await add('Gold', '2');
		expect(cards()).to.eql([AWKWARD_NAME, 'Grunt', 'Hit/Run', 'Pikeman', 'Scout']);
		await add('Range', 'N');
		await add('Type', 'Unit');
		expect(cards()).to.eql(['Grunt']);
		expect(tally()).to.equal('1 of 13 cards');
		await filters.press('Remove the Range filter');
		expect(cards()).to.eql(['Grunt', 'Pikeman', 'Scout']);
		await filters.press('Clear filters');
		await add('Text', 'STRIKE');
		expect(cards()).to.eql(['Archer', 'Chain Lightning 3']);
		await filters.press('Remove the Text filter');
		await add('Name', 'elan');
		await add('Name', 'pikmen');
		expect(cards()).to.eql(['Élan Rider']);
		await suggested(filters);
		await filters.press('Pikeman');
		expect(cards()).to.eql(['Élan Rider', 'Pikeman']);
	});

	it('explains a mistake in place, and offers near spellings', async () => {
		const { filters, cards } = await filtering();
		await filters.set(/^Search/, 'gold:10 type:unti');
		await until(() => filters.words().includes('Type has no “unti”'));
		expect(cards()).to.eql(['Knight']);
		await filters.set(/^Search/, 'pikmen');
		await suggested(filters);
		await filters.press('Pikeman');
		expect(cards()).to.eql(['Pikeman']);
	});

	it('has ranges, "not" and counts in the menus', async () => {
		const { filters, add, cards } = await filtering();
		await add('Gold', '9');
		await filters.fill({ 'How Gold is matched': 'from', 'Highest Gold': '10' });
		await add('Gold', '3');
		expect(cards()).to.eql(['Archer', "King's Guard", 'Knight']);
		expect(new User(await add('Faction')).texts('option')).to.eql([
			'Any (3 cards)',
			'Arengard (2 cards)',
			'Gath (0 cards)',
			'Sylvan (1 card)',
			'N (0 cards)',
		]);
		await filters.fill({ 'How Faction is matched': 'is not', Faction: 'Arengard' });
		expect(cards()).to.eql(['Archer']);
	});

	it('leaves out what the owner has switched off', async () => {
		location.hash = 'find=gold:1';
		const { filters, list, add, cards } = await filtering({
			features: { search: false, ranges: false, counts: false, views: false, links: false },
		});
		expect(cards()).to.eql(IN_ORDER);
		const menu = await add('Type', 'Hero');
		expect(
			filters.all('li :is(label, select, input)').map((part) => part.value ?? part.textContent),
		).to.eql(['Type', 'Hero']);
		expect(menu.options[0].textContent).to.equal('Any');
		expect(filters.all('[type=search]')).to.eql([]);
		for (const name of ['Image grid', 'Gold']) {
			expect(() => list.control('button', name)).to.throw('There is no');
		}
		// A suggestion comes after the same pause as a change of address would.
		await add('Name', 'kaarthlu');
		await suggested(filters);
		expect(location.hash).to.equal('#find=gold:1');
	});
});
