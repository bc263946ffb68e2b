import { beforeEach, expect, it } from 'vitest';
import { makeCards, SETTINGS } from '../../bench/cards.ts';
import { loadCards, publish } from '../../core/publish/index.ts';
import { transportOf } from '../support/player.ts';
import { API, card, getJson, useSite } from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const GAME = `${API}/game`;
const EDIT_LIMIT = 30_000;
const current = async () => (await site.rest('GET', GAME)).body;
const send = (cards, base = null, settings = SETTINGS) =>
	publish(transportOf(site), { slug: 'game', base, settings, cards });

/** The bytes in every column of every row. */
const stored = async () =>
	Number(
		await site.php(`$bytes = 0;
			foreach ( $wpdb->get_col( "SHOW TABLES LIKE '%kingdom_builder%'" ) as $table ) {
				foreach ( $wpdb->get_results( "SELECT * FROM $table", ARRAY_N ) as $row ) {
					$bytes += strlen( implode( '', $row ) );
				}
			}
			echo $bytes;`),
	);

async function growthOf(work) {
	const before = await stored();
	await work();
	return (await stored()) - before;
}

const edit = async (method, id, values) =>
	expect((await site.rest(method, `${GAME}/cards${id && `/${id}`}`, values)).status).toBeLessThan(
		300,
	);

it.each([1_000, 10_000])('stores under 30 kB for a change to one of %s cards', async (count) => {
	const first = await send(makeCards(count));
	const cards = await loadCards(first);
	const [early, middle, late] = [3, count / 2, count - 1].map((place) => cards[place].id);
	const changes = [
		() => edit('PATCH', middle, { text: 'New text' }),
		() => edit('PATCH', early, { name: 'Zz last' }),
		() => edit('POST', '', { name: 'Middle man' }),
		() => edit('DELETE', late),
	];
	for (const change of changes) expect(await growthOf(change)).toBeLessThan(EDIT_LIMIT);

	const last = await current();
	expect((await loadCards(last)).at(-1)).toMatchObject({ id: early, name: 'Zz last' });
	const back = { base: last.revision, revision: first.revision };
	expect(await growthOf(() => site.rest('POST', `${GAME}/rollback`, back))).toBeLessThan(
		EDIT_LIMIT,
	);
	const { revision } = await current();
	expect(await loadCards(await current())).toEqual(cards);
	const reupload = () => send(cards.with(9, { ...cards[9], text: 'From the sheet' }), revision);
	expect(await growthOf(reupload)).toBeLessThan(EDIT_LIMIT);
});

it('stores as little for a card that halves a chunk whose texts recur', async () => {
	const rows = Array.from({ length: 1_000 }, (_, n) =>
		card(`c${n}`, `${n % 500}`.padEnd(200, '.')),
	);
	await site.publish('game', [rows]);
	site.limit({ chunkBytes: 200_000 });
	expect(await growthOf(() => edit('POST', '', { name: 'One more' }))).toBeLessThan(EDIT_LIMIT);
	expect(await site.live('game')).toHaveLength(2);
});

it('shares long settings too', async () => {
	const withdrawn = Array.from({ length: 5_000 }, (_, n) => `gone-${n}`);
	const [{ id }] = await loadCards(await send(makeCards(5), null, { ...SETTINGS, withdrawn }));
	expect(await growthOf(() => edit('DELETE', id))).toBeLessThan(EDIT_LIMIT);
	await site.cleanUpAfter(2);
	expect((await current()).settings.withdrawn).toEqual([...withdrawn, id]);
});

it('tells History the space used, and frees it with the revisions', async () => {
	const alone = await growthOf(() => send(makeCards(500, 1)));
	await send(makeCards(500, 2), (await current()).revision);
	const used = async () => (await site.rest('GET', `${GAME}/revisions`)).body.bytes;
	const both = await stored();
	await site.publish('other', [[card('a', 'Another game. '.repeat(2_000))]]);
	// Hashes and numbers make up the rest.
	expect((await used()) / both).toBeCloseTo(0.98, 1);

	await site.rest('DELETE', `${API}/other`);
	await site.keep('game', 1);
	await site.cleanUpAfter(31);
	expect((await stored()) / alone).toBeCloseTo(1, 1);
	expect(await loadCards(await current())).toHaveLength(500);
});

it('keeps the pieces of a chunk that is waiting for its revision', async () => {
	const rows = [...'abc'].map((id) => card(id, id.repeat(3_000)));
	const body = await site.prepare('game', [rows]);
	await site.sql('UPDATE kb_pieces SET touched = 1');
	await site.cleanUpAfter(0);
	expect((await getJson((await site.commit('game', body)).body.cardsUrl)).chunks).toEqual([rows]);
});

it('shrinks the chunks that an earlier version stored whole', async () => {
	const first = await send(makeCards(1_000));
	const cards = await loadCards(first);
	const asReleased = () =>
		site.php(`$kb = $wpdb->prefix . 'kingdom_builder_';
			foreach ( $wpdb->get_col( "SELECT hash FROM {$kb}chunks" ) as $hash ) {
				$body = base64_encode( KingdomBuilder\\Storage\\Chunks::get( $hash ) );
				$wpdb->update( "{$kb}chunks", compact( 'body' ), compact( 'hash' ) );
			}
			$wpdb->query( "UPDATE {$kb}revisions SET marks = NULL" );
			$wpdb->query( "DELETE FROM {$kb}pieces" );`);
	await asReleased();
	const change = (n) => edit('PATCH', cards[500].id, { text: `Text ${n}` });
	expect(await growthOf(() => change(0))).toBeLessThan(EDIT_LIMIT);

	for (const n of [1, 2, 3]) await change(n);
	const shared = await stored();
	await asReleased();
	expect(await stored()).toBeGreaterThan(shared + 100_000);
	await site.cleanUpAfter(0);
	expect(await stored()).toBe(shared);
	expect(await loadCards(first)).toEqual(cards);
});

it('says what to do if pieces are missing', async () => {
	await send(makeCards(100));
	await site.sql('DELETE FROM kb_pieces');
	const { status, body } = await site.rest('GET', `${GAME}/cards`);
	expect([status, body.message]).toEqual([503, expect.stringContaining('copy all the tables')]);
});
