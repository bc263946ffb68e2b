import { createHash, randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { fetchSource } from '../../admin/shared/fetch-source.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { sheetAddress } from '../../extension/core/addresses.ts';
import { phpLiteral } from '../support/site.ts';
import {
	API,
	AWKWARD,
	card,
	expectRefusal,
	getText,
	readBuilder,
	SETTINGS,
	useSite,
} from './support.ts';

const site = useSite();

describe('fetching an address', () => {
	const FILE = 'https://cards.example/sets/First%20set.csv?v=2';
	const SHEETS = 'https://docs.google.com/spreadsheets';

	/** Answers every request, so none leaves PHP. Like WordPress, it streams and cuts off silently. */
	function mock({
		body = 'Name\nGrunt',
		status = 200,
		headers = {},
		error,
		streams = true,
		limit,
	} = {}) {
		site.write('mock/body', body);
		site.customize(`define( 'WP_TEMP_DIR', WP_CONTENT_DIR . '/mock/' );
			add_filter( 'kingdom_builder_limits', fn() => array( 'fileBytes' => ${limit ?? 'null'} ) );
			add_filter( 'pre_http_request', function ( $ignored, $args, $url ) {
				update_option( 'asked', array( $url, $args['reject_unsafe_urls'] ) );
				$mock = json_decode( ${phpLiteral(JSON.stringify({ status, headers, error, streams }))}, true );
				$from = WP_TEMP_DIR . 'body';
				if ( $mock['streams'] ) {
					stream_copy_to_stream( fopen( $from, 'r' ), fopen( $args['filename'], 'w' ), $args['limit_response_size'] );
				}
				return isset( $mock['error'] ) ? new WP_Error( ...$mock['error'] ) : array(
					'headers'  => $mock['headers'],
					'body'     => $mock['streams'] ? '' : file_get_contents( $from ),
					'response' => array( 'code' => $mock['status'] ),
				);
			}, 10, 3 );
			add_action( 'init', function () {
				ob_start();
				register_shutdown_function( fn() => memory_get_peak_usage() > 60e6 && error_log( 'Held the file' ) );
			} );`);
	}
	const send = (url) => site.rest('POST', '/kingdom-builder/v1/fetch', { url });
	const fetchFile = (url) =>
		fetchSource(
			async (method, route, body) =>
				(await site.rest(method, `/kingdom-builder/v1${route}`, body)).body,
			url,
		);
	const asked = async () =>
		JSON.parse(await site.php(`echo json_encode( get_option( 'asked' ) );`));
	const leftovers = () =>
		readdirSync(join(site.dir, 'wp-content/mock')).filter((name) => name !== 'body');

	it('gives every byte of a file at the limit, and refuses one more', async ({ skip }) => {
		skip(site.kind !== 'native', 'the limits are those of a native host');
		const body = randomBytes(LIMITS.fileBytes);
		const hash = (bytes) => createHash('sha1').update(bytes).digest('hex');
		mock({ body });
		expect(hash((await fetchFile(FILE)).bytes)).toBe(hash(body));
		mock({ body: Buffer.concat([body, Buffer.from('.')]) });
		expectRefusal(await send(FILE), 422, 'file_too_large', '50 MB');
		await expect.poll(leftovers).toEqual([]);
	});

	it.each([
		[{}, 'First set.csv'],
		[{ streams: false }, 'First set.csv'],
		[{ body: '' }, 'First set.csv'],
		[{ body: '<b>Name</b>\n<html>', headers: { 'content-type': 'text/html' } }, 'First set.csv'],
		[{ headers: { 'content-length': '30', 'content-encoding': 'gzip' } }, 'First set.csv'],
		[{ headers: { 'content-disposition': 'attachment; filename="../a; b.xlsx"' } }, 'a; b.xlsx'],
		[{ headers: { 'content-disposition': ['inline', 'inline; filename=b.csv; size=1'] } }, 'b.csv'],
		[
			{
				headers: {
					'content-disposition': `a; filename="A.csv"; filename*=UTF-8''%C3%89%20%22.csv`,
				},
			},
			'É ".csv',
		],
		[{ headers: { 'content-disposition': `a; filename*=UTF-8''%E9.csv` } }, 'cards'],
	])('takes %j as “%s”', async (answer, name) => {
		mock(answer);
		const bytes = new TextEncoder().encode(answer.body ?? 'Name\nGrunt');
		expect(await fetchFile(FILE)).toEqual({ name, bytes });
	});

	it.each([
		[' https://cards.example/a b.csv#top\n', 'https://cards.example/a%20b.csv'],
		[
			'https://docs.google.com/a/club.example/spreadsheets/d/ID/edit#gid=3',
			`${SHEETS}/d/ID/export?format=csv&gid=3`,
		],
		[
			'https://cards.example/spreadsheets/d/ID/edit',
			'https://cards.example/spreadsheets/d/ID/edit',
		],
		...[
			['d/A-b_1', 'd/A-b_1/export?format=csv'],
			['d/ID/edit?usp=sharing', 'd/ID/export?format=csv'],
			['d/ID/edit#gid=0&range=A1', 'd/ID/export?format=csv&gid=0'],
			['u/1/d/ID/edit?gid=5#gid=7', 'd/ID/export?format=csv&gid=7'],
			['d/ID/htmlview?gid=5&resourcekey=0-k', 'd/ID/export?format=csv&gid=5&resourcekey=0-k'],
			['d/ID/export?format=xlsx', 'd/ID/export?format=xlsx'],
			['d/ID/export?format=pdf&range=A1:C9', 'd/ID/export?format=csv&range=A1%3AC9'],
			['d/ID/gviz/tq?tqx=out:csv&gid=5', 'd/ID/export?format=csv&gid=5'],
			['d/ID/gviz/tq?tqx=out:csv&sheet=Units', 'd/ID/gviz/tq?tqx=out:csv&sheet=Units'],
			['d/ID/gviz/tq?tqx=out:csv&range=A2:F#top', 'd/ID/gviz/tq?tqx=out:csv&range=A2:F'],
			['d/ID/gviz/tq?tqx=out:csv&sheet=Main 2', 'd/ID/gviz/tq?tqx=out:csv&sheet=Main%202'],
			['d/ID/edit?range=B2&resourcekey=0-k#gid=4', 'd/ID/export?format=csv&gid=4&resourcekey=0-k'],
			['d/ID/pubhtml?gid=2&range=A2:F', 'd/ID/pub?output=csv&gid=2&single=true&range=A2%3AF'],
			['d/e/2PACX-1/pubhtml', 'd/e/2PACX-1/pub?output=csv'],
			['d/e/2PACX-1/pubhtml#gid=9', 'd/e/2PACX-1/pub?output=csv&gid=9&single=true'],
			[
				'd/e/2PACX-1/pub?gid=0&single=true&output=tsv',
				'd/e/2PACX-1/pub?output=tsv&gid=0&single=true',
			],
		].map((pair) => pair.map((path) => `${SHEETS}/${path}`)),
	])('asks for %j safely, as %s, and so does the HUD', async (link, address) => {
		expect(sheetAddress(link)).toBe(address);
		mock();
		expect((await send(link)).status).toBe(200);
		expect(await asked()).toEqual([address, true]);
	});

	const TIMED_OUT = ['http_request_failed', 'cURL error 28: Operation timed out'];
	it.each([
		[{ status: 401 }, 'fetch_private', 'HTTP 401). Use a link that opens without logging in'],
		[{ status: 403, url: `${SHEETS}/d/ID` }, 'fetch_private', 'HTTP 403). In Google Sheets'],
		[{ status: 404 }, 'fetch_not_found', 'HTTP 404'],
		[{ status: 400, url: `${SHEETS}/d/ID` }, 'fetch_not_found', 'its tab'],
		[{ status: 206 }, 'fetch_failed', 'HTTP 206'],
		[{ status: 503 }, 'fetch_failed', 'HTTP 503'],
		[{ body: '<!DOCTYPE html><p>', url: `${SHEETS}/d/ID` }, 'fetch_sign_in', 'Publish to web'],
		[
			{ body: '\ufeff\n<!-- x -->\n<html lang="en"><input type="password">' },
			'fetch_sign_in',
			'sign-in',
		],
		[{ body: '<!doctype html><title>Our cards</title>' }, 'fetch_web_page', 'web page'],
		[{ headers: { 'content-length': '11' } }, 'fetch_incomplete', '10 of the file’s 11'],
		[{ error: TIMED_OUT }, 'fetch_timeout', '45 seconds'],
		[{ error: TIMED_OUT, limit: 9 }, 'file_too_large', '9 B'],
		[{ streams: false, limit: 9 }, 'file_too_large', '9 B'],
		[
			{ error: ['http_request_failed', 'A valid URL was not provided.'] },
			'address_refused',
			'public',
		],
		[{ error: ['http_request_not_executed', 'Blocked'] }, 'address_refused', 'WP_ACCESSIBLE_HOSTS'],
		[{ error: ['http_request_failed', 'cURL error 18: 5% read'] }, 'fetch_failed', '18: 5% read'],
		...['', 'cards.csv', 'ftp://cards.example/a', 'https://', 'https://cards.example/\na'].map(
			(url) => [{ url }, 'invalid_address', 'https://'],
		),
	])('refuses %j as %s', async ({ url = FILE, ...answer }, code, words) => {
		mock(answer);
		expectRefusal(await send(url), 422, code, words);
		await expect.poll(leftovers).toEqual([]);
	});
});

describe('a recipe', () => {
	const ROUTE = `${API}/read/recipe`;
	const get = async () => (await site.rest('GET', ROUTE)).body;
	const put = (recipe) => site.rest('PUT', ROUTE, { recipe });

	it('is kept exactly, within its limit, for as long as its database', async () => {
		expect(await get()).toEqual({ recipe: null });
		expectRefusal(await put({}), 404, 'not_found');
		const { revision } = await site.publish('read', [[card('a')]]);
		const full = { texts: AWKWARD, object: {}, list: [], 0: '7', '': 7.5 };
		for (const recipe of [{}, null, full, full]) {
			expect([(await put(recipe)).body, await get()]).toEqual([{ recipe }, { recipe }]);
		}
		for (const bad of [[], 'x', undefined]) expectRefusal(await put(bad), 400, 'invalid_request');
		expectRefusal(await site.rest('PUT', ROUTE, '{"recipe":{"a":1e999}}'), 400, 'invalid_request');
		expectRefusal(await put({ a: 'x'.repeat(LIMITS.recipeBytes) }), 413, 'recipe_too_large');
		await site.publish('read', [[card('b')]], { base: revision });
		expect(await get()).toEqual({ recipe: full });

		await site.rest('DELETE', `${API}/read`);
		await site.publish('read', [[card('a')]]);
		expect(await get()).toEqual({ recipe: null });
	});
});

describe('creating a page', () => {
	const create = (options) => site.rest('POST', `${API}/7/page`, undefined, options);
	const find = async (slug) => (await site.rest('GET', `${API}/${slug}/page`)).body.page;
	const trashPages = () =>
		site.php(`foreach ( get_pages() as $page ) { wp_trash_post( $page->ID ); }`);
	async function template() {
		await trashPages();
		return site.php(`echo get_page_template_slug( ${(await create()).body.id} );`);
	}
	beforeAll(async () => {
		await site.publish('first', [[card('other')]]);
		await site.publish('7', [[card('a')]], { settings: { ...SETTINGS, title: '<b>A</b> & \\B' } });
	});

	it('publishes that database at full width, with its title as text', async () => {
		const { status, body } = await create();
		expect([status, body.editLink]).toEqual([
			201,
			`${site.url}/wp-admin/post.php?post=${body.id}&action=edit`,
		]);
		const html = await getText(body.link);
		const { classes, names } = readBuilder(html);
		expect([classes.includes('alignfull'), names]).toEqual([true, ['Card a']]);
		expect(html).toMatch(/<title>&lt;b&gt;A&lt;\/b&gt; &(amp|#038); \\B /);
		expectRefusal(await site.rest('POST', `${API}/absent/page`), 404, 'not_found');
	});

	it('gives a spell list a spellbook, even if a builder shows it', async () => {
		await site.publish('spells', [[card('a')]], {
			settings: { ...SETTINGS, purpose: 'reference' },
		});
		await site.createPage('[kingdom_builder database="spells"]');
		expect(await find('spells')).toBeNull();
		const { body } = await site.rest('POST', `${API}/spells/page`);
		expect(await getText(body.link)).toContain('<kb-spellbook>');
		expect(await site.rest('POST', `${API}/spells/page`)).toMatchObject({ status: 200, body });
		expect(await find('spells')).toEqual(body);
	});

	it('points to the published page that shows a database, however it was made', async () => {
		await trashPages();
		expect(await find('7')).toBeNull();
		const { body } = await create();
		expect(await create()).toMatchObject({ status: 200, body });
		expect([await find('7'), await find('first')]).toEqual([body, null]);

		await trashPages();
		await site.createPage('Kingdom Builder: [[kingdom_builder database="7"]]');
		await site.createPage('[kingdom_builder database="77"]');
		expect(await find('7')).toBeNull();
		const typed = await site.createPage('[kingdom_builder database=7]');
		expect((await find('7')).link).toBe(typed);
		const nested = await site.createPage(
			'<!-- wp:group --><div><!-- wp:kingdom-builder/builder /--></div><!-- /wp:group -->',
		);
		const { database } = (await site.rest('GET', API)).body.find(({ isDefault }) => isDefault);
		expect((await find(database)).link).toBe(nested);
	});

	it('needs the right to publish pages too', async () => {
		site.customize(`add_filter( 'kingdom_builder_capability', fn() => 'read' );`);
		expectRefusal(await create({ as: 'subscriber' }), 403, 'forbidden', 'publish pages');
	});

	it('takes the roomiest template that the theme has', async () => {
		await site.useTheme('twentytwentyfour');
		expect(await template()).toBe('page-no-title');
		// Its "wide" template puts the content in one of two columns.
		site.customize(
			`add_filter( 'theme_page_templates', fn( $all ) => array_diff_key( $all, array( 'page-no-title' => 1 ) ) );`,
		);
		expect(await template()).toBe('');

		await site.useTheme('narrow-classic');
		expect(await template()).toBe('');
		site.write('themes/narrow-classic/a.php', '<?php // Template Name: Worldwide news');
		site.write('themes/narrow-classic/b.php', '<?php // Template Name: Full Width');
		expect(await template()).toBe('b.php');
	});
});
