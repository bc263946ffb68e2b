import { expect } from 'chai';
import { mount, pause } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel } from '../../../testing/dialogs.ts';

const sections = [
	{ key: 'keep', label: 'Keep', cards: 'faction=Arengard', hand: 1 },
	{ key: 'deck', label: 'Deck', hand: 2 },
];

async function start(held) {
	const { builder } = await mount({ settings: { sections, rules: [] } });
	builder.bus.emit({ type: 'add-cards', entries: entries(held) });
	const shown = await openPanel(builder, 'hand');
	async function enter(label, value) {
		const { control } = shown.all('label').find(({ innerText }) => innerText.startsWith(label));
		control.value = control.options
			? [...control.options].find(({ text }) => text.startsWith(value)).value
			: value;
		control.dispatchEvent(new Event(control.options ? 'change' : 'input'));
		await pause();
	}
	return {
		...shown,
		builder,
		enter,
		hand: () => shown.texts('.hand .name').sort(),
		odds: () => shown.texts('td'),
	};
}

describe('the test hand', () => {
	it('draws the largest section to its end, and deals again', async () => {
		const { builder, hand, choose, texts } = await start({ grunt: 3, archer: 1, knight: 2 });
		expect([hand().length, texts('.left')]).to.eql([2, ['2 cards left']]);
		await expectAccessible(builder);
		for (let draws = 0; draws < 3; draws++) await choose('Draw a card');
		expect(hand()).to.eql(['Archer', 'Grunt', 'Grunt', 'Grunt']);
		await choose('New hand');
		expect(hand().length).to.equal(2);
		await choose('Keep');
		expect(hand()).to.eql(['Knight']);
	});

	it('gives the odds of a card, of a search and of the filters', async () => {
		const { builder, enter, odds, texts } = await start({ grunt: 3, archer: 2 });
		// Of the 10 hands of two, 3 have no Archer, and of the 10 of three, 1.
		expect(odds()).to.eql(['70.0%', '90.0%', '100%', '100%']);
		await enter('At least', '2');
		expect(odds()).to.eql(['10.0%', '30.0%', '60.0%', '100%']);
		await enter('Which cards', 'Cards that match');
		await enter('Search', 'faction:gath');
		expect(odds()).to.eql(['30.0%', '70.0%', '100%', '100%']);
		await enter('Search', 'gold>many');
		expect([odds(), texts('.danger').length]).to.eql([[], 1]);
		builder.bus.emit({ type: 'search', query: 'archer' });
		await pause();
		await enter('Which cards', 'Cards that my filters');
		expect(odds()).to.eql(['10.0%', '30.0%', '60.0%', '100%']);
	});

	it('does not round a near certainty to a certainty', async () => {
		const { enter, texts } = await start({ grunt: 20, archer: 20 });
		await enter('Further draws', '16');
		expect(texts('.asked')).to.eql(['After 16 draws over 99.9%']);
	});

	it('says so where nothing is shuffled yet', async () => {
		expect((await start({})).texts('.empty')[0]).to.contain('Add some cards');
	});
});
