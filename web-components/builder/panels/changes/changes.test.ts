import { expect } from 'chai';
import { CARDS, mount } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel } from '../../../testing/dialogs.ts';

describe('what changed', () => {
	it('lists the changes with the new total, until they are accepted', async () => {
		const { builder, army } = await mount({ cards: [{ ...CARDS[0], gold: 3 }, CARDS[1]] });
		builder.bus.emit({ type: 'create', contents: { entries: entries({ grunt: 25, knight: 1 }) } });
		const { texts, choose } = await openPanel(builder, 'changes');
		expect(texts('li')).to.eql(['Grunt 2 → 3 gold', 'Knight has left the game']);
		expect(texts('.total')).to.eql(['Gold now 85 / 80 5 over']);
		await expectAccessible(builder);
		await choose('Accept');
		expect(builder.bus.state).to.deep.include({ changes: [], panel: null });
		expect(army()).to.eql(['25 Grunt', '1 Knight']);
	});
});
