import { expect } from 'chai';
import { card } from '../../../../core/testing/cards.ts';
import { CARDS, mount, pause, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel } from '../../../testing/dialogs.ts';

const HERO = card('<b>Argog</b>', { type: 'Hero', faction: 'Gath' });

async function start(held, how) {
	const mounted = await mount(how);
	const { bus } = mounted.builder;
	bus.emit({ type: 'add-cards', entries: entries(held) });
	const shown = await openPanel(mounted.builder, 'spend');
	const status = () => shown.texts('[role=status]')[0];
	const says = (words) => until(() => status().includes(words));
	return { ...mounted, ...shown, bus, status, says };
}

describe('spend the rest', () => {
	it('adds a way by one press, as one step to undo', async () => {
		const { builder, bus, army, says, texts, choose } = await start(
			{ grunt: 38 },
			{ cards: [...CARDS, HERO] },
		);
		await says('Each option');
		expect(texts('li .main')).to.eql(['<b>Argog</b>', 'Grunt']);
		await expectAccessible(builder);
		await choose('Add option 1');
		expect(army()).to.eql(['40 Grunt', '1 <b>Argog</b>']);
		expect(bus.state.panel).to.equal(null);
		bus.emit({ type: 'undo' });
		expect(army()).to.eql(['38 Grunt']);
	});

	it('shows others until there are none, and keeps the focus', async () => {
		// Twelve gold is 6 Grunts, 4 Archers, 3 Grunts and 2 Archers, or a Knight and a Grunt.
		const { says, texts, choose, focused } = await start(
			{ grunt: 34 },
			{ settings: { rules: [] } },
		);
		await says('Each option');
		const first = texts('ul');
		await choose('Show others');
		await until(() => texts('h3').join() === 'Option 4');
		expect(new Set([...first, ...texts('ul')]).size).to.equal(4);
		await choose('Show others');
		await says('No other ways were found.');
		expect([texts('h3'), focused()]).to.eql([['Option 4'], 'Show others']);
	});

	it('uses only the cards shown, and says what they lack', async () => {
		const { builder, bus, says, all, status } = await start({}, { cards: [...CARDS, HERO] });
		await says('Each option');
		bus.publish({ matches: CARDS });
		await says('There is no legal way');
		expect(status()).to.contain('The army does not meet this rule yet: Exactly 1 card');
		expect(all('button')).to.eql([]);
		await expectAccessible(builder);
	});

	it('follows the army to its budget and past it', async () => {
		const { bus, says } = await start({ knight: 8 }, { settings: { rules: [] } });
		await says('The budget is spent exactly.');
		bus.emit({ type: 'add-cards', entries: entries({ grunt: 1 }) });
		await says('The army is over its budget.');
	});

	const NO_BUDGET = { budget: null, formats: [], startFormat: null };

	it('fills a list that has no budget, and puts each card in its section', async () => {
		const sections = [
			{ key: 'chief', label: 'Chief', cards: 'gold=10', byChoice: true, leads: true, least: '1' },
			{ key: 'deck', label: 'Deck', least: '6' },
		];
		const settings = { ...NO_BUDGET, sections, rules: [] };
		const { builder, bus, panel, says, texts, choose } = await start({ grunt: 2 }, { settings });
		await says('Each option adds what the rules still ask for');
		expect([panel.heading, ...texts('h4').slice(0, 2)]).to.eql([
			'Fill the army',
			'Chief 1',
			'Deck 4',
		]);
		await expectAccessible(builder);
		await choose('Add option 1');
		expect(bus.state.verdict.sections.map(({ amount }) => amount)).to.eql([1, 6]);
	});

	it('names a rule that is beyond the search', async () => {
		const rules = [
			{ type: 'measure', label: 'Four factions.', measure: 'values(faction)', least: '4' },
		];
		const { says, status } = await start({}, { settings: { ...NO_BUDGET, rules } });
		await says('No way was found, but there may be one.');
		expect(status()).to.contain('under this rule: Four factions.');
	});

	const KNIGHTS = [{ field: 'gold', op: 'is', value: 10 }];

	for (const [cause, intent] of Object.entries({
		'Your search for “knight” hides other cards.': { type: 'search', query: 'knight' },
		'Your filters hide other cards.': { type: 'filter', filters: KNIGHTS },
		'Your filters and your search for “kni” hide other cards.': {
			type: 'filter',
			filters: KNIGHTS,
			query: 'kni',
		},
	})) {
		it(`names the cause, and offers to remove it: ${cause}`, async () => {
			const { builder, bus, says, status, choose, focused } = await start(
				{ grunt: 38 },
				{ settings: { rules: [] } },
			);
			bus.emit(intent);
			await says(cause);
			expect(status()).not.to.contain('no legal way');
			await expectAccessible(builder);
			await choose('Show all cards');
			await says('Each option reaches the budget exactly, from the 3 cards shown.');
			expect([bus.state.query, bus.state.filters]).to.eql(['', []]);
			expect(focused()).to.match(/^Each option/);
		});
	}

	it('does not blame a search where no card would help', async () => {
		const { bus, says, all } = await start({ grunt: 38, archer: 1 }, { settings: { rules: [] } });
		bus.emit({ type: 'search', query: 'knight' });
		await pause();
		await says('There is no legal way to reach the budget exactly. Change a card');
		expect(all('button')).to.eql([]);
	});
});
