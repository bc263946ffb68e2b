import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core/shared/limits.ts';
import { jsonBytes } from '../../core/publish/chunks.ts';
import { publish } from '../../core/publish/index.ts';
import { readBuilder } from '../../tests/support/markup.ts';
import { makeCards, SETTINGS } from '../cards.ts';
import { notRun, type Options, type Row } from '../row.ts';
import { addCommunity, CARD_PAGE, GALLERY } from './community.ts';
import { missingPrograms } from './daemons.ts';
import { inspect, medianTimes, type Visit } from './requests.ts';
import { block, type Stack, withStack } from './stack.ts';

const TIME = 'Server time for the page';
const QUERIES = 'Queries for the page';
const OTHER_ASSETS = 'A page without our blocks: HTML';
const OTHER_QUERIES = 'A page without our blocks: queries';

/** The bare theme leaves WordPress the least to do, so the block's share is at its largest. */
const THEMES = { twentytwentyfour: '', 'narrow-classic': ', bare classic theme' };
const TEXT = '<!-- wp:paragraph --><p>Build an army.</p><!-- /wp:paragraph -->';
const WITHOUT_PLUGIN = { 'X-Without-Plugins': '1' };

interface Page extends Visit {
	cards: number;
}

/** What a page costs the server with the block, and what the plugin costs other pages. */
export async function serverRows({ sizes, quick }: Options): Promise<Row[]> {
	const missing = missingPrograms();
	if (missing.length) {
		return [TIME, QUERIES, OTHER_ASSETS, OTHER_QUERIES, CARD_PAGE, GALLERY].map((name) =>
			notRun(name, sizes.at(-1)!, `needs ${missing.join(', ')}`),
		);
	}
	return withStack(async (stack) => {
		const { site } = stack;
		cpSync(
			join(import.meta.dirname, 'meter.php'),
			join(site.dir, 'wp-content/mu-plugins/meter.php'),
		);
		const plain = { url: await site.createPage(TEXT) };
		const fullest = quick ? 0 : mostCardsInPage();
		const pages: Page[] = [];
		for (const count of [...new Set([...sizes, fullest])].filter(Boolean).sort((a, b) => a - b)) {
			pages.push(await addPage(stack, count, count <= fullest));
		}

		// Unless the header really turns the plugin off, comparing with it would prove nothing.
		const off = await inspect({ ...pages[0], headers: WITHOUT_PLUGIN });
		assert.doesNotMatch(off.html, /<kb-builder/);

		const rows: Row[] = [];
		const rounds = quick ? 1 : 100;
		async function inEachTheme(measure: () => Promise<Row[]>) {
			for (const [theme, label] of Object.entries(THEMES).slice(quick ? -1 : 0)) {
				await site.useTheme(theme);
				rows.push(...(await measure()).map((row) => ({ ...row, name: row.name + label })));
			}
		}
		await inEachTheme(async () => [
			...(await timeRows(pages, plain, rounds)),
			...(await queryRows(pages, plain)),
			...(await otherPageRows(plain, sizes.at(-1)!)),
		]);
		// Last, so that the rows above are those of a site with these switches off.
		const communityRows = await addCommunity(stack, { sizes, quick });
		await inEachTheme(() => communityRows(plain, rounds));
		assert.deepEqual(stack.logged(), []);
		return rows;
	});
}

/** The heaviest page is that of the largest database that it carries whole, here to within 2%. */
function mostCardsInPage(): number {
	let room = LIMITS.inlineBytes * 0.98 - jsonBytes(SETTINGS);
	return makeCards(5000).findIndex((card) => (room -= jsonBytes(Object.values(card)) + 1) < 0);
}

async function addPage({ site, transport }: Stack, count: number, whole: boolean): Promise<Page> {
	const slug = `cards-${count}`;
	await publish(transport, { slug, base: null, settings: SETTINGS, cards: makeCards(count) });
	const url = await site.createPage(TEXT + block(slug));
	const { cards } = readBuilder((await inspect({ url })).html);
	assert.equal(cards?.manifest.count, count);
	if (whole) assert.equal(cards.chunks.flat().length, count);
	return { url, cards: count };
}

async function timeRows(pages: Page[], plain: Visit, rounds: number): Promise<Row[]> {
	const [without, ...times] = await medianTimes([plain, ...pages], rounds);
	return pages.map(({ cards }, place) => {
		const factor = cards <= 300 ? 1.15 : 1.35;
		return {
			name: TIME,
			cards,
			ours: times[place],
			peer: without,
			peerName: 'without the block',
			unit: 'ms',
			target: `Within ${factor}×`,
			met: times[place] <= without * factor,
		};
	});
}

async function queryRows(pages: Page[], plain: Visit): Promise<Row[]> {
	const without = (await inspect(plain)).queries;
	const counts: number[] = [];
	for (const page of pages) counts.push((await inspect(page)).queries);
	return pages.map(({ cards }, place) => ({
		name: QUERIES,
		cards,
		ours: counts[place],
		peer: without,
		peerName: 'without the block',
		unit: 'queries',
		target: 'The same at every size',
		met: new Set(counts).size === 1,
	}));
}

/** Any asset would have to show in the HTML, so that must be the same to the byte. */
async function otherPageRows(plain: Visit, cards: number): Promise<Row[]> {
	const active = await inspect(plain);
	const inactive = await inspect({ ...plain, headers: WITHOUT_PLUGIN });
	const shared = { cards, peerName: 'without the plugin' };
	return [
		{
			...shared,
			name: OTHER_ASSETS,
			ours: Buffer.byteLength(active.html),
			peer: Buffer.byteLength(inactive.html),
			unit: 'bytes',
			target: 'Identical, so no asset of ours',
			met: active.html === inactive.html,
		},
		{
			...shared,
			name: OTHER_QUERIES,
			ours: active.queries,
			peer: inactive.queries,
			unit: 'queries',
			target: 'None of ours',
			met: active.queries === inactive.queries,
		},
	];
}
