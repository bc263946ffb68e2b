import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { PRESETS } from '../../presets/index.ts';
import {
	API,
	AWKWARD,
	card,
	COLUMNS,
	expectRefusal,
	getText,
	SETTINGS,
	useSite,
} from './support.ts';

const site = useSite();

const sendChunk = (body) => site.rest('POST', `${API}/bad/chunks`, body);
const format = (key, draftedFrom) => ({ key, label: key.toUpperCase(), budget: 1, draftedFrom });
const LEADER = [{ field: 'tags', values: ['Hero'] }];

describe('databases', () => {
	it('lists them oldest first, and makes the demo the default only when it is alone', async () => {
		const defaults = async () =>
			(await site.rest('GET', API, undefined, { as: 'anonymous' })).body.map(
				({ database, isDefault }) => `${database} ${isDefault}`,
			);
		expect(await defaults()).toEqual([]);
		await site.publish('demo', [[card('a')]], { settings: { ...SETTINGS, demo: true } });
		expect(await defaults()).toEqual(['demo true']);
		await site.publish('zebra', [[card('a')]]);
		await site.publish('7', [[card('a')]]);
		expect(await defaults()).toEqual(['demo false', 'zebra true', '7 false']);

		expect((await site.rest('DELETE', `${API}/zebra`)).body).toEqual({ deleted: 'zebra' });
		expect(await defaults()).toEqual(['demo false', '7 false']);
		expectRefusal(await site.rest('GET', `${API}/zebra`), 404, 'not_found');
		expectRefusal(await site.rest('DELETE', `${API}/zebra`), 404, 'not_found');
	});

	it('answers a publish with the summary, and records who and why in private', async () => {
		const note = 'Season 2 🐉 \\';
		const summary = await site.publish('summary', [[card('a'), card('b')], [card('c')]], { note });
		expect(summary).toEqual({
			format: 1,
			database: 'summary',
			revision: expect.stringMatching(/^[0-9a-f]{32}$/),
			published: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
			count: 3,
			settings: SETTINGS,
			columns: COLUMNS,
			cardsUrl: site.cardsUrl('summary', summary.revision),
			isDefault: false,
		});
		expect((await site.rest('GET', `${API}/summary`)).body).toEqual(summary);
		const [row] = await site.sql(`SELECT * FROM kb_revisions WHERE token = '${summary.revision}'`);
		expect([+row.author, String(Buffer.from(row.note, 'base64'))]).toEqual([1, note]);
		expect(row.created * 1000).toBe(Date.parse(summary.published));
	});

	it('tells other plugins of a publish', async () => {
		site.customize(`add_action( 'kingdom_builder_published',
			fn( $slug, $token ) => update_option( 'heard', "$slug $token" ), 10, 2 );`);
		const { revision } = await site.publish('heard', [[card('a')]]);
		expect(await site.php(`echo get_option( 'heard' );`)).toBe(`heard ${revision}`);
	});

	it('keeps every value exactly', async () => {
		const texts = [...AWKWARD, 'a\r\nb\t\u0000\u2028 ', 'null', '{}', '[]', '1e3'];
		const golds = [0, 2.5, -1, 0.1 + 0.2, 1e21, 1e-7, 2 ** 53 - 1, 'X', '007', null];
		const rows = texts.map((text, n) => [`${n}`, text, [text], golds[n % 10], text, [text, '1']]);
		rows.push(['00', 'Last', null, null, null, null]);
		const settings = { ...SETTINGS, title: AWKWARD.join(), nullLabel: '0', budget: 0.5 };
		const columns = ['id', 'name', '_aliases', 'gold', 'text', 'tags'];
		expect((await site.publish('exact', [rows], { settings, columns })).settings).toEqual(settings);
		expect(await site.live('exact')).toEqual([rows]);
	});

	it('names a chunk by the hash of its compact JSON', async () => {
		const rows = [card('a', 'é/')];
		const hash = createHash('sha256').update(JSON.stringify(rows)).digest('hex');
		for (const indent of [0, 2]) {
			const { body } = await sendChunk(JSON.stringify({ rows }, null, indent));
			expect(body).toEqual({ hash, count: 1 });
		}
	});

	it('changes settings alone, if the cards still fit them', async () => {
		const first = await site.publish('retitled', [[card('a')]]);
		const settings = { ...SETTINGS, title: 'New' };
		const { body } = await site.commit('retitled', { base: first.revision, settings });
		expect([body.settings.title, body.count]).toEqual(['New', 1]);
		expect(await site.live('retitled')).toEqual([[card('a')]]);

		const fields = SETTINGS.fields.with(1, { key: 'gold', label: 'Gold', type: 'list' });
		const unfit = { base: body.revision, settings: { ...settings, costField: null, fields } };
		expectRefusal(await site.commit('retitled', unfit), 400, 'invalid_card', '“Gold”');
	});

	it.each(Object.entries(PRESETS))('takes the preset %s, with no cards', async (slug, settings) => {
		const columns = [...new Set(['id', 'name', ...settings.fields.map(({ key }) => key)])];
		await site.publish(slug, [], { settings, columns });
		expect(await site.live(slug)).toEqual([]);
	});
});

describe('guards', () => {
	const NAMESPACE = '/kingdom-builder/v1';
	let change, replaced;
	beforeAll(async () => {
		replaced = (await site.publish('guarded', [[card('z')]])).revision;
		const { revision } = await site.publish('guarded', [[card('a')]], {
			base: replaced,
			note: 'secret',
		});
		change = await site.prepare('guarded', [[card('b')]], { base: revision });
	});
	const writes = async (as) => [
		(await site.rest('POST', `${API}/guarded/chunks`, { rows: [card('c')] }, { as })).status,
		(await site.rest('POST', `${API}/guarded/revisions`, change, { as })).status,
		(await site.rest('DELETE', `${API}/guarded`, undefined, { as })).status,
	];

	const stored = () =>
		Promise.all(
			['databases', 'revisions', 'chunks']
				.map((table) => site.sql(`SELECT * FROM kb_${table}`))
				.concat(site.sql('SELECT ID FROM wp_posts')),
		);

	/** From WordPress's own index, so that a new route is held to this too. */
	async function endpoints() {
		const { routes } = (await site.rest('GET', NAMESPACE)).body;
		const values = { slug: 'guarded', revision: replaced, id: 'a' };
		return Object.entries(routes).flatMap(([pattern, { methods }]) => {
			const route = pattern.replace(/\(\?P<(\w+)>[^)]*\)/g, (_, name) => values[name] ?? '1');
			return methods.map((method) => [method, route]);
		});
	}

	it.each([
		['anonymous', 401],
		['subscriber', 403],
		['editor', 403],
	])('lets no %s write by any route, or read what is private', async (as, status) => {
		const before = await stored();
		const all = await endpoints();
		expect(all).toContainEqual(['DELETE', `${API}/guarded/revisions/${replaced}`]);
		const open = [];
		for (const [method, route] of all) {
			const answer = await site.rest(method, route, method === 'GET' ? undefined : change, { as });
			if (answer.status === 200) open.push(`${method} ${route}`);
			// A player's own routes need only a login, and are shut while their switches are off.
			else if (route.startsWith(`${NAMESPACE}/me/`))
				expect([401, 403, 404]).toContain(answer.status);
			else expectRefusal(answer, status, 'forbidden', 'not allowed to change the cards');
		}
		const reads = ['', '/cards', '/all-cards', '/cards/a', '/pages'].map(
			(end) => `${API}/guarded${end}`,
		);
		expect(open).toEqual([NAMESPACE, API, ...reads].map((route) => `GET ${route}`));

		const option = { kingdom_builder_delete_on_uninstall: true };
		expect((await site.rest('POST', '/wp/v2/settings', option, { as })).status).toBe(status);
		expect(await stored()).toEqual(before);
	});

	it('keeps the note, the author, the recipe and earlier tokens out of public answers', async () => {
		await site.rest('PUT', `${API}/guarded/recipe`, { recipe: { url: 'secret' } });
		const { body } = await site.rest('GET', `${API}/guarded`, undefined, { as: 'anonymous' });
		const texts = await Promise.all(
			[body.cardsUrl, site.currentUrl('guarded')].map((url) => getText(url)),
		);
		expect(JSON.stringify([body, texts])).not.toMatch(new RegExp(`secret|admin|${replaced}`));
	});

	it('follows the filtered capability', async () => {
		site.customize(`add_filter( 'kingdom_builder_capability', fn() => 'edit_pages' );`);
		expect(await writes('subscriber')).toEqual([403, 403, 403]);
		expect(await writes('editor')).toEqual([200, 201, 200]);
	});
});

describe('refusals', () => {
	it.each(['Upper', '-a', 'a_b', 'a'.repeat(61)])('refuses the slug %s', async (slug) => {
		const answer = await site.rest('POST', `${API}/${slug}/chunks`, { rows: [card('a')] });
		expectRefusal(answer, 400, 'invalid_slug');
	});

	it('refuses a body that is not JSON', async () => {
		expect((await sendChunk('{"rows":[')).body.code).toBe('rest_invalid_json');
		expect((await sendChunk('{"rows":[["a","\\ud800"]]}')).body.code).toBe('rest_invalid_json');
		expectRefusal(await sendChunk(''), 400, 'invalid_json');
	});

	it.each(['[]', '7', '{}', '{"rows":[]}', '{"rows":{"0":["a","A"]}}', '{"rows":"a,b"}'])(
		'refuses the chunk %s',
		async (json) => expectRefusal(await sendChunk(json), 400, 'invalid_request'),
	);

	it.each([
		['{"0":"a","1":"A"}', 'Row 1'],
		['[]', 'Row 1'],
		['[7,"A"]', 'Row 1'],
		['["a","A"],["b\\n","B"]', 'Row 2'],
		[`["${'a'.repeat(81)}","A"]`, 'Row 1'],
		['["a"]', 'no name'],
		['["a"," "]', 'no name'],
		['["a",7]', 'no name'],
		['["a","A"],["a","B"]', '“B” has the id “a”'],
		...['{}', 'true', '""', '[1]', '[["x"]]', '[null]', '1e999'].map((value) => [
			`["a","A",${value}]`,
			'column 3',
		]),
	])('refuses the rows %s', async (rows, words) => {
		expectRefusal(await sendChunk(`{"rows":[${rows}]}`), 400, 'invalid_card', words);
	});

	it.each([
		['a short row', [[['a', 'A', 1, null]]], '4 values for 5 columns'],
		['a list as a number', [[card('a').with(2, ['1'])]], '“Gold”'],
		['a number as text', [[card('a').with(3, 7)]], '“Text”'],
		['text as a list', [[card('a').with(4, 'x')]], '“Tags”'],
		['an empty list', [[card('a').with(4, [])]], '“Tags”'],
		['an id in two chunks', [[card('a')], [card('a', 'x')]], 'the id “a”'],
		['one chunk twice', [[card('a')], [card('a')]], 'the id “a”'],
	])('refuses %s', async (_, chunks, words) => {
		const answer = await site.commit('bad', await site.prepare('bad', chunks));
		expectRefusal(answer, 400, 'invalid_card', words);
	});

	it('refuses settings that are not valid', async () => {
		const body = await site.prepare('bad', [], { settings: { ...SETTINGS, format: 2 } });
		expectRefusal(await site.commit('bad', body), 400, 'invalid_settings', 'format');
	});

	it('takes every kind of rule, a chain of drafts and an image column', async () => {
		const settings = {
			...SETTINGS,
			imageField: 'tags',
			imageFolder: 'https://cdn.test/art/',
			formats: [format('a', 'b'), format('b', 'c'), format('c', null), format('d', 'b')],
			leader: LEADER,
			rules: [
				{ type: 'exactly', amount: 0, where: LEADER, formats: ['d'], exempt: ['gone'] },
				{ type: 'sum', field: 'gold', amount: 2.5, where: [] },
				{ type: 'match', field: 'tags', leaderField: 'name', where: [] },
			],
		};
		expect((await site.publish('ruled', [], { settings })).settings).toEqual(settings);
	});

	it.each(['', 'art/{name}:1.png', 'HTTPS://cdn.test:8/{name}', '//cdn.test/{id}'])(
		'takes the image address "%s"',
		(imagePattern) =>
			site.publish(`art-${imagePattern.length}`, [], { settings: { ...SETTINGS, imagePattern } }),
	);

	it.each([
		[{ columns: ['name', 'id', 'gold', 'text', 'tags'] }, 400, 'invalid_columns'],
		[{ columns: COLUMNS.slice(0, -1) }, 400, 'invalid_columns'],
		[{ columns: [...COLUMNS, 'gold'] }, 400, 'invalid_columns'],
		[{ columns: [...COLUMNS, 'name'] }, 400, 'invalid_columns'],
		[{ columns: undefined }, 400, 'invalid_request'],
		[{ columns: undefined, chunks: undefined }, 400, 'invalid_request'],
		[{ base: undefined }, 400, 'invalid_request'],
		[{ settings: [] }, 400, 'invalid_request'],
		[{ chunks: ['x'] }, 400, 'invalid_request'],
		[{ chunks: ['0'.repeat(64)] }, 400, 'missing_chunk'],
		[{ base: '0'.repeat(32) }, 409, 'conflict'],
	])('refuses a revision with %o', async (change, status, code) => {
		expectRefusal(await site.commit('bad', await site.prepare('bad', [], change)), status, code);
		expect(await site.live('bad')).toBeUndefined();
	});
});

describe('limits', () => {
	it('counts a cell in bytes', async () => {
		const full = 'é'.repeat(16_384);
		expect((await sendChunk({ rows: [card('a', full)] })).status).toBe(200);
		expectRefusal(await sendChunk({ rows: [card('a', `${full}.`)] }), 400, 'invalid_card', '32768');
	});

	it('lets only a single row exceed a chunk, and nothing exceed a request', async () => {
		const rows = [card('a').with(2, 1e-7), card('b')];
		site.limit({ chunkBytes: JSON.stringify(rows).length, requestBytes: 500 });
		expect((await sendChunk({ rows })).status).toBe(200);
		const longer = { rows: rows.with(1, card('b').with(2, 10)) };
		expectRefusal(await sendChunk(longer), 413, 'chunk_too_large');
		expect((await sendChunk({ rows: [card('a', 'x'.repeat(400))] })).status).toBe(200);
		const huge = { rows: [card('a', 'x'.repeat(500))] };
		expectRefusal(await sendChunk(huge), 413, 'request_too_large', '500');
	});

	it('does not count the plugin’s own columns against the limit', async () => {
		site.limit({ columns: 4 });
		const columns = [...COLUMNS, '_aliases', '_image', '_edited'];
		await site.publish('own', [[[...card('a'), ['Old'], ['7', '/a.png'], ['gold']]]], { columns });
	});

	it('holds cards and columns to filtered limits', async () => {
		const body = await site.prepare('limited', [[card('a'), card('b')], [card('c')]]);
		site.limit({ cards: 2 });
		expectRefusal(await site.commit('limited', body), 413, 'too_many_cards', 'limit is 2');
		site.limit({ columns: 3 });
		expectRefusal(await site.commit('limited', body), 400, 'invalid_settings', 'limit is 3');
		site.limit({ cards: 3, columns: 4, cellBytes: 'plenty' });
		expect((await site.commit('limited', body)).status).toBe(201);
	});
});
