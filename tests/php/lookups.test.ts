import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { phpLiteral } from '../support/site.ts';
import { API, card, getText, useSite } from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const IDS = Array.from({ length: 20 }, (_, n) => `c${n}`);
const CHUNKS = [IDS.slice(0, 5), IDS.slice(5, 15), IDS.slice(15)].map((ids) =>
	ids.map((id) => card(id, 'Secret words')),
);
const army = (id, database = 'game') =>
	`<!-- wp:kingdom-builder/army ${JSON.stringify({
		database,
		share: 'game.1.abc',
		entries: [id, 'gone'].map((each) => ({ id: each, name: 'Old', quantity: 1 })),
	})} /-->`;
const LINK = '[kingdom_builder_card database="game"]Card c1[/kingdom_builder_card]';

describe('queries', () => {
	const COUNT = `$ours = $chunks = 0;
		add_action( 'wp', 'wp_scripts' );
		add_filter( 'query', function ( $sql ) {
			$GLOBALS['ours'] += (int) ( false !== strpos( wp_debug_backtrace_summary(), 'KingdomBuilder' ) );
			$GLOBALS['chunks'] += preg_match( '/SELECT body .*_chunks/', $sql );
			return $sql;
		} );
		add_action( 'shutdown', fn() => did_action( 'template_redirect' ) && print "queries: {$GLOBALS['ours']}, {$GLOBALS['chunks']}.", 99 );`;

	async function visit(address) {
		const html = await getText(address);
		const [, ours, chunks] = /queries: (\d+), (\d+)\./.exec(html);
		const cards = [...html.matchAll(/data-card="(\w+)"/g)].map(([, id]) => id);
		return { ours: +ours, chunks: +chunks, cards };
	}
	beforeEach(() => site.customize(COUNT));
	// After the posts, since saving one draws it.
	const publish = () => site.publish('game', CHUNKS);

	it('are no more for twenty armies than for one', async () => {
		await site.createPage('[kingdom_builder]');
		const [one, many] = [
			await site.createPage(army('c0')),
			await site.createPage(IDS.map((id) => army(id)).join('')),
		];
		await publish();
		expect(await visit(many)).toMatchObject({ chunks: 3, cards: IDS });
		await visit(one);
		expect(await visit(many)).toEqual({ ours: (await visit(one)).ours, chunks: 0, cards: IDS });
	});

	it('read the cards once for armies in groups and patterns, and for a list of posts', async () => {
		const post = async (type, content) =>
			(await site.rest('POST', `/wp/v2/${type}`, { title: 'T', content, status: 'publish' })).body;
		const pattern = await post('blocks', army('c2') + army('c3', ''));
		const again = `<!-- wp:block {"ref":${pattern.id}} /-->`;
		await site.rest('POST', `/wp/v2/blocks/${pattern.id}`, {
			content: pattern.content.raw + again,
		});
		await post('posts', `<!-- wp:group --><div>${army('c1')}</div><!-- /wp:group -->${again}`);
		await post('posts', army('c19'));
		await publish();
		await site.useTheme('narrow-classic');
		const { chunks, cards } = await visit(`${site.url}/?s=T&post_type=post`);
		expect([chunks, cards.toSorted()]).toEqual([3, ['c1', 'c19', 'c2', 'c3']]);
	});

	it('are made once for all pages, for an army outside their content', async () => {
		await publish();
		site.customize(
			`${COUNT} add_action( 'wp_footer', fn() => print do_blocks( ${phpLiteral(army('c7'))} ) );`,
		);
		expect(await visit(await site.createPage('A'))).toMatchObject({ chunks: 3, cards: ['c7'] });
		expect(await visit(await site.createPage('B'))).toMatchObject({ chunks: 0, cards: ['c7'] });
	});
});

describe.each([false, true])('copies of cards, with a persistent object cache: %s', (isCached) => {
	const PLUGIN = `'kingdom-builder/plugin.php'`;
	/** WordPress's own cache, kept in a file from one request to the next. */
	const PERSIST = `<?php $file = WP_CONTENT_DIR . '/cache.ser';
		is_file( $file ) && $GLOBALS['wp_object_cache']->cache = unserialize( file_get_contents( $file ) );
		add_action( 'shutdown', fn() => file_put_contents( $file, serialize( $GLOBALS['wp_object_cache']->cache ), LOCK_EX ), 999 );`;

	/** How many options and cached values hold a card, plainly or in base64. */
	const copies = async () =>
		+(await site.php(`$values = array_merge( $wpdb->get_col( "SELECT option_value FROM $wpdb->options" ),
				array_map( 'serialize', array_diff_key( $GLOBALS['wp_object_cache']->cache, array( 'posts' => 0 ) ) ) );
			$plain = fn( $value ) => preg_replace_callback( '~[\\w+/]{20,}~', fn( $found ) => base64_decode( $found[0] ), "$value" );
			echo count( preg_grep( '/Secret words|"Card c1"/', array_map( $plain, $values ) ) );`));

	let revision;
	beforeEach(async () => {
		if (isCached) {
			site.write('object-cache.php', `<?php require ABSPATH . WPINC . '/cache.php';`);
			site.write('mu-plugins/persist.php', PERSIST);
		}
		({ revision } = await site.publish('game', CHUNKS));
		for (const content of [army('c1'), LINK]) await getText(await site.createPage(content));
		expect(await copies()).toBeGreaterThan(0);
	});
	afterEach(() => ['object-cache.php', 'mu-plugins/persist.php', 'cache.ser'].forEach(site.remove));

	const keepAsReleased = () =>
		site.php(`foreach ( array( 'cards_' . md5( 'game c1' ), 'links_1_game' ) as $name ) {
			set_transient( "kingdom_builder_$name", array( 'payload' => base64_encode( 'Secret words of a card' ) ), 600 );
		}`);

	it('go with their revision', async () => {
		await site.publish('game', [[card('other')]], { base: revision });
		expect(await copies()).toBe(0);
	});

	it('go with their database', async () => {
		if (!isCached) await keepAsReleased();
		await site.rest('DELETE', `${API}/game`);
		expect(await copies()).toBe(0);
	});

	it('are not left by a view that began before the deletion', async () => {
		await site.stage(`do_blocks( ${phpLiteral(army('c2'))} );
			before_query( '/^INSERT.*options/', fn() => call( 'DELETE', '/game' ) );`);
		expect([await site.live('game'), await copies()]).toEqual([undefined, 0]);
	});

	it('go with the plugin', async () => {
		await keepAsReleased();
		await site.php(`update_option( 'kingdom_builder_delete_on_uninstall', true );
			deactivate_plugins( ${PLUGIN} );`);
		await site.php(`uninstall_plugin( ${PLUGIN} );`);
		const left = await copies();
		await site.php(`activate_plugin( ${PLUGIN} );`);
		expect(left).toBe(0);
	});
});
