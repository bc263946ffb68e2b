import { beforeEach, describe, expect, it } from 'vitest';
import { readCards } from '../../blocks/shared/view/read-cards.ts';
import { fold } from '../../core/cards/fold.ts';
import { toDatabase } from '../../core/cards/rows.ts';
import { giveNewIds } from '../../core/intake/ids.ts';
import { loadCards } from '../../core/publish/index.ts';
import { exportCsv } from '../../core/revise/index.ts';
import { upload } from '../../core/revise/testing/upload.ts';
import short from '../fixtures/short-rows-v1.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { expectFilterCases } from './filter-cases.ts';
import {
	API,
	AWKWARD,
	card,
	expectRefusal,
	getJson,
	readBuilder,
	SETTINGS,
	useSite,
} from './support.ts';
import { withoutIntl } from './without-intl.ts';

const env = withoutIntl();
const site = useSite({ env });
const GAME = `${API}/game`;
const CARDS = `${GAME}/cards`;
const CHUNKS = ['abc', 'def', 'g'].map((ids) => [...ids].map((id) => card(id)));
const A = { id: 'a', name: 'Card a', gold: 1, text: null, tags: null };

const read = (route, headers) => site.rest('GET', route, undefined, { as: 'anonymous', headers });
const ids = async (query = '') =>
	(await read(`${CARDS}?${query}`)).body.map(({ id }) => id).join(' ');
const tagOf = async (route) => (await read(route)).headers.get('ETag');
const patch = (id, values, headers) => site.rest('PATCH', `${CARDS}/${id}`, values, { headers });
const history = async () => (await site.rest('GET', `${GAME}/revisions`)).body;

let first;
beforeEach(async () => {
	await site.empty();
	first = await site.publish('game', CHUNKS);
});

describe('reading', () => {
	it.runIf(env)('is tested on a site without intl', async () => {
		expect(await site.php(`var_export( extension_loaded( 'intl' ) );`)).toBe('false');
	});

	it('filters as the builder does', () => expectFilterCases(site));

	it('folds every letter as the builder does, whole or typed in parts', async () => {
		const letters = Array.from({ length: 0xd800 - 0x20 }, (_, n) => String.fromCharCode(n + 0x20));
		const texts = letters.flatMap((letter) => [`a${letter}b`, letter.normalize('NFD')]);
		site.write('texts.json', JSON.stringify(texts));
		const folded = JSON.parse(
			await site.php(`$texts = json_decode( file_get_contents( WP_CONTENT_DIR . '/texts.json' ) );
				echo json_encode( array_map( 'KingdomBuilder\\Cards\\Fold::text', $texts ) );`),
		);
		expect(texts.filter((text, n) => folded[n] !== fold(text))).toEqual([]);
	});

	it.each(['', '&filter[gold]=1'])('pages across chunks, with the query "%s"', async (query) => {
		const { body, headers } = await read(`${CARDS}?per_page=2&page=2&_fields=id,gold${query}`);
		expect(body).toEqual([
			{ id: 'c', gold: 1 },
			{ id: 'd', gold: 1 },
		]);
		expect([headers.get('X-WP-Total'), headers.get('X-WP-TotalPages')]).toEqual(['7', '4']);
		expect(headers.get('Link')).toMatch(/&page=1&.*rel="prev".*&page=3&.*rel="next"/);
		expect(await ids(`per_page=2&page=4${query}`)).toBe('g');
		expect(await ids(`per_page=2&page=5${query}`)).toBe('');
	});

	it('finds a card by its whole name, a former name or its id', async () => {
		await patch('a', { name: 'Ogre’s Élan' });
		await patch('b', { name: '???' });
		await patch('c', { name: 'Ogre’s Élan 2' });
		const names = ['Ogres-Elan', 'card_A', 'D', '???', '!', 'Ogre'];
		const found = await Promise.all(names.map((name) => ids(`named=${encodeURIComponent(name)}`)));
		expect(found).toEqual(['a', 'a', 'd', 'b', '', '']);
	});

	it('answers 304 until what was read changes', async () => {
		const routes = [API, GAME, `${CARDS}?_fields=id`, `${CARDS}/a`, `${CARDS}/b`];
		const tags = await Promise.all(routes.map(tagOf));
		const again = () =>
			Promise.all(
				routes.map(
					async (route, n) => (await read(route, { 'If-None-Match': `W/${tags[n]}` })).status,
				),
			);
		expect(await again()).toEqual([304, 304, 304, 304, 304]);
		await patch('a', { gold: 2 });
		expect(await again()).toEqual([200, 200, 200, 200, 304]);
	});

	it('explains a bad request', async () => {
		expectRefusal(await read(`${API}/absent/cards`), 404, 'not_found');
		expectRefusal(await read(`${CARDS}/absent`), 404, 'card_not_found');
		expectRefusal(await read(`${CARDS}?filter[cost]=1`), 400, 'invalid_filter', 'name, gold');
		expectRefusal(await read(`${CARDS}?search=%E9`), 400, 'invalid_filter', 'UTF-8');
		expectRefusal(
			await read(`${CARDS}?filter[gold]=${'1,'.repeat(101)}`),
			400,
			'invalid_filter',
			'100',
		);
		for (const query of [
			'page=0',
			'per_page=101',
			'search[]=a',
			'filter=a',
			'filter[gold][][]=1',
		]) {
			const { status, body } = await read(`${CARDS}?${query}`);
			expect([query, status, body.code]).toEqual([query, 400, 'rest_invalid_param']);
		}
	});
});

describe('rows that stop short of the plugin’s own columns', () => {
	const publish = () => site.publish('short', short.chunks, { columns: short.columns });
	const render = (content) => site.php(`echo do_shortcode( do_blocks( ${phpLiteral(content)} ) );`);

	it('reach the builder, the API and articles whole', async () => {
		const { cardsUrl } = await publish();
		expect((await readCards(await fetch(cardsUrl))).cards).toEqual(short.cards);
		const { cards } = readBuilder(await render('[kingdom_builder database="short"]'));
		expect(toDatabase(cards).cards).toEqual(short.cards);
		expect((await read(`${API}/short/cards?named=grunt`)).body).toEqual([
			{ id: 'brute', name: 'Brute', gold: 2, text: null, tags: null, _aliases: ['Grunt'] },
		]);

		const link = await render('[kingdom_builder_card database="short" name="Archer"]');
		const address = /data-address="(.+?)"/.exec(link)[1].replaceAll('&#038;', '&');
		expect(toDatabase(await getJson(address)).cards).toEqual([short.cards[0]]);
		const army = { database: 'short', entries: [{ id: 'archer', name: 'Old', quantity: 1 }] };
		expect(await render(`<!-- wp:kingdom-builder/army ${JSON.stringify(army)} /-->`)).toContain(
			'Archer',
		);
	});

	it('come through an export, an update and a change of settings', async () => {
		const summary = await publish();
		const live = { settings: summary.settings, cards: await loadCards(summary) };
		const again = await upload(exportCsv(live.cards, live.settings), live);
		expect(again.difference).toMatchObject({ unchanged: 4 });
		const { cards, difference } = await upload('Name,Gold\nArcher,5', live, { mode: 'update' });
		expect(difference.changed).toMatchObject([{ cells: [{ key: 'gold', from: 3, to: 5 }] }]);
		expect(cards.find(({ id }) => id === 'brute')._aliases).toEqual(['Grunt']);

		const settings = { ...SETTINGS, budget: 9 };
		expect((await site.commit('short', { base: summary.revision, settings })).status).toBe(201);
		expect(await site.live('short')).toEqual(short.chunks);
	});
});

describe('writing', () => {
	it('stores only the chunk that changed, as a revision that can be rolled back', async () => {
		await patch('e', { gold: 9 });
		expect(await site.count('chunks')).toBe(4);
		const changed = CHUNKS[1].with(1, ['e', 'Card e', 9, null, null, ['gold']]);
		expect(await site.live('game')).toEqual(CHUNKS.with(1, changed));
		const [edit] = (await history()).revisions;
		expect(edit).toMatchObject({ note: 'Edited “Card e”: Gold', author: 'admin' });

		const rollBack = async (base, revision) =>
			(await site.rest('POST', `${GAME}/rollback`, { base, revision })).body.revision;
		const undone = await rollBack(edit.revision, first.revision);
		expect(await site.live('game')).toEqual(CHUNKS);
		await rollBack(undone, edit.revision);
		expect((await read(`${CARDS}/e`)).body.gold).toBe(9);
	});

	it('loses none of twenty writes at once', async () => {
		const names = Array.from({ length: 15 }, (_, n) => `New ${n}`);
		const answers = await Promise.all([
			patch('a', { gold: 5 }),
			patch('a', { text: 'Both' }),
			patch('b', { name: 'Zealot' }),
			site.rest('DELETE', `${CARDS}/c`),
			site.rest('DELETE', `${CARDS}/g`),
			...names.map((name) => site.rest('POST', CARDS, { name })),
		]);
		expect(answers.map(({ status }) => status)).toEqual([
			...Array(5).fill(200),
			...Array(15).fill(201),
		]);
		expect(await ids('per_page=100')).toBe(
			`a d e f ${names.map((_, n) => `new-${n}`).join(' ')} b`,
		);
		expect((await read(`${CARDS}/a`)).body).toEqual({ ...A, gold: 5, text: 'Both' });
		expect((await history()).total).toBe(21);
	});

	it('refuses a stale If-Match, and lets one of several with the same tag through', async () => {
		const [ofCard, ofGame] = [await tagOf(`${CARDS}/a`), await tagOf(GAME)];
		expect((await patch('b', { gold: 2 }, { 'If-Match': ofGame })).status).toBe(200);
		const headers = { 'If-Match': ofCard };
		const answers = await Promise.all([2, 3, 4].map((gold) => patch('a', { gold }, headers)));
		expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 412, 412]);

		expectRefusal(await site.rest('PUT', `${CARDS}/a`, A, { headers }), 412, 'stale');
		expectRefusal(await site.rest('DELETE', `${CARDS}/a`, undefined, { headers }), 412, 'stale');
		const old = { headers: { 'If-Match': ofGame } };
		expectRefusal(await site.rest('POST', CARDS, { name: 'New' }, old), 412, 'stale');
		expectRefusal(await site.rest('DELETE', GAME, undefined, old), 412, 'stale');
		const winner = answers.find(({ status }) => status === 200);
		expect(await tagOf(`${CARDS}/a`)).toBe(winner.headers.get('ETag'));
		expect((await history()).total).toBe(3);
	});

	it('reads values as an upload would, and keeps text exactly', async () => {
		await patch('b', { tags: ['Ranged'] });
		for (const [key, sent, stored] of [
			['gold', ' 0 ', 0],
			['gold', '1,5', 1.5],
			['gold', 'N', null],
			['gold', 'X', 'X'],
			['gold', '', null],
			['text', 'N\r\nb', 'N\nb'],
			['text', '007', '007'],
			['text', AWKWARD.join(), AWKWARD.join()],
			['tags', 'ranged, Elf,', ['Ranged', 'Elf']],
			['tags', ['a, b'], ['a, b']],
			['tags', [], null],
		]) {
			expect((await patch('a', { [key]: sent })).body[key]).toEqual(stored);
			expect((await read(`${CARDS}/a`)).body[key]).toEqual(stored);
		}
	});

	it('keeps the id and the name order through a rename, and makes no revision for no change', async () => {
		await patch('a', { name: 'Card ee' });
		expect(await ids()).toBe('b c d e a f g');
		const { body } = await patch('a', { name: 'card A' });
		expect(body).toEqual({ ...A, name: 'card A', _aliases: ['Card ee'] });
		expect((await site.rest('PUT', `${CARDS}/a`, body)).body).toEqual(body);
		expect([await ids(), (await history()).total]).toEqual(['a b c d e f g', 3]);
	});

	it.each([
		[
			'as it is published now',
			['Abe Cat "Dig" Eel', '“Xi” "Yak" "Zap"'],
			'Abe Bob Cat "Dig" Eel «Fox» “Xi” "Yak" "Zap"',
		],
		[
			'with quoted names first',
			['“Xi” "Yak" "Zap" Abe Cat', 'Eel'],
			'“Xi” "Yak" "Zap" Abe Bob Cat Eel «Fox»',
		],
	])('places a card without its quotation mark, in a database %s', async (_, chunks, expected) => {
		const row = (name) => [name.replace(/\W/g, ''), name, ...card('a').slice(2)];
		await site.publish(
			'one',
			chunks.map((names) => names.split(' ').map(row)),
		);
		for (const name of ['Bob', '«Fox»']) await site.rest('POST', `${API}/one/cards`, { name });
		const { body } = await read(`${API}/one/cards`);
		expect(body.map(({ name }) => name).join(' ')).toBe(expected);
	});

	it('splits a chunk that outgrows the limit, and fills a database that was emptied', async () => {
		site.limit({ chunkBytes: 100 });
		await site.rest('POST', CARDS, { name: 'Card bb' });
		expect((await site.live('game')).map((rows) => rows.length)).toEqual([2, 2, 3, 1]);

		await site.publish('one', [[card('a')]]);
		await site.rest('DELETE', `${API}/one/cards/a`);
		expect(await site.live('one')).toEqual([]);
		expect((await read(`${API}/one`)).body.settings.withdrawn).toEqual(['a']);
		await site.rest('POST', `${API}/one/cards`, A);
		expect((await read(`${API}/one/cards`)).body).toEqual([A]);
		expect((await read(`${API}/one`)).body.settings.withdrawn).toBeUndefined();
	});

	it('gives a new card the id that an upload would', async () => {
		const keys = SETTINGS.fields.map(({ key }) => key);
		const live = [];
		for (const name of ['Kaar’thul', 'Kaar’thul', '龍 🐉', 'Long '.repeat(20).trim(), '007']) {
			const values = { name, gold: live.length + 0.5, text: 'é/"', tags: ['x'] };
			const expected = { ...values };
			giveNewIds([expected], live, { idField: null, keys });
			live.push(expected);
			expect((await site.rest('POST', CARDS, values)).body).toEqual(expected);
		}
	});

	it('works a write out again when another gets in just before the swap', async () => {
		const send = (values) =>
			`call( 'PATCH', '/game/cards/a', ${phpLiteral(JSON.stringify(values))} )`;
		const output = await site.stage(`
			before_query( '/^UPDATE.{0,20}kingdom_builder_databases/', fn() => ${send({ text: 'Fast' })} );
			echo json_encode( ${send({ gold: 7 })}->get_data() );`);
		expect(JSON.parse(output)).toEqual({ ...A, gold: 7, text: 'Fast' });
	});

	it('refuses a bad card, and changes nothing', async () => {
		const settings = { ...SETTINGS, idField: 'text' };
		await site.commit('game', { base: first.revision, settings });
		await patch('b', { text: 'B1' });
		for (const [method, end, body, ...refusal] of [
			['POST', '', '', 400, 'invalid_json'],
			['POST', '', [], 400, 'invalid_request'],
			['POST', '', { id: 'a b', name: 'New' }, 400, 'invalid_request'],
			['POST', '', { gold: 1 }, 400, 'invalid_card', 'a name'],
			['POST', '', { id: 'a', name: 'New' }, 409, 'id_taken', '“Card a”'],
			['POST', '', { name: 'Card a', gold: '1' }, 409, 'card_exists'],
			['PUT', '/a', { gold: 1 }, 400, 'invalid_card', 'a name'],
			['PATCH', '/a', { text: 'B1' }, 409, 'id_taken', '“Card b”'],
			['PATCH', '/a', { id: 'z' }, 400, 'invalid_card', 'never changes'],
			['PATCH', '/a', { cost: 1 }, 400, 'invalid_card', '“cost”'],
			['PATCH', '/a', { gold: [1] }, 400, 'invalid_card', '“gold”'],
			['PATCH', '/a', { tags: [true] }, 400, 'invalid_card', '“tags”'],
			['PATCH', '/a', { _image: ['1', '/a.png'] }, 400, 'invalid_card', 'Images tab'],
			['PATCH', '/a', { text: 'é'.repeat(16_385) }, 400, 'invalid_card', '32768'],
			['PATCH', '/z', { gold: 1 }, 404, 'card_not_found'],
			['DELETE', '/z', undefined, 404, 'card_not_found'],
		]) {
			expectRefusal(await site.rest(method, CARDS + end, body), ...refusal);
		}
		site.limit({ cards: 7 });
		expectRefusal(await site.rest('POST', CARDS, { name: 'New' }), 413, 'too_many_cards');
		expect((await history()).total).toBe(3);
	});
});
