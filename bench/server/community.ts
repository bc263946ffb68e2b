import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Card } from '../../core/cards/types.ts';
import { publish } from '../../core/publish/index.ts';
import { phpLiteral } from '../../tools/php-literal.ts';
import { makeCards, SETTINGS } from '../cards.ts';
import type { Options, Row } from '../row.ts';
import { inspect, medianTimes, type Visit } from './requests.ts';
import type { Stack } from './stack.ts';

export const CARD_PAGE = 'Server time for a card’s page';
export const GALLERY = 'Server time for the gallery';

const FACTOR = 1.35;
const FEW_CARDS = 300;
const PER_PAGE = 12;

interface Page extends Visit {
	name: string;
	cards: number;
	/** How many armies it must show. */
	tiles: number;
}

/** Adds games with card pages and published armies, and returns what measures their pages. */
export async function addCommunity(stack: Stack, { sizes, quick }: Options) {
	const armies = quick ? 60 : 10_000;
	const game = await addGame(stack, quick ? FEW_CARDS : sizes.at(-1)!, armies);
	const small = game.cards > FEW_CARDS ? [await addGame(stack, FEW_CARDS, armies / 10)] : [];

	const gallery = (what: string, choices: Record<string, string | number>, tiles = PER_PAGE) => ({
		name: `${GALLERY} of ${armies.toLocaleString('en')} armies: ${what}`,
		cards: game.cards,
		url: Object.entries(choices).reduce(
			(url, [key, value]) => `${url}&kb-${game.slug}-${key}=${encodeURIComponent(value)}`,
			game.gallery,
		),
		tiles,
	});
	// A late page is read from the end, so the middle one is the deepest.
	const pages = [
		gallery('first page', {}, PER_PAGE + 3),
		gallery('middle page', { page: Math.ceil(armies / PER_PAGE / 2) }),
		gallery('by card and format', { card: game.staple.name, format: 'army' }),
	];
	const all = [...[...small, game].map(({ cardPage }) => cardPage), ...pages];

	return async (plain: Visit, rounds: number): Promise<Row[]> => {
		const [without, ...times] = await medianTimes([plain, ...all], rounds);
		for (const page of all) {
			const { html } = await inspect(page);
			assert.equal(html.match(/<li class="kb-gallery-army/g)?.length, page.tiles, page.name);
		}
		return all.map(({ name, cards }: Page, place) => ({
			name,
			cards,
			ours: times[place],
			peer: without,
			peerName: 'a plain page',
			unit: 'ms',
			target: `Within ${FACTOR}×`,
			met: times[place] <= without * FACTOR,
		}));
	};
}

async function addGame({ site, url, transport }: Stack, count: number, armies: number) {
	const slug = `played-${count}`;
	const cards = makeCards(count);
	const settings = { ...SETTINGS, features: { cardPages: true, publishing: true } };
	await publish(transport, { slug, base: null, settings, cards });

	const some = (chosen: Card[], most: number) =>
		chosen.slice(0, most).map(({ id, name }) => ({ id, name }));
	const heroes = cards.filter(({ type }) => type === 'Hero');
	const others = cards.filter(({ type }) => type !== 'Hero');
	const plan = { slug, armies, leaders: some(heroes, 300), cards: some(others, 3000) };
	await site.php(
		`( require ${phpLiteral(join(import.meta.dirname, 'seed-armies.php'))} )( json_decode( ${phpLiteral(JSON.stringify(plan))}, true ) );`,
	);
	// As after a restore, the plugin indexes the posts by itself.
	const catchUp = `echo KingdomBuilder\\Community\\Published\\Index::catch_up( 10 ) ? 'done' : '';`;
	while (!(await site.php(catchUp)));

	const [staple] = others;
	const block = `<!-- wp:kingdom-builder/gallery ${JSON.stringify({ database: slug })} /-->`;
	const address = `${url}/?kingdom_builder_card=${slug}/${staple.id}`;
	return {
		slug,
		cards: count,
		staple,
		gallery: await site.createPage(block),
		cardPage: { name: CARD_PAGE, cards: count, url: address, tiles: 4 },
	};
}
