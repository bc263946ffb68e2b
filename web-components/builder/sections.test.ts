import { expect } from 'chai';
import { toEntry } from '../../core/builder/army/army.ts';
import { card, database } from '../../core/testing/cards.ts';
import { CARDS, mount, pause, press, until } from '../testing/builder.ts';
import { expectAccessible, openPanel, shownPanel } from '../testing/dialogs.ts';

const cards = [...CARDS, card('Argog', { type: 'Hero' }), card('Sword', { type: 'Item', gold: 1 })];
const LEADER = {
	key: 'leader',
	label: 'Leader',
	cards: 'type=Hero',
	byChoice: true,
	leads: true,
	most: '1',
};
const MAIN = {
	key: 'main',
	label: 'Main',
	cards: 'type=(Unit or Hero)',
	least: '4',
	most: '6',
	hand: 2,
};
const SIDE = {
	key: 'side',
	label: 'Side',
	cards: 'type=Unit',
	byChoice: true,
	uncounted: true,
	most: '2',
};
const MAYBE = { key: 'maybe', label: 'Maybe', byChoice: true, uncounted: true, unseen: true };

async function start(settings, ...held) {
	const mounted = await mount({ cards, settings: { rules: [], ...settings } });
	const { builder, all } = mounted;
	const emit = async (intent) => (builder.bus.emit(intent), pause());
	const entries = held.map(([id, ...rest]) =>
		toEntry(
			cards.find((one) => one.id === id),
			...rest,
		),
	);
	await emit({ type: 'add-cards', entries });
	const texts = (selector) =>
		all('kb-army', selector).map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim());
	const rows = () =>
		all('kb-army', '.row').map(
			(row) => `${row.querySelector('.count').textContent} ${row.dataset.id}`,
		);
	const button = (label) => all('kb-army', 'button').find(({ ariaLabel }) => ariaLabel === label);
	const key = async (key) => {
		all('kb-army', '[role=grid]')[0].dispatchEvent(new KeyboardEvent('keydown', { key }));
		await pause();
	};
	return { ...mounted, emit, texts, rows, button, key, said: () => builder.bus.state.announcement };
}

describe('sections', () => {
	it('show their counts after the cards outside them, and leave the uncounted out of the total', async () => {
		const { rows, texts } = await start(
			{ sections: [MAIN, SIDE] },
			['grunt', 3, 'side'],
			['grunt', 2],
			['sword', 1],
		);
		expect(rows()).to.eql(['1 sword@', '2 grunt@main', '3 grunt@side']);
		expect(texts('.section')).to.eql(['Main 2 / 4–6', 'Side 3 / 2']);
		expect(texts('.section .danger')).to.eql(['3 / 2']);
		expect(texts('.figure, .size')).to.eql(['5 / 80', '3 cards']);
	});

	it('move a copy by its button or by M, say so, and undo it', async () => {
		const { rows, button, key, emit, said } = await start({ sections: [MAIN, SIDE] }, ['grunt', 5]);
		await press(button('Move one Grunt to Side'));
		expect(said()).to.equal('Grunt: 1 in Side. Grunt: 4 in Main. Gold 8 / 80 72 left');
		await key('m');
		expect(rows()).to.eql(['3 grunt@main', '2 grunt@side']);
		await key('ArrowDown');
		await key('m');
		expect(rows()).to.eql(['4 grunt@main', '1 grunt@side']);
		await emit({ type: 'undo' });
		expect(rows()).to.eql(['3 grunt@main', '2 grunt@side']);
	});

	it('ask where to move a card that has several places', async () => {
		const { builder, rows, button } = await start({ sections: [MAIN, SIDE, MAYBE] }, ['grunt', 3]);
		await press(button('Move Grunt…'));
		const { choose } = await shownPanel(builder, 'move');
		await expectAccessible(builder);
		await choose('Move one to Side');
		await choose('Move all to Maybe');
		expect(rows()).to.eql(['1 grunt@side', '2 grunt@maybe']);
		expect(builder.bus.state.panel).to.equal(null);
	});

	it('add to and remove from the line that was pressed, however often', async () => {
		const { rows, button, emit } = await start(
			{ sections: [MAIN, SIDE] },
			['grunt', 1],
			['grunt', 1, 'side'],
		);
		await press(button('Add Grunt in Side'));
		for (let n = 0; n < 3; n++) await emit({ type: 'act', action: 'remove', id: 'grunt@main' });
		expect(rows()).to.eql(['2 grunt@side']);
		// The card list knows no lines.
		await emit({ type: 'act', action: 'add', id: 'grunt' });
		for (let n = 0; n < 2; n++) await emit({ type: 'act', action: 'remove', id: 'grunt' });
		expect(rows()).to.eql(['1 grunt@side']);
	});

	it('offer the cards that can lead, taking a copy that the army holds', async () => {
		const { builder, rows, button } = await start({ sections: [LEADER, MAIN] }, ['argog', 1]);
		button('Choose a card for Leader').click();
		const { choose, texts } = await shownPanel(builder, 'leader');
		expect(texts('li bdi')).to.eql(['Argog']);
		await expectAccessible(builder);
		await choose('Argog');
		expect(rows()).to.eql(['1 argog@leader']);
		expect(button('Choose a card for Leader').hidden).to.equal(true);
	});

	it('are remembered through a format that lacks them', async () => {
		const sections = [MAIN, { ...SIDE, formats: ['army'] }];
		const { rows, emit } = await start({ sections }, ['grunt', 2], ['grunt', 1, 'side']);
		await emit({ type: 'set', details: { formatKey: 'beginner' } });
		await emit({ type: 'act', action: 'remove', id: 'grunt@main' });
		expect(rows()).to.eql(['2 grunt@main']);
		await emit({ type: 'set', details: { formatKey: 'army' } });
		expect(rows()).to.eql(['1 grunt@main', '1 grunt@side']);
	});

	it('pass to a draft, which cannot take from the maybe pile', async () => {
		const held = [
			['grunt', 1, 'side'],
			['grunt', 1],
			['archer', 1, 'maybe'],
		];
		const { builder, rows, emit } = await start({ sections: [MAIN, SIDE, MAYBE] }, ...held);
		await emit({ type: 'create', contents: { kingdom: builder.bus.state.army.id, entries: [] } });
		for (const id of ['grunt', 'grunt', 'grunt', 'archer'])
			await emit({ type: 'act', action: 'add', id });
		expect(rows()).to.eql(['1/2 grunt@main', '1/2 grunt@side']);
	});

	it('survive a link, whose view says whether the army is legal, as the list of armies does', async () => {
		const { builder, rows, emit } = await start(
			{ sections: [MAIN, SIDE] },
			['grunt', 4],
			['grunt', 1, 'side'],
		);
		const link = (await openPanel(builder, 'share')).all('input, textarea')[0].value;
		await emit({ type: 'act', action: 'remove', id: 'grunt' });
		location.hash = new URL(link).hash;
		const shared = await shownPanel(builder, 'shared');
		expect(shared.texts('.legality, h4')).to.eql(['Legal', 'Main 4 / 4–6', 'Side 1 / 2']);
		await expectAccessible(builder);
		await shared.choose('Save as');
		expect(rows()).to.eql(['4 grunt@main', '1 grunt@side']);
		const library = await openPanel(builder, 'library');
		expect(library.texts('.legality')).to.have.members(['Legal', 'Not legal']);
	});

	it('are charted together or alone, and printed without proxies of the maybe pile', async () => {
		const held = [
			['grunt', 2],
			['archer', 1, 'side'],
			['knight', 4, 'maybe'],
		];
		const { builder } = await start(
			{ sections: [MAIN, SIDE, MAYBE], features: { proxies: true } },
			...held,
		);
		const pick = async ({ all }, value) => {
			Object.assign(all('select')[0], { value }).dispatchEvent(new Event('change'));
			await pause();
		};
		const charts = await openPanel(builder, 'charts');
		expect(charts.texts('dd')).to.eql(['2', '4', '2']);
		await pick(charts, 'maybe');
		expect(charts.texts('dd')).to.eql(['4', '40', '10']);
		const print = await openPanel(builder, 'print');
		expect(print.texts('.section')).to.eql(['Main · 2 cards', 'Side · 1 card', 'Maybe · 4 cards']);
		await pick(print, 'proxies');
		await until(() => print.all('.proxy').length);
		expect(print.all('.proxy')).to.have.length(3);
	});

	it('bring the test hand into the menu only if one is shuffled', async () => {
		for (const [section, offered] of [
			[MAIN, true],
			[SIDE, false],
		]) {
			const { builder } = await start({ sections: [section] }, ['grunt', 2]);
			expect((await openPanel(builder, 'menu')).texts('button').includes('Test hand')).to.equal(
				offered,
			);
			builder.remove();
		}
	});
});

describe('the counter', () => {
	const unlimited = { budget: null, formats: [] };

	it('shows the size, and no costs, only if the owner asks and there is no budget', async () => {
		const shown = [];
		for (const settings of [{ ...unlimited, counter: 'size' }, unlimited, { counter: 'size' }]) {
			shown.push((await start(settings, ['archer', 2])).texts('.coin, .unit, .figure'));
		}
		expect(shown).to.eql([
			['Cards', '2'],
			['3', 'Gold', '6'],
			['3', 'Gold', '6 / 80'],
		]);
	});

	it('shows further totals, and offers to fill while a least is not met', async () => {
		const rules = [{ type: 'measure', measure: 'sum(gold)', most: '15', total: 'Influence' }];
		const { texts, all, emit, said } = await start({ ...unlimited, rules, sections: [MAIN] }, [
			'archer',
			3,
		]);
		expect(texts('.totals li, .rest button')).to.eql(['Influence 9 / 15', 'Fill the army']);
		await emit({ type: 'act', action: 'add', id: 'archer' });
		expect(said()).to.contain('Influence 12 / 15');
		expect(all('kb-army', '.rest')[0].hidden).to.equal(true);
	});
});

describe('a warning', () => {
	it('is said once, and again only if the rule is broken the other way', async () => {
		const { emit, said } = await start({ sections: [MAIN] });
		const told = [];
		for (let n = 0; n < 8; n++) {
			await emit({ type: 'act', action: 'add', id: 'grunt' });
			told.push(/too (few|many)/.exec(said())?.[1] ?? '');
		}
		expect(told).to.eql(['few', '', '', '', '', '', 'many', '']);
	});

	it('blames no card for the size of the army or of a section', async () => {
		const rules = [
			{ type: 'measure', most: '5' },
			{ type: 'measure', cards: 'gold>5', most: '1' },
		];
		const { all } = await start({ rules, sections: [MAIN] }, ['grunt', 5], ['knight', 2]);
		expect(all('kb-army', '.warnings li')).to.have.length(3);
		expect(all('kb-army', '.row:has(.fault)').map(({ dataset }) => dataset.id)).to.eql([
			'knight@main',
		]);
	});

	it('says how far over each card is', async () => {
		const rules = [{ type: 'copies', amount: 2, where: [] }];
		const { all, texts } = await start({ rules }, ['grunt', 5], ['archer', 3], ['knight', 2]);
		all('kb-army', '.broken summary')[0].click();
		expect(texts('.warnings b')).to.eql(['Grunt (+3), Archer (+1)']);
	});
});

describe('the starting format', () => {
	it('is the one named, and titles the army, unless the block has a budget', async () => {
		const { builder, texts } = await start({ startFormat: 'kingdom' });
		expect(texts('h2, .figure')).to.eql(['Kingdom', '0 / 160']);
		builder.budget = '50';
		await pause();
		expect(texts('h2, .figure')).to.eql(['Beginner', '0 / 50']);
	});
});

describe('unlisted cards', () => {
	it('are out of the list, its tally and its filters, but whole in an army', async () => {
		const token = card('Wolf', { type: 'Item', gold: 1 });
		const { builder, all, army } = await mount({
			cards: CARDS,
			settings: { unlisted: 'type=Item' },
		});
		builder.database = database([...CARDS, token], { unlisted: 'type=Item' });
		builder.bus.emit({ type: 'add-cards', entries: [toEntry(token, 2)] });
		await pause();
		const { matches, offered, roster, changes } = builder.bus.state;
		expect(matches.map(({ name }) => name)).to.eql(['Archer', 'Grunt', 'Knight']);
		expect(all('kb-card-list', '.tally')[0].innerText).to.equal('3 cards');
		const { options } = offered.find(({ key }) => key === 'type');
		expect(options).to.contain('Hero').and.not.contain('Item');
		expect([army(), roster.lines[0].missing, changes]).to.eql([['2 Wolf'], false, []]);
	});
});
