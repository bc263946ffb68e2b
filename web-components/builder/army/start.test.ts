import { expect } from 'chai';
import { card } from '../../../core/testing/cards.ts';
import { forget } from '../../shared/storage/local.ts';
import { CARDS, mount, pause } from '../../testing/builder.ts';
import { expectAccessible, openPanel, shownPanel } from '../../testing/dialogs.ts';
import { User } from '../../testing/user.ts';

const hero = (name, faction = 'Gath') => card(name, { type: 'Hero', faction });
const cards = [...CARDS, hero('Argog'), hero('Anwyn', 'Sylvan')];
const entries = [
	{ id: 'argog', name: 'Argog', quantity: 1 },
	{ id: 'grunt', name: 'Grunt', quantity: 3 },
];
const starters = [{ name: 'Horde', description: 'Many bodies.', formatKey: 'beginner', entries }];
const LEADS = { key: 'lord', label: 'Lord', cards: 'type=Hero', leads: true, byChoice: true };

async function start(settings = {}, options = {}) {
	const mounted = await mount({ cards, settings, ...options });
	const you = new User(mounted.builder);
	return { ...mounted, you, bus: mounted.builder.bus, pane: you.within('kb-army') };
}

describe('an empty army', () => {
	it('offers only what the game has, in its own words', async () => {
		for (const [settings, ways, options] of [
			[{ starters }, ['Choose your Hero', 'Open a starter army']],
			[{ sections: [LEADS] }, ['Choose your Lord']],
			[{ starters, leader: [], rules: [], listWord: 'deck' }, ['Open a starter deck']],
			[{}, [], { cards: CARDS }],
		]) {
			const { pane } = await start(settings, options);
			const labels = pane.texts('.way').map((text) => text.replace(/ (Then|Ready-made,) .*/, ''));
			expect(labels).to.eql(ways);
			expect(pane.texts('.tools button')).to.eql(['Import', 'More']);
		}
	});

	it('takes a hero, and then offers to list only what it can take', async () => {
		const { builder, bus, you, pane, army } = await start();
		await you.press(/^Choose your Hero/);
		await (await shownPanel(builder, 'leader')).choose('Anwyn');
		expect([army(), bus.state.selected.name]).to.eql([['1 Anwyn'], 'Anwyn']);
		await you.press(/^Show only cards that Anwyn can take/);
		expect(bus.state.matches.map(({ name }) => name)).to.eql(['Archer']);
		expect(pane.all('.way')).to.eql([]);
	});

	it('finds one of hundreds of leaders, and shows those that the rules forbid last', async () => {
		const many = Array.from({ length: 300 }, (_, n) => hero(`Chief ${n}`, n ? 'Gath' : 'Sylvan'));
		const rules = [{ type: 'measure', cards: 'faction=Sylvan', most: '0' }];
		const { builder, you, army } = await start({ rules, sections: [LEADS] }, { cards: many });
		const { texts, all } = await openPanel(builder, 'leader');
		expect(texts('li bdi')).to.have.length(36).and.not.include('Chief 0');
		await you.press('Show more');
		expect(texts('li bdi')).to.have.length(72);
		await you.set('Search', 'sylv');
		expect(texts('li button')).to.eql(['Chief 0 Sylvan Breaks a rule']);
		await expectAccessible(builder);
		await you.set('Search', 'chief 299');
		all('input')[0].dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
		expect([army(), builder.bus.state.army.entries[0].section]).to.eql([['1 Chief 299'], 'lord']);
	});
});

describe('a starter', () => {
	it('opens as a copy, beside the army that has cards', async () => {
		const { builder, bus, you, army } = await start({ starters });
		await you.press('Add Knight', 'More');
		await (await shownPanel(builder, 'menu')).choose('Open a starter army');
		const { texts, choose } = await shownPanel(builder, 'starters');
		expect(texts('button')).to.eql(['Horde Many bodies. Beginner · 4 cards · Gold 6 / 50 Legal']);
		await choose('Horde');
		expect([bus.state.title, army()]).to.eql(['Horde', ['1 Argog', '3 Grunt']]);
		expect(bus.state.armies.map((one) => one.entries[0].id)).to.have.members(['knight', 'argog']);
	});
});

describe('a draft', () => {
	it('takes one press, and starts with its kingdom’s hero unless there is a choice', async () => {
		for (const [settings, heroes, drafted] of [
			[{}, ['Argog'], ['1 Argog']],
			[{ sections: [{ ...LEADS, byChoice: false }] }, ['Argog'], ['1 Argog']],
			[{}, ['Argog', 'Anwyn'], []],
		]) {
			const { bus, you, army } = await start(settings);
			await you.press('Add Grunt', ...heroes.map((name) => `Add ${name}`));
			expect(you.texts('.tools button')).not.to.include('Draft');
			await you.set('Format', 'kingdom');
			await you.press('Draft');
			expect([bus.state.title, army()]).to.eql(['Kingdom: draft 1', drafted]);
		}
	});
});

describe('an army by type', () => {
	afterEach(() => forget('army-order'));

	it('has a count and a subtotal for each type in each section, and keys follow the rows', async () => {
		const side = { key: 'side', label: 'Side', byChoice: true };
		const { bus, you, pane } = await start({ sections: [side] });
		await you.press('Add Knight', 'Add Argog', 'Add Grunt', 'Add Grunt', 'Add Grunt');
		bus.emit({ type: 'move', line: 'grunt@', to: 'side', quantity: 1 });
		await you.set('Sort the army', 'By type');
		expect(pane.texts('.type, .section .cut, bdi.name')).to.eql([
			...['Hero 1 card Gold 0', 'Argog', 'Unit 3 cards Gold 14', 'Grunt', 'Knight'],
			...['Side', 'Unit 1 card Gold 2', 'Grunt'],
		]);
		for (const key of ['Home', 'ArrowDown']) {
			pane.all('[role=grid]')[0].dispatchEvent(new KeyboardEvent('keydown', { key }));
			await pause();
		}
		expect(bus.state.selectedLine).to.equal('grunt@');
	});
});

describe('the phone’s bar', () => {
	it('shows the number of cards once', async () => {
		for (const [settings, shown] of [
			[{}, 'Cards Army 1 Gold 10 / 80'],
			[{ costField: null, budget: null, formats: [] }, 'Cards Army Cards 1'],
		]) {
			const { you } = await start(settings, { width: 375 });
			await you.press('Add Knight');
			expect(you.all('.tab-bar')[0].innerText.replace(/\s+/g, ' ')).to.equal(shown);
		}
	});
});
