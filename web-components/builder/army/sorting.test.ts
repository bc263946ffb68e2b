import { expect } from 'chai';
import { card } from '../../../core/testing/cards.ts';
import { mount } from '../../testing/builder.ts';
import { User } from '../../testing/user.ts';

const GOLD = { Knight: 10, Pikeman: 2, 'Kaar’thul': null, "King's Guard": 9 };

describe('the order of an army', () => {
	it('goes by name or by cost, and back to the order added', async () => {
		const cards = Object.entries(GOLD).map(([name, gold]) => card(name, { gold }));
		const { builder } = await mount({ cards });
		const [list, army] = ['kb-card-list', 'kb-army'].map(new User(builder).within);
		await list.press(...cards.map(({ name }) => `Add ${name}`));
		for (const [order, names] of Object.entries({
			'By name': ['Kaar’thul', "King's Guard", 'Knight', 'Pikeman'],
			'Gold, low first': ['Pikeman', "King's Guard", 'Knight', 'Kaar’thul'],
			'Gold, high first': ['Knight', "King's Guard", 'Pikeman', 'Kaar’thul'],
			'As added': ['Knight', 'Pikeman', 'Kaar’thul', "King's Guard"],
		})) {
			await army.set('Sort the army', order);
			expect(army.texts('[data-id] bdi'), order).to.eql(names);
		}
	});
});
