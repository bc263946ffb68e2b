import { beforeEach, describe, expect, it } from 'vitest';
import { LIMITS } from '../../core/shared/limits.ts';
import { publish } from '../../core/publish/index.ts';
import { openFrozen } from './frozen.ts';
import {
	API,
	AWKWARD,
	card,
	getJson,
	getText,
	publishInPhp,
	readBuilder,
	SETTINGS,
	statusOf,
	useSite,
} from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const { count } = site;
const SWAP = `'/^(UPDATE|INSERT).{0,20}kingdom_builder_databases/'`;

describe.each(['a new database', 'an existing database'])('publishing to %s', (kind) => {
	const old = kind.includes('new') ? undefined : [[card('old')]];
	let base;
	beforeEach(async () => {
		base = old ? (await site.publish('game', old)).revision : null;
	});

	it('tells the loser when another publish gets in just before the swap', async () => {
		const slow = await site.prepare('game', [[card('slow')]], { base });
		const fast = await site.prepare('game', [[card('fast')]], { base });
		const statuses = await site.stage(`
			before_query( ${SWAP}, fn() => print ${publishInPhp('game', fast)}->get_status() . ' ' );
			echo ${publishInPhp('game', slow)}->get_status();`);
		expect(statuses).toBe('201 409');
		expect(await site.live('game')).toEqual([[card('fast')]]);
		expect(await count('revisions')).toBe(old ? 2 : 1);
	});

	it('lets one of four at once win', async () => {
		const bodies = [];
		for (const id of 'abcd') bodies.push(await site.prepare('game', [[card(id)]], { base }));
		const answers = await Promise.all(bodies.map((body) => site.commit('game', body)));
		const statuses = answers.map(({ status }) => status);
		expect(statuses.toSorted()).toEqual([201, 409, 409, 409]);
		expect(await site.live('game')).toEqual([[card('abcd'[statuses.indexOf(201)])]]);
	});

	it('shows nothing new when cut off before any of its statements', async () => {
		const chunks = [[card('a')], [card('b')]];
		const body = await site.prepare('game', chunks, { base });
		for (let step = 0, last = ''; !last.includes('swap'); step++) {
			last = await site.stage(`
				add_filter( 'query', function ( $sql ) {
					static $step = 0;
					if ( false !== strpos( $sql, 'kingdom_builder_' ) && ${step} === $step++ ) {
						exit( preg_match( ${SWAP}, $sql ) ? 'cut at swap' : 'cut' );
					}
					return $sql;
				} );
				${publishInPhp('game', body)};`);
			expect(last).toContain('cut');
			expect(await site.live('game')).toEqual(old);
		}
		const tokens = (await site.sql('SELECT token FROM kb_revisions')).map(({ token }) => token);
		const unfinished = tokens.filter((token) => token !== base);
		expect(unfinished.length).toBeGreaterThan(0);

		await site.publish('game', [[card('retry')]], { base });
		for (const token of unfinished) expect(await statusOf(site.cardsUrl('game', token))).toBe(404);
		await site.cleanUpAfter(2);
		expect([await count('revisions'), await count('chunks')]).toEqual(old ? [2, 2] : [1, 1]);
	});
});

describe('during a publish', () => {
	const edition = (n) => [0, 1, 2, 3].map((chunk) => [card(`c${chunk}`, `Edition ${n}`)]);

	it('stops at any request with the old cards live, and leaves nothing behind', async () => {
		const cards = (text) => [...'abc'].map((id) => ({ id, name: id, text }));
		const limits = { ...LIMITS, chunkBytes: 30 };
		const send = (text, base, allowed) =>
			publish(
				async (method, route, body) => {
					if (allowed-- === 0) throw new Error('Cut off');
					return (await site.rest(method, `/kingdom-builder/v1${route}`, body)).body;
				},
				{ slug: 'game', base, settings: SETTINGS, cards: cards(text), limits },
			);
		const { revision } = await send('old', null, Infinity);
		const old = await site.live('game');
		for (const allowed of [0, 1, 2, 3]) {
			await expect(send(`new${allowed}`, revision, allowed)).rejects.toThrow('Cut off');
			expect(await site.live('game')).toEqual(old);
		}
		expect(await count('chunks')).toBe(3 + 1 + 2 + 3);
		await site.cleanUpAfter(2);
		expect([await count('chunks'), await site.live('game')]).toEqual([3, old]);
	});

	it('shows a reader the old cards before each statement, and the new ones after the swap', async ({
		skip,
	}) => {
		skip(site.kind !== 'native', 'the reader needs a second PHP process');
		const { revision } = await site.publish('game', edition(1));
		const body = await site.prepare('game', edition(2), { base: revision });
		const seen = await site.stage(`
			$read = fn( $url ) => json_decode( file_get_contents( $url ) );
			$seen = array();
			add_filter( 'query', function ( $sql ) use ( $read, &$seen ) {
				static $side = 'before';
				if ( false !== strpos( $sql, 'kingdom_builder_' ) ) {
					$seen[ $side ][] = $read( $read( '${site.currentUrl('game')}' )->cardsUrl )->chunks;
				}
				$side = preg_match( ${SWAP}, $sql ) ? 'after' : $side;
				return $sql;
			} );
			${publishInPhp('game', body)};
			echo json_encode( $seen );`);
		const { before, after } = JSON.parse(seen);
		expect(before.length).toBeGreaterThan(8);
		expect(before).toEqual(before.map(() => edition(1)));
		expect(after).toEqual(after.map(() => edition(2)));
	});

	it('never gives readers a mixture while revisions follow each other', async () => {
		const editions = new Map();
		const send = async (n, base) => {
			const { revision } = await site.publish('game', edition(n), { base });
			editions.set(revision, edition(n));
			return revision;
		};
		let base = await send(0, null);
		const page = await site.createPage('[kingdom_builder]');
		const readers = [
			async () => getJson((await getJson(site.currentUrl('game'))).cardsUrl),
			async () => readBuilder(await getText(page)).cards,
		];
		const payloads = [];
		let done = false;
		const reading = readers.map(async (read) => {
			while (!done) payloads.push(await read());
			payloads.push(await read());
		});
		for (let n = 1; n <= 6; n++) base = await send(n, base);
		done = true;
		await Promise.all(reading);
		expect(new Set(payloads.map(({ manifest }) => manifest.revision)).size).toBeGreaterThan(1);
		for (const { manifest, chunks } of payloads)
			expect(chunks).toEqual(editions.get(manifest.revision));
	});
});

describe('the clean-up', () => {
	it('runs daily', async () => {
		expect(await site.php(`echo wp_get_schedule( 'kingdom_builder_cleanup' );`)).toBe('daily');
	});

	it('keeps a revision for 30 days from its replacement, and the current one for ever', async () => {
		const first = await site.publish('game', [[card('shared')], [card('a')]]);
		await site.keep('game', 1);
		await site.cleanUpAfter(100);
		await site.publish('game', [[card('shared')], [card('b')]], { base: first.revision });
		await site.cleanUpAfter(29);
		expect((await getJson(first.cardsUrl)).chunks).toEqual([[card('shared')], [card('a')]]);
		expect(await count('chunks')).toBe(3);

		await site.cleanUpAfter(2);
		expect(await statusOf(first.cardsUrl)).toBe(404);
		expect(await count('chunks')).toBe(2);
		expect(await site.live('game')).toEqual([[card('shared')], [card('b')]]);
	});

	it('gives an unused chunk a day from its latest upload', async () => {
		await site.prepare('game', [[card('once')], [card('twice')]]);
		await site.cleanUpAfter(0.75);
		expect(await count('chunks')).toBe(2);
		const body = await site.prepare('game', [[card('twice')]]);
		await site.cleanUpAfter(0.75);
		expect(await count('chunks')).toBe(1);
		expect((await site.commit('game', body)).status).toBe(201);
	});

	it('spares an old chunk that a publish takes up in the middle of the run', async () => {
		const body = await site.prepare('game', [[card('a')]]);
		await site.age(5);
		const status = await site.stage(`
			before_query( '/^DELETE.*_chunks/', fn() => print ${publishInPhp('game', body)}->get_status() );
			do_action( 'kingdom_builder_cleanup' );`);
		expect(status).toBe('201');
		expect(await site.live('game')).toEqual([[card('a')]]);
	});

	it.each([`'/^INSERT.*_revisions/'`, SWAP])('spares a publish that is at %s', async (step) => {
		const body = await site.prepare('game', [[card('a')]]);
		await site.age(5);
		const output = await site.stage(`
			before_query( ${step}, fn() => do_action( 'kingdom_builder_cleanup' ) );
			echo ${publishInPhp('game', body)}->get_status(), ' ', did_action( 'kingdom_builder_cleanup' );`);
		expect(output).toBe('201 1');
		expect(await site.live('game')).toEqual([[card('a')]]);
	});

	it('deletes no chunk when it cannot read the revisions', async () => {
		await site.publish('game', [[card('a')]]);
		await site.age(5);
		await site.php(`$wpdb->suppress_errors();
			add_filter( 'query', fn( $sql ) => preg_match( '/^SELECT.*_revisions/', $sql ) ? 'SELECT * FROM absent' : $sql );
			do_action( 'kingdom_builder_cleanup' );`);
		expect(await site.live('game')).toEqual([[card('a')]]);
	});

	it('finishes a delete that was cut off, which a new database of that slug never shows', async () => {
		const first = await site.publish('game', [[card('a')]]);
		await site.publish('game', [[card('b')]], { base: first.revision });
		await site.stage(
			`before_query( '/^DELETE.*_revisions/', fn() => exit ); call( 'DELETE', '/game' );`,
		);
		await site.publish('game', [[card('c')]]);
		expect(await count('revisions')).toBe(3);
		expect(await statusOf(first.cardsUrl)).toBe(404);
		await site.cleanUpAfter(2);
		expect([await count('revisions'), await count('chunks')]).toEqual([1, 1]);
	});
});

describe('the tables', () => {
	it.each([1, 2, 3, 4])('opens the frozen tables of version %s', (version) =>
		openFrozen(site, version),
	);

	it('leaves the page standing when a table is lost, and makes it again on activation', async () => {
		const page = await site.createPage('[kingdom_builder]');
		await site.sql('DROP TABLE kb_databases');
		expect(readBuilder(await getText(page)).site.cardsUrl).toBeNull();
		expect(await statusOf(site.currentUrl(''))).toBe(503);
		expect((await site.rest('GET', API)).body.code).toBe('kingdom_builder_storage_failed');
		site.remove('debug.log');

		await site.php(`deactivate_plugins( 'kingdom-builder/plugin.php' );`);
		await site.php(`activate_plugin( 'kingdom-builder/plugin.php' );`);
		await site.publish('game', [[card('a')]]);
	});

	it('keeps emoji in tables that are not utf8mb4', async ({ skip }) => {
		skip(site.kind !== 'native', 'SQLite has one character set');
		for (const table of ['databases', 'revisions', 'chunks', 'pieces']) {
			await site.sql(`ALTER TABLE kb_${table} CONVERT TO CHARACTER SET latin1, ENGINE = MyISAM`);
		}
		const rows = AWKWARD.map((text, n) => card(`${n}`, text).with(1, text));
		await site.publish('game', [rows], { note: '🐉' });
		expect(await site.live('game')).toEqual([rows]);
	});

	it('publishes and serves 50,000 cards in less memory than they fill', async ({ skip }) => {
		skip(site.kind !== 'native', 'the limits are those of a native host');
		const text = 'Strikes first. '.repeat(28);
		const chunks = Array.from({ length: 100 }, (_, chunk) =>
			Array.from({ length: 500 }, (__, n) => card(`c${chunk * 500 + n}`, text)),
		);
		const body = await site.prepare('game', chunks);
		site.customize(`add_action( 'init', function () {
			$before = memory_get_peak_usage();
			register_shutdown_function( function () use ( $before ) {
				if ( memory_get_peak_usage() - $before > 12e6 ) {
					error_log( 'Grew by ' . ( memory_get_peak_usage() - $before ) );
				}
			} );
		}, 99 );`);
		expect((await site.commit('game', body)).body.count).toBe(50_000);
		expect(JSON.stringify(await site.live('game')) === JSON.stringify(chunks)).toBe(true);
	});
});

describe('leaving', () => {
	const PLUGIN = `'kingdom-builder/plugin.php'`;
	async function uninstall() {
		await site.php(`deactivate_plugins( ${PLUGIN} );`);
		await site.php(`uninstall_plugin( ${PLUGIN} );`);
		const left = await site.php(`echo json_encode( array(
			'tables'  => count( $wpdb->get_col( "SHOW TABLES LIKE '%kingdom_builder%'" ) ),
			'options' => $wpdb->get_col( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE '%kingdom_builder%'" ),
			'cron'    => wp_next_scheduled( 'kingdom_builder_cleanup' ),
		) );`);
		await site.php(`activate_plugin( ${PLUGIN} );`);
		return JSON.parse(left);
	}

	it('keeps the cards unless the owner opted in', async () => {
		await site.publish('game', [[card('a')]]);
		const option = 'kingdom_builder_delete_on_uninstall';
		expect((await site.rest('GET', '/wp/v2/settings')).body[option]).toBe(false);
		const tables = await site.sql("SHOW TABLES LIKE '%kingdom_builder%'");
		expect(await uninstall()).toMatchObject({ tables: tables.length, cron: false });
		expect(await site.live('game')).toEqual([[card('a')]]);

		await site.rest('POST', '/wp/v2/settings', { [option]: true });
		expect(await uninstall()).toEqual({ tables: 0, options: [], cron: false });
		expect((await site.rest('GET', API)).body).toEqual([]);
	});
});
