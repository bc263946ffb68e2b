import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { addArmies, galleryBlock } from '../support/published-armies.ts';
import { API, AWKWARD, getText, SETTINGS, useSite } from './support.ts';

const site = useSite();
const settings = {
	...SETTINGS,
	formats: [
		{ key: 'duel', label: 'Duel', budget: 40 },
		{ key: 'war', label: 'War', budget: 90 },
	],
	features: { publishing: true, cardPages: true },
};
const NAMES = { k: 'King', q: 'Quéen', g1: 'Grunt', g2: 'Grunt', c: 'Grunt Chief', 7: 'Wolf' };
const chunks = (names = NAMES) => [
	Object.entries(names).map(([id, name]) => [id, name, 1, null, null]),
];
const ARMIES = Array.from({ length: 11 }, (_, n) => ({
	title: `Army ${'abcdefghijk'[n]}`,
	date: `2024-03-${10 + n} 23:30:00`,
	by: n % 3 ? 'Ash' : 'Björn',
	format: n % 4 ? 'duel' : 'war',
	cards: [n % 2 ? 'k' : 'q', ...[['g1', 'g2'], ['g2', '7'], ['c']][n % 3]],
	featured: n === 2,
}));
const newest = (test = () => true) =>
	ARMIES.filter(test)
		.map(({ title }) => title)
		.reverse();

let page, revision;
beforeAll(async () => {
	await site.useTheme('narrow-classic');
	page = await site.createPage(galleryBlock({ database: 'main', perPage: 4 }));
	// The embedded site has pretty permalinks.
	if (!page.includes('?')) page += '?';
});
beforeEach(async () => {
	await site.php(`$wpdb->query( "DELETE FROM $wpdb->posts WHERE post_type = 'kingdom_builder_army'" );
		$wpdb->query( "DELETE FROM $wpdb->postmeta WHERE post_id NOT IN (SELECT ID FROM $wpdb->posts)" );`);
	await site.empty();
	({ revision } = await site.publish('main', chunks(), { settings }));
});

const decode = (html) =>
	html.replace(/&#(\d+);|&amp;/g, (_, point = 38) => String.fromCodePoint(point));
const all = (html, pattern) => [...html.matchAll(pattern)].map(([, inner]) => decode(inner));
const titlesIn = (html) => all(html, /<h3 dir="auto"><a .*?>(.*?)<\/a>/g);
const asking = (choices) =>
	Object.entries(choices).reduce(
		(url, [key, value]) => `${url}&kb-main-${key}=${encodeURIComponent(value)}`,
		page,
	);
async function read(address = page) {
	const html = await getText(address);
	const [next] = all(html, /href="([^"]*)" rel="next"/g);
	return {
		html,
		titles: titlesIn(html.split('<ul class="kb-gallery-list"').at(-1)),
		headings: all(html, /<h2>(.*?)<\/h2>/g),
		next: next && new URL(next, address).href,
	};
}
async function everyPage(address = page) {
	const { titles, next } = await read(address);
	return next ? [...titles, ...(await everyPage(next))] : titles;
}
const expire = () =>
	site.php(`$name = 'kingdom_builder_overview_main';
		if ( get_option( $name ) ) update_option( $name, array( 'made' => time() - 601 ) + get_option( $name ) );`);

it('filters, orders and pages as a plain filter of the armies does', async () => {
	await addArmies(site, 'main', ARMIES);
	await addArmies(site, 'other', [{ title: 'Of another game', cards: ['k'] }]);
	const holds =
		(...ids) =>
		({ cards }) =>
			ids.some((id) => cards.includes(id));
	for (const [choices, expected] of [
		[{}, newest()],
		[{ order: 'oldest' }, newest().reverse()],
		[{ leader: 'q' }, newest(holds('q'))],
		[{ leader: '7' }, []],
		[{ format: 'war' }, newest(({ format }) => format === 'war')],
		[{ card: ' grunt ' }, newest(holds('g1', 'g2'))],
		[{ card: 'QUEEN' }, newest(holds('q'))],
		[{ card: 'chie' }, newest(holds('c'))],
		[{ card: '%' }, []],
		[{ card_id: 'g1' }, newest(holds('g1'))],
		[{ author: 'bjorn' }, newest(({ by }) => by === 'Björn')],
		[{ from: '2024-03-12', until: '2024-03-14' }, ['Army e', 'Army d', 'Army c']],
		[{ from: '2024-02-31', page: '99999999999999999999' }, newest().slice(8)],
		[{ featured: 1 }, ['Army c']],
		[{ card: 'Grunt', leader: 'k', author: 'Ash' }, ['Army h', 'Army b']],
	]) {
		expect([choices, await everyPage(asking(choices))]).toEqual([choices, expected]);
	}
	const first = await read();
	expect(first.headings).toEqual(['Featured', '11 armies']);
	expect(titlesIn(first.html)[0]).toBe('Army c');
	expect(first.html).not.toMatch(/login\d/);
	expect((await read(asking({ card: 'run' }))).headings).toEqual(['Which card do you mean?']);
	expect((await read(`${page}&kb-main-card[]=x&kb-main-order=%FF`)).titles).toEqual(first.titles);
});

it('shows only live armies, however a post has changed', async () => {
	const update = (fields) => `wp_update_post( array( 'ID' => $id, ${fields} ) )`;
	const changes = [
		update(`'post_status' => 'pending'`),
		update(`'post_status' => 'private'`),
		update(`'post_password' => 'secret'`),
		update(`'post_date' => '2999-01-01 00:00:00', 'post_date_gmt' => '2999-01-01 00:00:00'`),
		'wp_trash_post( $id )',
		'wp_delete_post( $id, true )',
		`set_post_type( $id, 'kb_other' )`,
		`$wpdb->update( $wpdb->posts, array( 'post_status' => 'draft' ), array( 'ID' => $id ) )`,
		`$wpdb->delete( $wpdb->posts, array( 'ID' => $id ) )`,
	];
	const ids = await addArmies(site, 'main', ARMIES);
	await read();
	for (const [done, change] of changes.entries()) {
		await site.php(`$id = ${ids.at(-1 - done)}; ${change};`);
		const { titles, headings } = await read();
		expect([change, titles]).toEqual([change, newest().slice(done + 1, done + 5)]);
		expect(headings.at(-1)).toBe(`${10 - done} armies`);
	}
	await site.php(`wp_publish_post( ${ids.at(-1)} );
		require_once ABSPATH . 'wp-admin/includes/user.php';
		wp_delete_user( get_post( ${ids[0]} )->post_author );`);
	expect((await read()).titles).toEqual(['Army k', 'Army b']);
});

it.each(['listed', 'facets', 'played'])('rebuilds the table %s by itself', async (table) => {
	await addArmies(site, 'main', ARMIES.slice(0, 3));
	const { html } = await read();
	await site.sql(`DELETE FROM kb_${table}`);
	await expire();
	expect((await read()).html).toBe(html);

	await site.sql(`DROP TABLE kb_${table}`);
	expect((await read()).html).toBe(html);
	// WordPress logs the query that finds a table gone.
	site.remove('debug.log');
});

it('finds an army that arrived unseen', async () => {
	const [id] = await addArmies(site, 'main', [{ ...ARMIES[0], post: { post_status: 'draft' } }]);
	expect((await read()).headings).toEqual(['No armies have been published yet.']);
	await site.php(
		`$wpdb->query( "UPDATE $wpdb->posts SET post_status = 'publish' WHERE ID = ${id}" );`,
	);
	await expire();
	expect((await read()).titles).toEqual(['Army a']);
});

it('follows the cards, the game’s word, the public names and the switch', async () => {
	const [id] = await addArmies(site, 'main', [{ title: 'Mine', by: 'Fern', cards: ['k'] }]);
	expect((await read()).html).toContain(`src="/images/King.jpg?v=${revision}"`);
	const decks = { base: revision, settings: { ...settings, listWord: 'deck' } };
	({ revision } = await site.publish('main', chunks({ ...NAMES, k: 'Regent' }), decks));
	const renamed = await read(asking({ card: 'regent' }));
	expect(renamed.headings).toEqual(['1 deck']);
	expect(renamed.html).toContain(`src="/images/Regent.jpg?v=${revision}"`);

	await site.php(
		`delete_user_option( get_post( ${id} )->post_author, 'kingdom_builder_public_name' );`,
	);
	expect((await read()).html).toContain('By A player');
	expect((await read(asking({ author: 'Fern' }))).titles).toEqual([]);

	await site.publish('main', chunks(), { base: revision });
	expect((await read()).html).not.toContain('kb-gallery');
	expect((await site.rest('GET', `${API}/main/published`)).body.armies).toEqual([]);
});

it('keeps titles, names and what was asked for as text', async () => {
	const armies = AWKWARD.map((text) => ({ title: text, by: text, cards: ['k'] }));
	await addArmies(site, 'main', armies);
	for (const text of AWKWARD) {
		const { html, titles } = await read(asking({ author: text }));
		expect(titles).toEqual([text]);
		expect(all(html, /-author" value="(.*?)"/g)).toEqual([text]);
	}
});

it('makes as many queries for any number of armies, on any page', async () => {
	site.customize(
		`add_action( 'wp_footer', fn() => printf( '<i id="queries">%d</i>', get_num_queries() ) );`,
	);
	async function queries(choices) {
		await getText(asking(choices));
		return Number(all(await getText(asking(choices)), /id="queries">(\d+)/g)[0]);
	}
	await addArmies(site, 'main', ARMIES.slice(0, 1));
	const few = await queries({});
	expect(few).toBeGreaterThan(0);
	await addArmies(site, 'main', ARMIES.slice(3));
	expect([await queries({}), await queries({ page: 3 })]).toEqual([few, few]);
});

it('lists on a card’s page the newest armies that use it', async () => {
	await addArmies(site, 'main', ARMIES);
	const { html, titles, headings } = await read(`${site.url}/?kingdom_builder_card=main/g2`);
	const using = newest(({ cards }) => cards.includes('g2'));
	expect(titles).toEqual(using.slice(0, 4));
	expect(headings).toContain(`${using.length} published armies use this card`);
	expect(await everyPage(all(html, /href="([^"]*)">See all/g)[0])).toEqual(using);
});

describe('GET /databases/{slug}/published', () => {
	it('gives the owner the live armies’ lines', async () => {
		await addArmies(site, 'main', [
			{ title: 'A', cards: ['k', '7'], format: 'war' },
			{ title: 'B', cards: ['q'], post: { post_status: 'pending' } },
			{ title: 'C', cards: ['c'], section: 'side' },
		]);
		const get = (query, as) => site.rest('GET', `${API}/main/published${query}`, undefined, { as });
		const line = (id) => ({ id, quantity: 2 });
		expect((await get('')).body).toEqual({
			armies: [
				{ format: 'war', entries: [line('k'), line('7')] },
				{ format: '', entries: [{ ...line('c'), section: 'side' }] },
			],
			more: false,
		});
		expect((await get('?page=2')).body).toEqual({ armies: [], more: false });
		expect((await get('', 'editor')).status).toBe(403);
	});
});
