import { expect } from 'chai';
import { card } from '../../../core/testing/cards.ts';
import { forget } from '../../shared/storage/local.ts';
import { mount, until } from '../../testing/builder.ts';
import { User } from '../../testing/user.ts';

const GOLD = { Knight: 10, Pikeman: 2, 'Kaar’thul': null, "King's Guard": 9 };

describe('the order of an army', () => {
	afterEach(() => forget('army-order'));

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

	it('is kept for the next visit, where the game offers it', async () => {
		const { builder, site } = await mount();
		const you = new User(builder);
		await you.press('Add Grunt', 'Add Knight', 'Add Archer');
		await you.set('Sort the army', 'Gold, high first');
		for (const [settings, order, names] of [
			[{}, 'Gold, high first', 'Knight Archer Grunt'],
			[{ costField: null }, 'As added', 'Grunt Knight Archer'],
		]) {
			const army = new User((await mount({ site, settings })).builder).within('kb-army');
			await until(() => army.text('[data-id] bdi'));
			expect(army.text('[data-id] bdi')).to.equal(names);
			expect(army.field('Sort the army').selectedOptions[0].text).to.equal(order);
		}
	});
});
