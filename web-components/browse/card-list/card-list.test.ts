import { expect } from 'chai';
import { card, catalog } from '../../../core/testing/cards.ts';
import { browse, BrowseController } from '../controller.ts';
import { Bus } from '../../shared/bus.ts';
import { mount, pause, press, until } from '../../testing/builder.ts';

const MANY = Array.from({ length: 20000 }, (_, n) => card(`Card ${20000 - n}`, { gold: n % 3 }));

// The filters of one test would reach the next through the address.
afterEach(() => history.replaceState(null, '', location.pathname + location.search));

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

	it('keeps its place when the host narrows it, and shows the host’s limits', async () => {
		const cards = catalog(MANY.slice(0, 300));
		const limits = new Map(cards.cards.map(({ id }) => [id, 3]));
		const counts = new Map(cards.cards.map(({ id }) => [id, 1]));
		const bus = new Bus({ ...browse(cards), counts, limits, actions: [] }, () => {});
		const browsing = new BrowseController(bus, { linked: false });
		const list = Object.assign(document.createElement('kb-card-list'), { bus });
		list.style.height = '400px';
		document.body.append(list);
		const find = (selector) => list.shadowRoot.querySelector(selector);
		await until(() => list.shadowRoot.querySelectorAll('[data-id]').length > 5);
		find('[role=grid]').scrollTop = 900;
		await until(() => !find(`[data-id=${cards.cards[0].id}]`));
		browsing.restrict(({ gold }) => gold > 0);
		await list.updateComplete;
		expect(find('.tally').textContent).to.equal('200 of 300 cards');
		expect(find('[role=grid]').scrollTop).to.equal(900);
		expect(find('.count').textContent).to.equal('1/3');
		browsing.close();
		list.remove();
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
