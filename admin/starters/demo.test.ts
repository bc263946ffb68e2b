import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkStarter } from '../../core/builder/starters/check.ts';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { catalog, SETTINGS } from '../../core/testing/cards.ts';
import { demoStarters } from '../../demo/starters.ts';

it('has a demo starter for each faction that spends its budget and follows even the advice', async () => {
	const csv = readFileSync(new URL('../../demo/cards.csv', import.meta.url));
	const { cards } = await readSpreadsheet(csv, { settings: SETTINGS });
	const game = catalog(cards, {
		rules: SETTINGS.rules.map((rule) => ({ ...rule, advice: false })),
	});
	const starters = demoStarters(cards);
	expect(starters.map(({ entries }) => game.get(entries[0].id).faction)).toEqual(
		SETTINGS.fields.find(({ key }) => key === 'faction').options,
	);
	for (const starter of starters)
		expect(checkStarter(starter, game)).toMatchObject({
			faults: [],
			budget: 50,
			verdict: { total: 50 },
		});
});
