import { beforeAll, describe, expect, it } from 'vitest';
import { API, AWKWARD, card, getJson, getText, readBuilder, statusOf, useSite } from './support.ts';

const site = useSite({ subdirectory: true });

const ROWS = AWKWARD.map((text, n) => card(`${n}`, text).with(1, text));
const CHUNKS = [ROWS.slice(0, 4), ROWS.slice(4)];
const block = (attributes = {}) =>
	`<!-- wp:kingdom-builder/builder ${JSON.stringify(attributes)} /-->`;
const visit = async (content) => getText(await site.createPage(content));
const render = async (content) => readBuilder(await visit(content));

let manifest;
let cardsUrl;
beforeAll(async () => {
	const { isDefault, ...summary } = await site.publish('main', CHUNKS);
	({ cardsUrl, ...manifest } = summary);
	expect(isDefault).toBe(true);
});

describe('the public addresses', () => {
	it.each(['GET', 'POST'])('names the current revision to a %s, uncached', async (method) => {
		for (const slug of ['main', '']) {
			const response = await fetch(site.currentUrl(slug), { method });
			expect(response.headers.get('Cache-Control')).toBe('no-store');
			const { revision } = manifest;
			expect(await response.json()).toEqual({ database: 'main', revision, cardsUrl });
		}
	});

	it('sends a chunk a line, to be cached for good', async () => {
		const response = await fetch(cardsUrl);
		expect((await response.text()).split('\n')).toEqual([
			`{"manifest":${JSON.stringify(manifest)},"chunks":[`,
			`${JSON.stringify(CHUNKS[0])},`,
			JSON.stringify(CHUNKS[1]),
			']}',
		]);
		expect(Object.fromEntries(response.headers)).toMatchObject({
			'cache-control': 'public, max-age=31536000, immutable',
			'content-type': 'application/json; charset=utf-8',
			'x-content-type-options': 'nosniff',
		});
		const etag = response.headers.get('ETag');
		const ask = async (tag) => await statusOf(cardsUrl, { headers: { 'If-None-Match': tag } });
		expect([await ask(etag), await ask(`W/${etag}`), await ask('"x"')]).toEqual([304, 304, 200]);
	});

	it('says that there is no such database without an error, and uncached', async () => {
		for (const url of [
			site.currentUrl('absent'),
			site.currentUrl('MAIN'),
			`${site.url}/?kingdom_builder=current&database[]=main`,
		]) {
			const answer = await fetch(url);
			expect([answer.status, answer.headers.get('Cache-Control')]).toEqual([200, 'no-store']);
			expect(await answer.json()).toEqual({ database: null, revision: null, cardsUrl: null });
		}
	});

	it('answers 404, uncached, for a revision that it does not have', async () => {
		await site.publish('other', [[card('a')]]);
		for (const url of [
			site.cardsUrl('main', ''),
			site.cardsUrl('main', '0'.repeat(32)),
			site.cardsUrl('other', manifest.revision),
		]) {
			const { status, headers } = await fetch(url);
			expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
		}
	});

	it('works with REST closed, pretty permalinks, and a plugin that sets cookies and prints', async () => {
		site.customize(`
			add_filter( 'rest_authentication_errors', fn() => new WP_Error( 'closed', '', array( 'status' => 401 ) ) );
			add_filter( 'pre_option_permalink_structure', fn() => '/%postname%/' );
			setcookie( 'visit', '1' );
			ob_start( fn( $page ) => "$page<!-- cached -->" );
			echo 'stray';`);
		expect(await statusOf(`${site.url}/?rest_route=${API}`)).toBe(401);
		const response = await fetch((await getJson(site.currentUrl(''))).cardsUrl);
		expect([response.redirected, response.headers.getSetCookie()]).toEqual([false, []]);
		expect(await response.json()).toEqual({ manifest, chunks: CHUNKS });
	});
});

describe('the markup', () => {
	it.each([
		[block(), ' alignfull', ''],
		[block({ align: '', budget: 0, filters: [] }), '', 'budget="0" filters=""'],
		[
			block({ align: 'wide', className: 'a"b', budget: 2.5, filters: ['name', 'gold'] }),
			' alignwide a&quot;b',
			'budget="2.5" filters="name,gold"',
		],
		[block({ align: 'x', budget: -1, filters: ['a b', 'gold', 'gold'] }), '', 'filters="gold"'],
		[block({ database: [], budget: 'lots' }), ' alignfull', ''],
		['[kingdom_builder]', ' alignfull', ''],
		['[kingdom_builder database="" budget="" filters="" align="none"]', '', 'filters=""'],
		[
			'[kingdom_builder database="Main" budget="50" filters="Name, gold" align="wide"]',
			' alignwide',
			'budget="50" filters="name,gold"',
		],
		['[kingdom_builder budget="1e999" align="x"]', ' alignfull', ''],
	])('reads %s', async (content, classes, attributes) => {
		expect(await render(content)).toMatchObject({
			classes: `wp-block-kingdom-builder-builder${classes}`,
			attributes,
			cards: { manifest },
		});
	});

	it('has no cards for a database that is not there, but can find it later', async () => {
		const { site: part, cards, markup } = await render(block({ database: 'later' }));
		expect(part).toMatchObject({ cardsUrl: null, currentUrl: site.currentUrl('later') });
		expect([cards, markup.includes('<ul>')]).toEqual([undefined, false]);
	});

	it('holds only the first 100 cards of a large database', async () => {
		const rows = Array.from({ length: 400 }, (_, n) => card(`c${n}`, 'x'.repeat(700)));
		await site.publish('large', [rows.slice(0, 30), rows.slice(30, 300), rows.slice(300)]);
		const { cards, names, site: part } = await render(block({ database: 'large' }));
		expect([cards.manifest.count, cards.chunks.flat()]).toEqual([400, rows.slice(0, 100)]);
		expect(names).toEqual(rows.slice(0, 100).map((row) => row[1]));
		expect((await getJson(part.cardsUrl)).chunks.flat()).toEqual(rows);
	});

	it('holds fewer if even those would pass the limit', async () => {
		site.limit({ inlineBytes: 5000, plainNames: 1 });
		const rows = ['a', 'b', 'c'].map((id) => card(id, 'x'.repeat(2000)));
		await site.publish('wordy', [[...rows, card('d')]]);
		const { cards, names } = await render(block({ database: 'wordy' }));
		expect([cards.chunks, names]).toEqual([[rows.slice(0, 2)], ['Card a']]);
	});

	it('is previewed for an editor', async () => {
		const route = '/wp/v2/block-renderer/kingdom-builder/builder';
		const request = { context: 'edit', attributes: { filters: [], budget: 5 } };
		const { body } = await site.rest('POST', route, request, { as: 'editor' });
		expect(readBuilder(body.rendered).attributes).toBe('budget="5" filters=""');
	});

	it.each([
		['gettext', ['Army'], []],
		['gettext_kingdom-builder', ['Army'], []],
		['ngettext', [], ['%s card']],
		['ngettext_kingdom-builder', [], ['%s card']],
	])('carries what a %s filter rewords on an English site', async (filter, strings, plurals) => {
		site.customize(`add_filter( '${filter}',
			fn( $text ) => array( 'Army' => 'Deck', '%s cards' => '%s units' )[ $text ] ?? $text );`);
		const { translations } = (await render(block())).site;
		expect(Object.keys(translations.strings)).toEqual(strings);
		expect(Object.keys(translations.plurals)).toEqual(plurals);
	});

	it('carries only the translations that differ from English', async () => {
		await site.php(`require_once ABSPATH . WPINC . '/pomo/mo.php';
			$mo = new MO();
			$mo->set_header( 'Plural-Forms', 'nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;' );
			$mo->add_entry( array( 'singular' => 'Army', 'translations' => array( 'Armia' ) ) );
			$mo->add_entry( array( 'singular' => '%s card', 'plural' => '%s cards', 'translations' => array( 'karta', 'karty', 'kart' ) ) );
			wp_mkdir_p( WP_PLUGIN_DIR . '/kingdom-builder/languages' );
			$mo->export_to_file( WP_PLUGIN_DIR . '/kingdom-builder/languages/kingdom-builder-pl_PL_formal.mo' );`);
		site.customize(`add_filter( 'locale', fn() => 'pl_PL_formal' );`);
		const many = Object.fromEntries([0, 5, 11, 21, 100, 1e6].map((count) => [count, 'kart']));
		expect((await render(block())).site.translations).toEqual({
			locale: 'pl-PL',
			strings: { Army: 'Armia' },
			plurals: { '%s card': { ...many, 1: 'karta', 2: 'karty', 3: 'karty' } },
		});
	});
});

describe.each(['twentytwentyfour', 'narrow-classic'])('under the theme %s', (theme) => {
	beforeAll(() => site.useTheme(theme));
	const SCRIPT = /<script (?![^>]*module)(?=[^>]* defer)[^>]*\/build\/view\.js\?ver=v7"/g;
	const STYLE = /<link [^>]*\/build\/block\.css\?ver=/;
	// WordPress sets up its own scripts on every page, for whoever first asks for one.
	const COUNT_QUERIES = `$ours = 0;
		add_action( 'wp', 'wp_scripts' );
		add_filter( 'query', function ( $sql ) {
			$GLOBALS['ours'] += (int) ( false !== strpos( $sql . wp_debug_backtrace_summary(), 'KingdomBuilder' ) );
			return $sql;
		} );
		add_action( 'shutdown', fn() => print "queries: {$GLOBALS['ours']}.", 0 );`;

	it.each([block(), '[kingdom_builder]'])('gets %s past the content filters', async (content) => {
		const url = await site.createPage(content);
		site.customize(COUNT_QUERIES);
		const html = await getText(url);
		const builder = readBuilder(html);
		expect(builder.cards).toEqual({ manifest, chunks: CHUNKS });
		expect(builder.names).toEqual(AWKWARD);
		expect(builder.markup).toMatch(
			/^<div[^>]+>(<span [^>\n]+ hidden><\/span>){2}<kb-builder>(<span class="kb-first" hidden>(<[^<>\n]+>)+<\/span>)?(<script[^>]+>[\w+/=]+<\/script>){2}<ul>(<li>[\w &#;]+<\/li>)+<\/ul><\/kb-builder><\/div>$/,
		);
		expect(builder.site).toEqual({
			scope: '/blog/',
			currentUrl: site.currentUrl(''),
			cardsUrl,
			translations: { locale: 'en-US', strings: {}, plurals: {} },
		});
		expect(html.split('</head>')[0]).toMatch(STYLE);
		expect(html.match(SCRIPT)).toHaveLength(1);
		expect(html.split('</head>')[0]).toMatch(SCRIPT);
		expect(html.match(/(?<=id="kingdom_builder_build">)[^<]*/g)).toEqual([
			`${site.url}/wp-content/plugins/kingdom-builder/build/`,
		]);
		expect(html).toContain('queries: 1.');
	});

	// WordPress prints the footer's scripts at 20.
	it.each([5, 30])('styles and starts a builder that is drawn in the footer at %i', async (at) => {
		site.customize(
			`add_action( 'wp_footer', fn() => print do_shortcode( '[kingdom_builder]' ), ${at} );`,
		);
		const html = await visit('Nothing here.');
		expect(html.split('<kb-builder')[0]).toMatch(STYLE);
		expect(html.match(SCRIPT)).toHaveLength(1);
	});

	it('adds no asset and no query to other pages', async () => {
		const url = await site.createPage('Nothing here.');
		site.customize(COUNT_QUERIES);
		const html = await getText(url);
		expect(html).not.toMatch(/kingdom.builder|kb-test-style/i);
		expect(html).toContain('queries: 0.');
	});
});
