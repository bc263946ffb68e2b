import { afterAll, expect, it } from 'vitest';
import { publish } from '../../../core/publish/index.ts';
import { card, SETTINGS } from '../../../core/testing/cards.ts';
import { BLOCK, newPlayer, PHONE, transportOf } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publish(transportOf(site), {
	slug: 'cards',
	base: null,
	settings: {
		...SETTINGS,
		imagePattern: '',
		fields: [
			{ key: 'name', label: 'Name', type: 'text' },
			{ key: 'gold', label: 'Gold', type: 'number' },
			{ key: 'type', label: 'Type', type: 'choice', column: true },
			{ key: 'text', label: 'Text', type: 'text' },
			{ key: 'sets', label: 'Sets', type: 'list' },
		],
	},
	cards: [
		card('Grunt', {
			gold: 2,
			type: 'Unit',
			text: 'Has one more power for each other Grunt that stands next to its target.',
			sets: Array.from({ length: 30 }, (_, at) => `Season ${at + 1}`),
		}),
	],
});

it('shows all of a drawn card on a phone on its side, and its long small print on a press', async () => {
	const player = watch(
		await newPlayer(browser, { ...PHONE, viewport: { width: 844, height: 390 } }),
	);
	await player.open(await site.createPage(BLOCK));
	await player.row('Grunt').locator('bdi').tap();
	const inDialog = (selector) => player.page.locator(`dialog ${selector}`);
	const isCut = (locator) => locator.evaluate((one) => one.scrollHeight > one.clientHeight + 1);
	const [text, sets] = [inDialog('.face-texts'), inDialog('.face-notes div')];
	await text.waitFor();
	expect([await isCut(player.page.getByRole('dialog')), await isCut(inDialog('.stage'))]).toEqual([
		false,
		false,
	]);
	expect(await isCut(sets)).toBe(true);
	await text.tap();
	await expect.poll(() => isCut(sets)).toBe(false);
});
