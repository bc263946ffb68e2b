import { expect } from 'chai';
import { encodeShare } from '../../../../core/builder/link/army.ts';
import { mount, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, shownPanel } from '../../../testing/dialogs.ts';

const sections = [
	{ key: 'main', label: 'Main' },
	{ key: 'side', label: 'Sideboard', byChoice: true },
];

async function start(options) {
	const mounted = await mount(options);
	const { builder, all } = mounted;
	const { bus } = builder;
	const done = () =>
		until(
			() =>
				bus.state.textBox?.error ||
				/Imported|Your/.test(all('kb-army', '.notice')[0]?.textContent.trim()),
		);
	return {
		...mounted,
		bus,
		paste(text) {
			bus.emit({ type: 'import', text });
			return done();
		},
		drop(...contents) {
			const dataTransfer = new DataTransfer();
			for (const content of contents) dataTransfer.items.add(new File([content], 'rush.dek'));
			builder.dispatchEvent(new DragEvent('drop', { dataTransfer }));
			return done();
		},
		open() {
			all('kb-army', '.report')[0].click();
			return shownPanel(builder, 'report');
		},
	};
}

describe('an import’s report', () => {
	it('accounts for every line, and takes a suggestion to its section within the import', async () => {
		const { builder, bus, paste, open, army } = await start({ settings: { sections } });
		await paste('// try a Knight\n2 Grunt\nSideboard\n3 Archr\nMaybeboard\n1 Grunt');
		expect(bus.state.announcement).to.equal('Imported 2 cards. 1 line was not imported');
		const { texts, choose, focused } = await open();
		expect(texts('li > :first-child')).to.eql([
			...['Line 4: 3 Archr', 'Line 1: // try a Knight'],
			...['Line 3: Sideboard', 'Line 5: Maybeboard', 'Line 6: 1 Grunt'],
		]);
		expect(texts('.skipped .muted').join()).to.contain('“maybe” pile');
		await expectAccessible(builder);
		await choose('Add 3 Archer');
		expect(focused()).to.equal('Add 1 Knight');
		await choose('Add 1 Knight');
		expect(bus.state.roster.lines.map(({ key }) => key)).to.eql([
			'grunt@main',
			'archer@side',
			'knight@main',
		]);
		expect(bus.state.panel).to.equal(null);
		bus.emit({ type: 'undo' });
		expect(army()).to.eql([]);
	});

	it('asks about a title without calling it a failure', async () => {
		const { bus, paste, all } = await start();
		await paste('Deck name: Knight\n\n2 Grunt');
		expect(bus.state.announcement).to.equal('Imported 2 cards. 1 line may mean a card');
		expect(all('kb-army', '.notice .danger')).to.eql([]);
		bus.emit({ type: 'act', action: 'add', id: 'archer' });
		await until(() => !all('kb-army', '.report').length);
	});

	it('takes no more room for forty lines than for two', async () => {
		const heights = [];
		for (const lines of [2, 40]) {
			const { paste, all } = await start({ width: 375 });
			await paste(`2 Grunt${'\n1 Wyvern'.repeat(lines)}`);
			heights.push(all('kb-army', '.notice')[0].offsetHeight);
		}
		expect(heights[1]).to.equal(heights[0]).and.to.be.within(44, 64);
	});
});

describe('what can be imported', () => {
	it('is a share link for these cards, and for no others', async () => {
		const { bus, paste, army } = await start();
		const link = (database) =>
			`#army=${encodeShare({ database, name: '', formatKey: null, entries: entries({ grunt: 2 }) })}`;
		await paste(link(bus.state.catalog.manifest.database));
		expect(army()).to.eql(['2 Grunt']);
		bus.emit({ type: 'import', text: link('other') });
		await until(() => bus.state.textBox?.error.includes('another set of cards'));
	});

	it('is a dropped deck file', async () => {
		const { drop, army } = await start();
		await drop(
			'<cockatrice_deck><zone name="main"><card number="2" name="Knight"/></zone></cockatrice_deck>',
		);
		expect(army()).to.eql(['2 Knight']);
	});

	for (const [contents, words] of [
		[['Dear all,\nsee you on Monday.'], '“rush.dek” names none of this game’s cards'],
		[['1 Grunt', '1 Archer'], 'one file at a time'],
	]) {
		it(`says “${words}”`, async () => {
			const { bus, drop, army } = await start();
			await drop(...contents);
			expect(bus.state.textBox.error).to.contain(words);
			expect(army()).to.eql([]);
		});
	}
});
