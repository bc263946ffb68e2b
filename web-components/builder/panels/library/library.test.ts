import { expect } from 'chai';
import { mount, pause, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel, shownPanel } from '../../../testing/dialogs.ts';

/** A kingdom of 3 Grunts, with a draft that fits and one that does not. */
async function start(options?) {
	const { builder, army } = await mount(options);
	const { bus } = builder;
	async function create(name, grunt, details) {
		bus.emit({ type: 'create', contents: { name, entries: entries({ grunt }), ...details } });
		await pause(3);
		return bus.state.army.id;
	}
	const kingdom = await create('North', 3, { formatKey: 'kingdom', notes: 'Cold' });
	await create('Fit', 3, { formatKey: 'army', kingdom });
	await create('Greedy', 4, { formatKey: 'army', kingdom });
	return { builder, bus, army, kingdom, ...(await openPanel(builder, 'library')) };
}

async function restore({ all, texts }, content) {
	const chosen = new DataTransfer();
	chosen.items.add(new File([content], 'backup.json'));
	const [input] = all('input');
	input.files = chosen.files;
	input.dispatchEvent(new Event('change'));
	await until(() => !input.value);
	await pause();
	return texts('.outcome')[0];
}

describe('the library', () => {
	it('calls an army that holds a removed card not legal, as an article does', async () => {
		const { builder } = await mount({ settings: { formats: [], rules: [], budget: 80 } });
		builder.bus.emit({ type: 'add-cards', entries: entries({ grunt: 1 }) });
		const { texts } = await openPanel(builder, 'library');
		expect(texts('.legality')).to.eql(['Legal']);
		const gone = { ...entries({ grunt: 1 })[0], id: 'gone' };
		builder.bus.emit({ type: 'add-cards', entries: [gone] });
		await until(() => texts('.legality')[0] === 'Not legal');
	});

	it('nests drafts under their kingdom, and marks one that does not fit', async () => {
		const { builder, texts, choose, army } = await start();
		expect(texts('.drafts .title')).to.eql(['Greedy', 'Fit']);
		expect(texts('.facts')[0]).to.match(/^Kingdom Gold 6 \/ 160 .*20\d\d$/);
		expect(texts('.army:has(.mark) :is(.title, .mark)')).to.eql(['Greedy', 'No longer fits North']);
		await choose('Actions for Greedy');
		await expectAccessible(builder);
		await choose('North');
		expect([army(), builder.bus.state.panel]).to.eql([['3 Grunt'], null]);
	});

	it('deletes with undo, and the focus follows', async () => {
		const { builder, texts, choose, focused } = await start();
		await choose('Actions for North');
		await choose('Delete');
		expect(focused()).to.equal('Undo');
		await expectAccessible(builder);
		await choose('Undo');
		expect(focused()).to.match(/^North/);
		expect(texts('.drafts .title')).to.have.length(2);
	});

	it('marks the drafts of a deleted kingdom, and brings it back later', async () => {
		const { builder, bus, all, texts, choose, focused, kingdom } = await start();
		await choose('Actions for North');
		bus.emit({ type: 'delete', id: kingdom });
		await pause();
		expect(focused()).to.equal('New army');
		expect(texts('.mark')).to.eql(
			Array(2).fill('The army that this was drafted from has been deleted.'),
		);
		all('summary')[0].click();
		await expectAccessible(builder);
		await choose('Bring back');
		expect(focused()).to.match(/^North/);
	});

	it('duplicates, drafts, renames and makes new armies', async () => {
		const { builder, bus, army, kingdom } = await start();
		async function onNorth(action) {
			const { all, choose } = await openPanel(builder, 'library');
			all(`[data-id="${kingdom}"] .toggle`)[0].click();
			await pause();
			await choose(action);
			return bus.state.army;
		}
		expect(await onNorth('Duplicate')).to.include({
			name: 'North (copy)',
			notes: 'Cold',
			formatKey: 'kingdom',
		});
		expect(army()).to.eql(['3 Grunt']);
		expect(await onNorth('New draft')).to.include({ name: 'North: draft 1', kingdom });
		expect(await onNorth('New draft')).to.include({ name: 'North: draft 2', kingdom });
		await onNorth('Rename');
		expect((await shownPanel(builder, 'details')).all('input')[0].value).to.equal('North');
		expect(await onNorth('New army')).to.deep.include({ name: '', entries: [] });
	});

	it('backs up, and restores in another browser only once', async () => {
		const first = await start();
		const { click } = HTMLAnchorElement.prototype;
		let link;
		HTMLAnchorElement.prototype.click = function () {
			link = { href: this.href, name: this.download };
		};
		await first.choose('Back up all').finally(() => (HTMLAnchorElement.prototype.click = click));
		expect(link.name).to.match(/ backup \d{4}-\d\d-\d\d\.json$/);
		const text = await (await fetch(link.href)).text();
		first.builder.remove();

		const second = await openPanel((await mount()).builder, 'library');
		expect(await restore(second, text.slice(0, 200))).to.include('cut short');
		expect(await restore(second, text)).to.equal('3 armies were restored.');
		expect(second.texts('.drafts .title')).to.have.members(['Fit', 'Greedy']);
		expect(await restore(second, text)).to.equal('Nothing was restored. 3 were here already.');
	});

	it('has no backup or drafting where the owner has switched them off', async () => {
		const { texts, choose } = await start({
			settings: { features: { backup: false, draft: false } },
		});
		await choose('Actions for North');
		expect(texts('.buttons button')).to.eql([
			'New army',
			'Rename',
			'Duplicate',
			'Compare',
			'Delete',
		]);
	});

	it('makes no more armies where the owner allows one, but keeps those held in reach', async () => {
		const { texts, choose } = await start({ settings: { features: { armies: false } } });
		await choose('Actions for North');
		expect(texts('.buttons button')).to.eql(['Compare', 'Delete', 'Back up all', 'Restore…']);
		expect(texts('.title')).to.have.length(3);
	});

	it('numbers new armies that would look alike', async () => {
		const { builder } = await mount();
		const titles = [];
		while (titles.length < 3) {
			await (await openPanel(builder, 'library')).choose('New army');
			titles.push(builder.bus.state.title);
		}
		expect(titles).to.eql(['Army', 'Army 2', 'Army 3']);
	});
});
