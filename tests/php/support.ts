import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { FORGET_DATABASES, phpLiteral, startSite } from '../support/site.ts';

export { readBuilder } from '../support/markup.ts';

export const API = '/kingdom-builder/v1/databases';
export const DAY = 86_400;

export const SETTINGS = {
	format: 1,
	title: 'Skirmish',
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'gold', label: 'Gold', type: 'number', range: [1, 15] },
		{ key: 'text', label: 'Text', type: 'text' },
		{ key: 'tags', label: 'Tags', type: 'list', aliases: [] },
	],
	costField: 'gold',
	nullLabel: 'N',
	budget: 80,
	imagePattern: '/images/{name}.jpg',
};
export const COLUMNS = ['id', 'name', 'gold', 'text', 'tags'];

/** Text that SQL, JSON, HTML or a content filter might change. */
export const AWKWARD = [
	'</script><b>bold</b>',
	'[gallery] [caption]x[/caption] [kingdom_builder]',
	`"a" -- b... it's 2x4 & 6" (c) &amp;`,
	'smile :) 8O :mrgreen: ;-)',
	'Wordpress and Wordpress',
	'C:\\new\\\\ \\u0041 \\" %s %d %1$s 100% {chunks}',
	'🐉 Élan 龍',
	'007',
	'0',
	'https://example.com/a',
	'<!-- wp:latest-posts /--> ]]>',
];

export function expectRefusal({ status, body }, expectedStatus, code, words = '') {
	expect([status, body.code]).toEqual([expectedStatus, `kingdom_builder_${code}`]);
	expect(body.message).toContain(words);
}

export const card = (id, text = null) => [id, `Card ${id}`, 1, text, null];

/** Stands in for the build, so that these tests depend on PHP alone. */
const BUILD = {
	'block.css': '.kb-test-style {}',
	'army.css': '.kb-test-army {}',
	'admin.css': '',
	'admin-rtl.css': '',
	'editor.css': '',
	'strings/view.php': `<?php return array(
		'strings' => array( 'Army' => __( 'Army', 'kingdom-builder' ), 'Add' => __( 'Add', 'kingdom-builder' ) ),
		'plurals' => array(
			'%s card' => _n_noop( '%s card', '%s cards', 'kingdom-builder' ),
			'%s line' => _n_noop( '%s line', '%s lines', 'kingdom-builder' ),
		),
	);`,
};
for (const entry of ['view', 'article', 'editor', 'admin']) {
	BUILD[`${entry}.js`] = '';
	BUILD[`${entry}.asset.php`] =
		"<?php return array( 'dependencies' => array(), 'version' => 'v7' );";
}

/** Lets PHP call a route in the middle of another request, to stage a race. */
const CALL = `wp_set_current_user( 1 );
	function call( $method, $route, $json = '' ) {
		$request = new WP_REST_Request( $method, '${API}' . $route );
		$request->set_body( $json );
		return rest_do_request( $request );
	}
	function before_query( $pattern, $action ) {
		$hook = function ( $sql ) use ( $pattern, $action, &$hook ) {
			if ( preg_match( $pattern, $sql ) ) {
				remove_filter( 'query', $hook );
				$action( $sql );
			}
			return $sql;
		};
		add_filter( 'query', $hook );
	}`;

/** PHP that publishes `body`, for use within `site.stage`. */
export const publishInPhp = (slug, body) =>
	`call( 'POST', '/${slug}/revisions', ${phpLiteral(JSON.stringify(body))} )`;

/**
 * One site for a whole file, whose log must stay empty. KB_SITE=embedded runs the file on SQLite
 * where it would use MariaDB.
 */
export function useSite(options = {}) {
	const site = {
		write(path, text) {
			const file = join(site.dir, 'wp-content', path);
			mkdirSync(dirname(file), { recursive: true });
			writeFileSync(file, text);
		},
		remove: (path) => rmSync(join(site.dir, 'wp-content', path), { recursive: true, force: true }),
		/** Runs PHP in every request until the test ends. */
		customize: (code) => site.write('mu-plugins/customize.php', `<?php ${code}`),
		limit: (limits) =>
			site.customize(`add_filter( 'kingdom_builder_limits',
				fn() => json_decode( '${JSON.stringify(limits)}', true ) );`),
		/** Runs PHP as the administrator, with `call` and `before_query`. */
		stage: (code) => site.php(`${CALL} ${code}`),
		/** Runs SQL in which `kb_` starts the name of one of the plugin's tables. */
		async sql(query) {
			const named = `str_replace( 'kb_', $wpdb->prefix . 'kingdom_builder_', ${phpLiteral(query)} )`;
			return JSON.parse(await site.php(`echo json_encode( $wpdb->get_results( ${named} ) );`));
		},
		/** Uploads chunks, and returns the body that would publish them. */
		async prepare(slug, chunks, changes = {}) {
			const hashes = [];
			for (const rows of chunks) {
				const { status, body } = await site.rest('POST', `${API}/${slug}/chunks`, { rows });
				expect([status, body.message]).toEqual([200, undefined]);
				hashes.push(body.hash);
			}
			return { base: null, settings: SETTINGS, columns: COLUMNS, chunks: hashes, ...changes };
		},
		commit: (slug, body) => site.rest('POST', `${API}/${slug}/revisions`, body),
		async publish(slug, chunks, changes = {}) {
			const { status, body } = await site.commit(slug, await site.prepare(slug, chunks, changes));
			expect([status, body.message]).toEqual([201, undefined]);
			return body;
		},
		keep: (slug, keep) => site.rest('PUT', `${API}/${slug}/keep`, { keep }),
		count: async (table) => +(await site.sql(`SELECT COUNT(*) AS n FROM kb_${table}`))[0].n,
		currentUrl: (slug) => `${site.url}/?kingdom_builder=current&database=${slug}`,
		cardsUrl: (slug, token) =>
			`${site.url}/?kingdom_builder=cards&database=${slug}&revision=${token}`,
		/** The chunks that a player gets now, or nothing if there is no such database. */
		async live(slug) {
			const { cardsUrl } = await getJson(site.currentUrl(slug));
			return cardsUrl ? (await getJson(cardsUrl)).chunks : undefined;
		},
		/** Moves all that is stored into the past, then runs the daily job. */
		async cleanUpAfter(days) {
			await site.age(days);
			await site.php(`do_action( 'kingdom_builder_cleanup' );`);
		},
		age: (days) =>
			site.php(`$kb = $wpdb->prefix . 'kingdom_builder_'; $past = ${days * DAY};
				$wpdb->query( "UPDATE {$kb}chunks SET touched = touched - $past" );
				$wpdb->query( "UPDATE {$kb}pieces SET touched = touched - $past" );
				$wpdb->query( "UPDATE {$kb}revisions SET created = created - $past" );
				$wpdb->query( "UPDATE {$kb}revisions SET last_live = last_live - $past WHERE last_live > 0" );`),
		empty: () =>
			site.php(`foreach ( array_keys( KingdomBuilder\\Storage\\Schema::tables() ) as $table ) {
				$wpdb->query( "DELETE FROM {$wpdb->prefix}kingdom_builder_$table" );
			}
			${FORGET_DATABASES}`),
	};

	beforeAll(async () => {
		Object.assign(site, await startSite({ kind: process.env.KB_SITE, ...options }));
		if (options.plugin === 'none') return;
		site.remove('plugins/kingdom-builder/build');
		for (const [file, text] of Object.entries(BUILD)) {
			site.write(`plugins/kingdom-builder/build/${file}`, text);
		}
	});
	afterEach(() => {
		const log = site.debugLog();
		site.remove('mu-plugins/customize.php');
		site.remove('debug.log');
		expect(log).toBe('');
	});
	afterAll(() => site.stop?.());
	return site;
}

export const getText = async (url, init) => (await fetch(url, init)).text();
export async function statusOf(url, init) {
	const response = await fetch(url, init);
	// Node's fetch can throw later if a server closes on a body that nobody read.
	await response.arrayBuffer();
	return response.status;
}
export const getJson = async (url, init) => (await fetch(url, init)).json();
