import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../../tools/content/build.ts';
import { CSV, LARGE_CSV } from '../support/cards.ts';
import { block, BLOCK, publishCsv, transportOf } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { startStaticSite } from '../support/static/site.ts';

/** WordPress takes the direction from its own language pack, which a test site lacks. */
const ARABIC_SITE = `<?php
	add_filter( 'locale', fn() => 'ar' );
	$GLOBALS['text_direction'] = 'rtl';`;

const PART = /(?<=data-encoding="([^"]+)">)[^<]+/g;

/** Only PHP prints it, and first-screen.test.ts checks it there. */
const FIRST_SCREEN = /<span class="kb-first" .*?(?=<script)/;

const [wordpress, standIn, arabicStandIn] = await Promise.all([
	startSite(),
	startStaticSite(),
	startStaticSite({ locale: 'ar' }),
]);
afterAll(() => Promise.all([wordpress, standIn, arabicStandIn].map((site) => site.stop())));

const sheets = new Map();
for (const site of [wordpress, standIn]) {
	await publishCsv(site, CSV);
	await publishCsv(site, LARGE_CSV, 'large');
	sheets.set(site, (await installReference(transportOf(site), builtContent)).link);
}

const read = async (address, method = 'GET') => (await fetch(address, { method })).text();

/** All that a page gives its block, and what the addresses there answer. */
async function served(site, address) {
	const html = await read(address);
	const [markup] = html.match(/<div class="wp-block-kingdom-builder-.*<\/kb-\w+><\/div>/);
	const parts = [...markup.matchAll(PART)].map(([base64, encoding]) => {
		const bytes = Buffer.from(base64, 'base64');
		return JSON.parse(String(encoding === 'base64' ? bytes : gunzipSync(bytes)));
	});
	const [{ currentUrl, cardsUrl }] = parts;
	const cards = cardsUrl && (await read(cardsUrl));
	const all = {
		language: /<html[^>]* lang="(.*?)"/.exec(html)[1],
		rightToLeft: /<html[^>]* dir="rtl"/.test(html),
		scripts: [...html.matchAll(/<script[^>]*(\/wp-content\/plugins\/[^?"]+)[^>]*>/g)].map(
			([tag, path]) => [path, tag.match(/\b(type="module"|defer|async)(?=[ =>])/g)],
		),
		markup: markup.replace(PART, '').replace(FIRST_SCREEN, ''),
		parts,
		current: JSON.parse(await read(currentUrl, 'POST')),
		cards: cards && [JSON.parse(cards).manifest, ...cards.split('\n').slice(1)],
	};
	// No two sites share an address, a revision's token or its time.
	return JSON.parse(
		JSON.stringify(all)
			.replaceAll(site.url, 'SITE')
			.replace(/\b[0-9a-f]{32}\b/g, 'TOKEN')
			.replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/g, 'TIME'),
	);
}

const pageWith = async (site, content) => served(site, await site.createPage(content));

it.each([
	['the builder', BLOCK],
	['a budget and filters', block({ budget: 50, filters: ['name', 'gold'] })],
	['a database too large for the markup', block({ database: 'large' })],
	['a database that is not there', block({ database: 'none' })],
	['a spellbook', block({ database: 'spells' }, 'spellbook')],
	['an example character', block({ database: 'spells', rules: '5e', example: 'a.1' }, 'spellbook')],
])('serves %s as WordPress does', async (_, content) => {
	expect(await pageWith(standIn, content)).toEqual(await pageWith(wordpress, content));
});

it('serves the sheet as WordPress does', async () => {
	const [real, copy] = await Promise.all([...sheets].map(([site, link]) => served(site, link)));
	expect(real.parts).toHaveLength(10);
	expect(copy).toEqual(real);
});

it('serves Arabic as WordPress does', async () => {
	const folder = join(wordpress.dir, 'wp-content/mu-plugins');
	mkdirSync(folder, { recursive: true });
	writeFileSync(join(folder, 'arabic.php'), ARABIC_SITE);
	await publishCsv(arabicStandIn, CSV);
	const real = await pageWith(wordpress, BLOCK);
	expect(real.parts[0].translations.strings.Import).toBe('استيراد');
	expect(await pageWith(arabicStandIn, BLOCK)).toEqual(real);
	expect(wordpress.debugLog()).toBe('');
});
