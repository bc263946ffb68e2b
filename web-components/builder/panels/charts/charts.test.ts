import { expect } from 'chai';
import { SETTINGS } from '../../../../core/testing/cards.ts';
import { mount, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel } from '../../../testing/dialogs.ts';

async function start(settings) {
	const { builder } = await mount({ settings });
	const shown = await openPanel(builder, 'charts');
	expect(shown.texts('p')).to.eql(['Add some cards, and their charts appear here.']);
	builder.bus.emit({ type: 'add-cards', entries: entries({ grunt: 3, knight: 1 }) });
	await until(() => shown.all('table').length);
	return { builder, ...shown };
}

describe('charts', () => {
	it('draws the curve to scale, and gives every figure in a table', async () => {
		const { builder, all, texts } = await start();
		expect(texts('h3')).to.eql(['Cost curve', 'By Type', 'By Faction']);
		expect(texts('dd')).to.eql(['4', '16', '4']);
		const heights = all('.bar').map((bar) => bar.getBoundingClientRect().height);
		expect(heights.map((height) => Math.round((30 * height) / heights[0]))).to.eql([
			30, 0, 0, 0, 0, 0, 0, 0, 10,
		]);
		all('summary')[0].click();
		expect(texts('tbody tr')).to.eql([
			'2 3',
			'10 1',
			'Unit 4 100% 16',
			'Arengard 1 25% 10',
			'Gath 3 75% 6',
		]);
		await expectAccessible(builder);
	});

	it('draws each part in the owner’s colour, beside its name', async () => {
		const looks = [{ value: 'Gath', color: '#aa0011', icon: 'flame' }];
		const fields = SETTINGS.fields.map((one) => (one.key === 'faction' ? { ...one, looks } : one));
		const { all } = await start({ fields });
		const row = all('tbody th').find(({ textContent }) => textContent.includes('Gath'));
		for (const part of [all('.stack i').at(-1), row.querySelector('.look')]) {
			expect(getComputedStyle(part).backgroundColor).to.equal('rgb(170, 0, 17)');
		}
		await until(() => row.querySelector('path'));
	});

	it('has no curve in a game without costs', async () => {
		const { texts } = await start({ costField: null });
		expect(texts('h3')).to.eql(['By Type', 'By Faction']);
		expect(texts('tbody tr')[0]).to.equal('Unit 4 100%');
	});
});
