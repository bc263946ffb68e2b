import { expect } from 'chai';
import { mount, pause } from '../../testing/builder.ts';
import { openPanel } from '../../testing/dialogs.ts';

describe('kb-army', () => {
	it('lets a held key remove one copy only, and moves on to the next row', async () => {
		const { builder, all, army } = await mount();
		for (const id of ['archer', 'grunt']) builder.bus.emit({ type: 'act', action: 'add', id });
		await pause();
		const [grid] = all('kb-army', '[role=grid]');
		const key = (init) => grid.dispatchEvent(new KeyboardEvent('keydown', init));
		key({ key: 'Home' });
		key({ key: 'Delete' });
		key({ key: 'Delete', repeat: true });
		expect(army()).to.eql(['1 Grunt']);
		expect(builder.bus.state.selected.name).to.equal('Grunt');
	});

	it('withdraws an offer to undo once another change follows', async () => {
		const { builder, all } = await mount();
		builder.bus.emit({ type: 'import', text: '2 Grunt' });
		while (!all('kb-army', '.notice').length) await pause(10);
		builder.bus.emit({ type: 'act', action: 'add', id: 'archer' });
		await pause();
		expect(all('kb-army', '.notice')).to.have.length(0);
	});

	const importing = async (builder, text) => {
		builder.bus.emit({ type: 'import', text });
		await import('../../../core/builder/import/read-pasted.ts');
		await pause(50);
	};

	it('undoes an import that was made twice', async () => {
		const { builder, all, army } = await mount();
		builder.bus.emit({ type: 'act', action: 'add', id: 'archer' });
		await importing(builder, '2 Grunt');
		await importing(builder, '2 Grunt');
		all('kb-army', '.notice .buttons button').at(-1).click();
		expect(army()).to.eql(['1 Archer']);
	});

	it('adds a suggestion to an army that the import left alone, once for a double-click', async () => {
		const { builder, army } = await mount();
		builder.bus.emit({ type: 'act', action: 'add', id: 'archer' });
		await importing(builder, '2 Grnut\n3 Knigt');
		const report = await openPanel(builder, 'report');
		for (const detail of [1, 2]) {
			const click = new MouseEvent('click', { detail, bubbles: true, composed: true });
			report.all('.unknown button')[0].dispatchEvent(click);
			await pause();
		}
		expect(army()).to.eql(['1 Archer', '2 Grunt']);
	});
});
