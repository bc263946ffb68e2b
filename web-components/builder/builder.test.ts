import { expect } from 'chai';
import { database } from '../../core/testing/cards.ts';
import { CARDS, mount, pause, until } from '../testing/builder.ts';

const add = (builder, id) => builder.bus.emit({ type: 'act', action: 'add', id });

describe('kb-builder', () => {
	it('takes its budget and filters from attributes, and follows changes to them', async () => {
		const { builder, all } = await mount();
		const offered = () =>
			all('kb-filters', '.properties option')
				.slice(1)
				.map(({ text }) => text);
		expect(all('kb-army', '.figure')[0].textContent).to.equal('0 / 80');
		expect(offered()).to.have.length(12);
		builder.setAttribute('budget', '0');
		builder.setAttribute('filters', 'gold, name,unknown');
		await pause();
		expect(all('kb-army', '.figure')[0].textContent).to.equal('0');
		expect(offered()).to.eql(['Name', 'Gold']);
	});

	it('shares the army, but not the filters, with a second builder on the database', async () => {
		const one = await mount();
		const two = await mount({ site: one.site });
		const elsewhere = await mount();
		one.builder.bus.emit({ type: 'filter', filters: [{ field: 'gold', op: 'is', value: 2 }] });
		add(one.builder, 'grunt');
		add(two.builder, 'grunt');
		await until(() => `${one.army()};${two.army()}` === '2 Grunt;2 Grunt');
		expect(two.builder.bus.state.matches).to.have.length(3);
		expect(elsewhere.army()).to.eql([]);
	});

	it('keeps the army and the filters when newer cards arrive', async () => {
		const { builder, army, all } = await mount();
		add(builder, 'grunt');
		add(builder, 'knight');
		builder.bus.emit({ type: 'filter', filters: [{ field: 'gold', op: 'is', value: 3 }] });
		builder.database = database([{ ...CARDS[0], gold: 3 }, CARDS[1]], { imagePattern: '' }, 'r2');
		await pause();
		expect(army()).to.eql(['1 Grunt', '1 Knight']);
		expect(all('kb-army', '.missing')).to.have.length(1);
		expect(builder.bus.state.matches.map(({ name }) => name)).to.eql(['Archer', 'Grunt']);
	});

	it('counts every press of Undo, however quickly they follow', async () => {
		const { builder, army, all } = await mount();
		['grunt', 'grunt', 'grunt'].forEach((id) => add(builder, id));
		await pause();
		const [undo] = all('kb-army', '[aria-label^=Undo]');
		for (const detail of [1, 2]) {
			undo.dispatchEvent(new MouseEvent('click', { detail, bubbles: true, composed: true }));
		}
		expect(army()).to.eql(['1 Grunt']);
	});

	it('still works after it has been moved in the page', async () => {
		const { builder, army } = await mount();
		add(builder, 'grunt');
		document.body.prepend(builder);
		await until(() => builder.bus && army().length);
		add(builder, 'grunt');
		await pause(100);
		expect(army()).to.eql(['2 Grunt']);
	});
});
