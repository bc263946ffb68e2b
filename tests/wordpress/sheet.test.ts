import { afterAll, expect, it } from 'vitest';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../../tools/content/build.ts';
import { transportOf } from '../support/player.ts';
import { newReader } from '../support/reader.ts';
import { startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startSite();
afterAll(site.stop);

it('follows a spell that the API adds, edits and deletes, even on a cached page', async () => {
	const { link: address } = await installReference(transportOf(site), builtContent);
	const reader = watch(await newReader(browser, address));
	const { page, title, texts } = reader;
	const body = await (await fetch(address)).text();
	await page.route(address, (route) =>
		route.fulfill({ body, contentType: 'text/html; charset=utf-8' }),
	);
	const api = transportOf(site);
	const cards = '/databases/spells/cards';
	await api('POST', cards, {
		name: 'Zephyr Knot',
		level: 'Cantrip',
		text: 'Deals **1d4** damage.',
	});
	const listed = await fetch(
		`${site.url}/?rest_route=/kingdom-builder/v1${cards}&search=zephyr+knot`,
	);
	expect(await listed.json()).toMatchObject([{ id: 'zephyr-knot' }]);
	await reader.go('sheet=group/0');
	await reader.reload();
	await reader.tap(/^Zephyr Knot/, 'Roll 1d4');
	await api('PATCH', `${cards}/zephyr-knot`, { level: 4 });
	await reader.reload();
	await expect.poll(() => texts('dd')).toEqual(['4']);
	await api('DELETE', `${cards}/zephyr-knot`);
	await reader.reload();
	await expect.poll(title).toBe('Not found');
	expect(site.debugLog()).toBe('');
});
