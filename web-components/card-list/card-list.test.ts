import { expect } from 'chai';
import { card } from '../../core/testing/cards.ts';
import { mount, pause, press, until } from '../testing/builder.ts';

const MANY = Array.from({ length: 20000 }, (_, n) => card(`Card ${20000 - n}`, { gold: n % 3 }));

describe('kb-card-list', () => {
	it('holds only the rows in view, in numeric order, down to the last', async () => {
		const { all } = await mount({ cards: MANY });
		const ids = () => all('kb-card-list', '[data-id]').map((row) => row.dataset.id);
		expect(ids().slice(8, 10)).to.eql(['card-9', 'card-10']);
		all('kb-card-list', '[role=grid]')[0].scrollTop = 1e9;
		await until(() => ids().at(-1) === 'card-20000');
		expect(ids().length).to.be.below(30);
	});

	it('returns to the top when the filters change', async () => {
		const { all, builder } = await mount({ cards: MANY });
		const [grid] = all('kb-card-list', '[role=grid]');
		grid.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
		await pause();
		expect(builder.bus.state.selected.name).to.equal('Card 20000');
		builder.bus.emit({ type: 'filter', filters: [{ field: 'gold', op: 'is', value: 1 }] });
		await pause();
		expect(grid.scrollTop).to.equal(0);
	});

	it('does not take clicks on two rows for a double-click', async () => {
		const { row, army } = await mount();
		await press(row('kb-card-list', 'archer'), { y: 10 });
		await press(row('kb-card-list', 'grunt'), { y: 12 });
		expect(army()).to.eql([]);
		await press(row('kb-card-list', 'grunt'), { y: 12 });
		expect(army()).to.eql(['1 Grunt']);
	});
});
