import { expect } from 'chai';
import { mount, pause } from '../testing/builder.ts';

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
});
