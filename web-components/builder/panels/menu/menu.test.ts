import { expect } from 'chai';
import { mount } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel, shownPanel } from '../../../testing/dialogs.ts';

describe('the menu', () => {
	it('offers an empty army only what needs no cards', async () => {
		const { builder } = await mount();
		const { texts, choose } = await openPanel(builder, 'menu');
		expect(texts('[aria-disabled=false]')).to.eql([
			'Name and notes',
			'Import text or a file',
			'Keys',
		]);
		await choose('Share');
		expect(builder.bus.state.panel).to.equal('menu');
		await choose('Keys');
		expect((await shownPanel(builder, 'keys')).texts('dt')).to.include('Undo');
		await expectAccessible(builder);
	});

	it('leaves out what the owner has switched off', async () => {
		const features = { armies: false, share: false, print: false, charts: false, undo: false };
		const { builder } = await mount({ settings: { features, budget: 160 } });
		const { texts } = await openPanel(builder, 'menu');
		expect(texts('button')).to.eql([
			'Import text or a file',
			'Download',
			'Back up or restore',
			'Clear',
			'Keys',
		]);
		expect((await openPanel(builder, 'keys')).texts('dt')).not.to.include('Undo');
	});

	it('drafts from an army that is a kingdom only by default', async () => {
		const { builder } = await mount({ settings: { startFormat: 'kingdom' } });
		builder.bus.emit({
			type: 'create',
			contents: { name: 'North', entries: entries({ grunt: 2 }) },
		});
		const kingdom = builder.bus.state.army.id;
		const { choose } = await openPanel(builder, 'menu');
		await expectAccessible(builder);
		await choose('Draft an army');
		expect(builder.bus.state).to.include({ panel: null, budget: 80 });
		expect(builder.bus.state.army).to.include({ kingdom, name: 'North: draft 1' });
	});

	it('clears the army and closes', async () => {
		const { builder, army } = await mount();
		builder.bus.emit({ type: 'add-cards', entries: entries({ grunt: 2 }) });
		await (await openPanel(builder, 'menu')).choose('Clear');
		expect([army(), builder.bus.state.panel]).to.eql([[], null]);
	});
});
