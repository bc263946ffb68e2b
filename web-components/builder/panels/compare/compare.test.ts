import { expect } from 'chai';
import { encodeShare } from '../../../../core/builder/link/army.ts';
import { mount, pause, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel, shownPanel } from '../../../testing/dialogs.ts';

const settings = { rules: [], formats: [], budget: 20 };
const ROWS = 'tbody :is(.group span:first-child, .name, td)';

async function start(armies, more = {}) {
	const mounted = await mount({ settings: { ...settings, ...more } });
	for (const [name, copies] of Object.entries(armies)) {
		mounted.builder.bus.emit({ type: 'create', contents: { name, entries: entries(copies) } });
		await pause(3);
	}
	return mounted;
}

async function follow(builder, copies) {
	const shared = { database: 'cards', name: 'North', formatKey: null, entries: entries(copies) };
	location.hash = `army=${encodeShare(shared)}`;
	return shownPanel(builder, 'shared');
}

describe('comparing', () => {
	it('sets an army against the open one, and lets either be changed', async () => {
		const { builder } = await start({
			North: { grunt: 2, knight: 2 },
			East: { grunt: 2, knight: 2 },
			South: { grunt: 2, archer: 1, knight: 1 },
		});
		const library = await openPanel(builder, 'library');
		await library.choose('Actions for North');
		await library.choose('Compare');
		const { all, texts } = await shownPanel(builder, 'compare');
		expect(texts('.standing')).to.eql(['Gold 24 / 20 Not legal', 'Gold 17 / 20 Legal']);
		expect(texts(ROWS).join(' ')).to.equal(
			'Only in South Archer – 1 A different count Knight 2 1 The same in both Grunt 2 2',
		);
		await expectAccessible(builder);

		async function pick(side, title) {
			const menu = all('select')[side];
			menu.value = [...menu.options].find(({ text }) => text === title).value;
			menu.dispatchEvent(new Event('change'));
			await pause();
			return all('select').map(({ selectedOptions }) => selectedOptions[0].text);
		}
		expect(await pick(0, 'South')).to.eql(['South', 'North']);
		expect(await pick(0, 'East')).to.eql(['East', 'North']);
		expect(texts('.outcome')).to.eql(['These lists have the same cards.']);
	});

	it('is offered for a lone army only if there is a starter', async () => {
		const starters = [
			{ name: 'Mob', description: '', entries: [{ id: 'grunt', name: 'Grunt', quantity: 5 }] },
		];
		for (const more of [{}, { starters }]) {
			const { builder } = await start({ North: { grunt: 2 } }, more);
			const { choose, texts } = await openPanel(builder, 'library');
			await choose('Actions for North');
			expect(texts('.actions button').includes('Compare')).to.equal('starters' in more);
			builder.remove();
		}
	});

	it('goes from a shared army and back to it, and saves nothing', async () => {
		const { builder } = await start({ North: { grunt: 2 } });
		await (await follow(builder, { grunt: 3 })).choose('Compare');
		const { texts } = await shownPanel(builder, 'compare');
		expect(texts('thead th')).to.eql(['Card', 'North (shared)', 'North']);
		expect(texts('td')).to.eql(['3', '2']);
		builder.shadowRoot.querySelector('dialog').close();
		const shared = await shownPanel(builder, 'shared');
		expect(shared.texts('.tile .count')).to.eql(['3']);
		await shared.choose('Not now');
		await until(() => !location.hash);
		expect(builder.bus.state.armies.length).to.equal(1);
	});
});

describe('a shared army', () => {
	it('previews a card, with no way to add it and no change to the builder', async () => {
		const { builder } = await start({});
		const { all, choose } = await follow(builder, { grunt: 3, knight: 1 });
		const preview = () => all('kb-preview').at(-1).shadowRoot;
		await choose('1 Knight');
		await until(() => preview().querySelector('.face strong')?.textContent === 'Knight');
		expect(preview().querySelector('[data-action]')).to.equal(null);
		expect(builder.bus.state.selected).to.equal(null);
	});
});
