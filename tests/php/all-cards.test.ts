import { beforeEach, expect, it } from 'vitest';
import { API, AWKWARD, card, expectRefusal, useSite } from './support.ts';

const site = useSite();
const ALL = `${API}/game/all-cards`;
const read = (route, headers) => site.rest('GET', route, undefined, { as: 'anonymous', headers });
const object = ([id, name, gold, text, tags]) => ({ id, name, gold, text, tags });
const ROWS = Array.from({ length: 150 }, (_, n) => card(`c${n}`, AWKWARD[n % AWKWARD.length]));
const publish = () => site.publish('game', [ROWS.slice(0, 70), ROWS.slice(70)]);

beforeEach(() => site.empty());

it('gives every card as an object, as a read of that card does', async () => {
	await publish();
	await site.rest('PATCH', `${API}/game/cards/c0`, { name: 'Card b' });
	const { status, headers, body } = await read(ALL, { Origin: site.url });
	const renamed = { ...object(ROWS[0]), name: 'Card b', _aliases: ['Card c0'] };
	expect([status, body]).toEqual([200, ROWS.map(object).with(0, renamed)]);
	expect(headers.get('X-WP-Total')).toBe('150');
	expect(headers.get('Access-Control-Allow-Origin')).toBe(site.url);
	expect((await read(`${ALL}?_fields=id&named=c7`)).body).toEqual([{ id: 'c7' }]);
	expect((await read(`${ALL}?search=absent`)).body).toEqual([]);
	expect((await site.rest('HEAD', ALL)).headers.get('X-WP-Total')).toBe('150');
});

it('answers 304 without reading a card until one changes, and a named revision for good', async () => {
	const { revision } = await publish();
	const { headers } = await read(ALL);
	expect(headers.get('Cache-Control')).toBe('no-cache');
	const known = { 'If-None-Match': headers.get('ETag') };
	site.customize(`add_filter( 'query', function ( $sql ) {
		strpos( $sql, 'kingdom_builder_chunks' ) && error_log( 'Read a chunk' );
		return $sql;
	} );`);
	expect(await read(`${ALL}?_fields=id`, known)).toMatchObject({ status: 304, body: '' });
	site.remove('mu-plugins/customize.php');

	await site.rest('DELETE', `${API}/game/cards/c0`);
	expect((await read(ALL, known)).body).toHaveLength(149);
	const named = await read(`${ALL}?revision=${revision}`);
	expect(named.body).toHaveLength(150);
	expect(named.headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
});

it('explains a bad request, and sends no part of a list that it cannot finish', async () => {
	await publish();
	expectRefusal(await read(`${API}/absent/all-cards`), 404, 'not_found');
	expectRefusal(await read(`${ALL}?revision=old`), 404, 'not_found', '“revision”');
	expectRefusal(await read(`${ALL}?filter[cost]=1`), 400, 'invalid_filter');
	expect((await read(`${ALL}?_envelope`)).body.body.message).toContain('“_envelope”');
	await site.sql('DELETE FROM kb_chunks WHERE cards = 80');
	const broken = await read(ALL);
	expectRefusal(broken, 400, 'missing_chunk');
	expect(broken.headers.get('ETag')).toBeNull();
});

it('sends 30,000 cards in far less memory than they fill, past a plugin’s buffer', async ({
	skip,
}) => {
	skip(site.kind !== 'native', 'the limits are those of a native host');
	const text = 'Strikes first. '.repeat(28);
	const chunks = Array.from({ length: 60 }, (_, chunk) =>
		Array.from({ length: 500 }, (__, n) => card(`c${chunk * 500 + n}`, text)),
	);
	await site.publish('game', chunks);
	site.customize(`ob_start();
		add_filter( 'rest_pre_dispatch', function ( $result ) {
			$before = memory_get_usage();
			register_shutdown_function( function () use ( $before ) {
				if ( memory_get_peak_usage() - $before > 5e6 ) {
					error_log( 'Grew by ' . ( memory_get_peak_usage() - $before ) );
				}
			} );
			return $result;
		} );`);
	const { body, headers } = await read(ALL);
	expect(JSON.stringify(body) === JSON.stringify(chunks.flat().map(object))).toBe(true);
	expect(Number(headers.get('Content-Length'))).toBeGreaterThan(14e6);
});
