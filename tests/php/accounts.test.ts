import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { writeSnapshot } from '../../core/builder/sync/snapshot.ts';
import { hasNative, phpLiteral } from '../support/site.ts';
import { startRelay } from './relay.ts';
import {
	API,
	AWKWARD,
	card,
	expectRefusal,
	getJson,
	getText,
	SETTINGS,
	useSite,
} from './support.ts';

const MINE = '/kingdom-builder/v1/me/armies';
const settings = { ...SETTINGS, features: { accounts: true } };

/** PHP that writes one of the current user's armies, and gives the response. */
const putInPhp = (id, base, snapshot) => `( function () {
	$request = new WP_REST_Request( 'PUT', '${MINE}/${id}' );
	$request->set_query_params( array( 'account' => (string) get_current_user_id() ) );
	$request->set_body( ${phpLiteral(JSON.stringify({ database: 'game', base, snapshot }))} );
	return rest_do_request( $request );
} )()`;

describe('an account’s armies', () => {
	const site = useSite();
	const ids = {};
	const write = (method, id, body, as = 'subscriber', account = ids[as]) =>
		site.rest(method, `${MINE}/${id}?account=${account}`, { database: 'game', ...body }, { as });
	const put = (id, base, snapshot, as?) => write('PUT', id, { base, snapshot }, as);
	const remove = (id, base, as?) => write('DELETE', id, { base }, as);
	const ask = (query, as = 'subscriber') => site.rest('GET', `${MINE}?${query}`, undefined, { as });
	const since = async (cursor = '', as?) => (await ask(`database=game&since=${cursor}`, as)).body;
	const names = ({ armies }) => armies.map(({ id }) => id).toSorted();
	const putMany = (count, snapshot) =>
		site.php(`$armies = new KingdomBuilder\\Community\\Accounts\\StoredArmies( ${ids.subscriber}, 'game' );
			for ( $n = 0; $n < ${count}; $n++ ) $armies->swap( "a$n", 0, ${snapshot} );`);

	beforeAll(async () => {
		await site.publish('game', [[card('a')]], { settings });
		const users = await site.php(
			`echo json_encode( wp_list_pluck( get_users(), 'ID', 'user_login' ) );`,
		);
		Object.assign(ids, JSON.parse(users));
	});
	beforeEach(() =>
		site.php(`$wpdb->query( "DELETE FROM {$wpdb->prefix}kingdom_builder_armies" );
			KingdomBuilder\\Storage\\Options::delete_transients();`),
	);

	it('come back exactly, and then only when they change', async () => {
		const text = AWKWARD.join('\n');
		expect((await put('a', 0, text)).body).toEqual({ version: 1 });
		await put('A', 0, '0');
		const first = await since();
		expect(new Set(first.armies)).toEqual(
			new Set([
				{ id: 'a', version: 1, snapshot: text },
				{ id: 'A', version: 1, snapshot: '0' },
			]),
		);
		expect(await since(first.cursor)).toEqual({ armies: [], cursor: first.cursor, more: false });

		await remove('A', 1);
		const second = await since(first.cursor);
		expect(second.armies).toEqual([{ id: 'A', version: 2, snapshot: null }]);
		await put('A', 2, 'back');
		expect((await since(second.cursor)).armies).toEqual([
			{ id: 'A', version: 3, snapshot: 'back' },
		]);
		// As after the site is restored from a backup.
		expect(names(await since('999'))).toEqual(['A', 'a']);
	});

	it('take a repeated write once, and answer a stale one with what is there', async () => {
		const versions = [];
		for (const send of [() => put('a', 0, 'one'), () => put('a', 1, 'two')]) {
			versions.push((await send()).body.version, (await send()).body.version);
		}
		expect(versions).toEqual([1, 1, 2, 2]);
		for (const stale of [await put('a', 1, 'x'), await put('a', 0, 'one'), await remove('a', 1)]) {
			expectRefusal(stale, 409, 'conflict');
			expect(stale.body.data).toEqual({ status: 409, version: 2, snapshot: 'two' });
		}
		expect([(await remove('a', 2)).body, (await remove('a', 2)).body]).toEqual([
			{ version: 3 },
			{ version: 3 },
		]);
		expect((await put('a', 2, 'x')).body.data).toMatchObject({ version: 3, snapshot: null });
		expect((await put('b', 4, 'x')).body.data).toMatchObject({ version: 0, snapshot: null });
	});

	it.each([0, 1])('let one of two writes from version %i win', async (base) => {
		if (base) await put('a', 0, 'first', 'admin');
		const status = await site.stage(`
			before_query( '/^(INSERT|UPDATE).{0,30}kingdom_builder_armies/', fn() => ${putInPhp('a', base, 'quick')} );
			echo ${putInPhp('a', base, 'slow')}->get_status();`);
		expect([status, (await since('', 'admin')).armies]).toEqual([
			'409',
			[{ id: 'a', version: base + 1, snapshot: 'quick' }],
		]);
	});

	it('reach a reader whose cursor overtakes a slow write', async () => {
		const seen = await site.stage(`
			before_query( '/SET turn/', function () {
				${putInPhp('quick', 0, 'x')};
				${putInPhp('quick', 1, 'y')};
				echo json_encode( ( new KingdomBuilder\\Community\\Accounts\\StoredArmies( 1, 'game' ) )->since( 0 ) );
			} );
			${putInPhp('slow', 0, 'x')};`);
		const first = JSON.parse(seen);
		expect([...names(first), ...names(await since(first.cursor, 'admin'))]).toEqual([
			'quick',
			'slow',
		]);
	});

	it.skipIf(!hasNative || process.env.KB_SITE)(
		'are written once, whichever statement’s answer is lost',
		async () => {
			const stageLosing = await startRelay(site);
			let step = 0;
			for (let lost = true; lost; step++) {
				const id = `a${step}`;
				const { cursor } = await since('', 'admin');
				const result = await stageLosing(
					step,
					`echo ${putInPhp(id, 0, 'one')}->get_status(), ${putInPhp(id, 1, 'two')}->get_status();`,
				);
				lost = result.lost;
				expect([result.output, (await since(cursor, 'admin')).armies], lost).toEqual([
					'200200',
					[{ id, version: 2, snapshot: 'two' }],
				]);
			}
			expect(step).toBeGreaterThan(10);
		},
	);

	it('come in pages that miss none, though writes shared a turn', async () => {
		await putMany(20, `str_repeat( 'x', 60000 )`);
		await site.sql('UPDATE kb_armies SET turn = 7 WHERE turn IN (8, 9)');
		const pages = [await since()];
		while (pages.at(-1).more) pages.push(await since(pages.at(-1).cursor));
		expect(pages.map(({ armies }) => armies.length)).toEqual([9, 7, 4]);
		expect(new Set(pages.flatMap(names)).size).toBe(20);
	});

	it('are read and changed by no other role, by any route', async () => {
		const secret = 'Plan-of-the-secret-army';
		await put('a', 0, secret);
		const owner = ids.subscriber;
		for (const as of ['admin', 'editor']) {
			expectRefusal(await ask(`database=game&account=${owner}`, as), 403, 'wrong_account');
			for (const method of ['PUT', 'DELETE']) {
				const body = { base: 1, snapshot: 'taken', account: String(ids[as]) };
				expectRefusal(await write(method, 'a', body, as, owner), 403, 'wrong_account');
			}
			expect((await put('a', 1, 'taken', as)).body.data).toEqual({
				status: 409,
				version: 0,
				snapshot: null,
			});
		}
		expectRefusal(await ask(`database=game&account=${owner}`, 'anonymous'), 401, 'logged_out');
		expectRefusal(await write('DELETE', 'a', { base: 1 }, 'anonymous', owner), 401, 'logged_out');

		// Every read that the site has, and every write under /me, with each way of naming the owner.
		const sweep = await site.php(`
			$answers = array();
			$named   = array_fill_keys( array( 'user', 'owner', 'author' ), ${owner} ) + array( 'database' => 'game', 'search' => 'secret' );
			foreach ( array_merge( array_keys( wp_roles()->roles ), array( 'visitor', 'owner' ) ) as $role ) {
				$user = array( 'visitor' => 0, 'owner' => ${owner} )[ $role ] ?? wp_insert_user( array( 'user_login' => "a-$role", 'user_pass' => 'x', 'role' => $role ) );
				wp_set_current_user( $user );
				foreach ( rest_get_server()->get_routes() as $pattern => $endpoints ) {
					if ( ! preg_match( '#^/(kingdom-builder/v1/|wp/v2/(users|search|settings|kingdom))#', $pattern ) ) continue;
					$route = preg_replace_callback( '#\\(\\?P<(\\w+)>[^)]*\\)#', fn( $part ) => 'slug' === $part[1] ? 'game' : ( strpos( $pattern, 'users' ) ? ${owner} : 'a' ), $pattern );
					foreach ( strpos( $route, 'v1/me/' ) && 'owner' !== $role ? array( 'GET', 'PUT', 'DELETE' ) : array( 'GET' ) as $method ) {
						$request = new WP_REST_Request( $method, $route );
						$request->set_query_params( $named + array( 'account' => (string) $user ) );
						$request->set_body( json_encode( $named + array( 'base' => 1, 'snapshot' => 'taken' ) ) );
						$answers[ $role ] = ( $answers[ $role ] ?? '' ) . json_encode( rest_do_request( $request )->get_data() );
					}
				}
			}
			echo json_encode( array_map( fn( $text ) => false !== strpos( $text, '${secret}' ), $answers ) );`);
		expect(JSON.parse(sweep)).toEqual({
			administrator: false,
			editor: false,
			author: false,
			contributor: false,
			subscriber: false,
			visitor: false,
			owner: true,
		});
		expect((await since()).armies).toEqual([{ id: 'a', version: 1, snapshot: secret }]);
	});

	it('need a named account, a capability, the switch and a sound request', async () => {
		const body = { database: 'game', base: 0, snapshot: 'x' };
		expectRefusal(
			await site.rest('PUT', `${MINE}/a`, body),
			403,
			'wrong_account',
			'names no account',
		);
		for (const bad of [{ base: -1 }, { base: '0' }, { snapshot: '' }, { snapshot: {} }]) {
			expectRefusal(await write('PUT', 'a', { ...body, ...bad }), 400, 'invalid_request');
		}
		expectRefusal(await put('a'.repeat(65), 0, 'x'), 400, 'invalid_request', '64');
		await site.publish('plain', [[card('a')]]);
		expectRefusal(await write('PUT', 'a', { ...body, database: 'plain' }), 404, 'switched_off');
		expectRefusal(await ask(''), 404, 'switched_off');
		site.customize(`add_filter( 'kingdom_builder_player_capability', fn() => 'edit_posts' );`);
		expectRefusal(await put('a', 0, 'x'), 403, 'forbidden');
		expect(await site.count('armies')).toBe(0);
	});

	it('are kept by no cache, even where a plugin drops WordPress’s own headers', async () => {
		site.customize(`add_filter( 'rest_send_nocache_headers', '__return_false' );`);
		for (const as of ['subscriber', 'anonymous']) {
			expect((await ask('database=game', as)).headers.get('Cache-Control')).toBe(
				'no-store, private',
			);
		}
	});

	it('are limited in size and number, and so are the marks of deleted ones', async () => {
		site.limit({ accountArmies: 1, accountArmyBytes: 4, accountDeletions: 2 });
		expectRefusal(await put('a', 0, '🐉x'), 413, 'army_too_large', '5 bytes, and the limit is 4');
		await put('a', 0, '🐉');
		expectRefusal(await put('b', 0, 'x'), 422, 'account_full', 'can hold 1 army ');
		expect([(await put('a', 0, '🐉')).status, (await put('a', 1, 'y')).status]).toEqual([200, 200]);
		await remove('a', 2);
		expect((await put('b', 0, 'x')).status).toBe(200);
		expectRefusal(await put('a', 3, 'x'), 422, 'account_full');
		await remove('c', 0);
		await remove('d', 0);
		expect(names(await since())).toEqual(['b', 'c', 'd']);
	});

	it('are limited in rate, for each account, until the minute is over', async () => {
		site.limit({ accountWritesPerMinute: 1 });
		await put('a', 0, 'x');
		const refused = await put('b', 0, 'x');
		expectRefusal(refused, 429, 'too_fast', 'Wait a minute');
		expect(refused.headers.get('Retry-After')).toBe(String(refused.body.data.retryAfter));
		expect(refused.body.data.retryAfter).toBeLessThanOrEqual(60);
		expect((await put('b', 0, 'x', 'editor')).status).toBe(200);
		await site.php(
			`set_transient( 'kingdom_builder_army_writes_${ids.subscriber}', array( time(), 1 ) );`,
		);
		expect((await put('b', 0, 'x')).status).toBe(200);
	});

	/** Runs one of WordPress's privacy tools on the subscriber, and gives its pages. */
	const runTool = async (kind) =>
		JSON.parse(
			await site.php(`$tool = apply_filters( 'wp_privacy_personal_data_${kind}', array() )['kingdom-builder-account'];
				$pages = array();
				do {
					$pages[] = $tool['callback']( get_userdata( ${ids.subscriber} )->user_email, count( $pages ) + 1 );
				} while ( ! end( $pages )['done'] );
				echo json_encode( $pages );`),
		);

	it('are exported readably and as text, a page at a time', async () => {
		const entries = [
			{ id: 'grunt', name: 'Grunt', quantity: 2 },
			{ id: 'archer', name: 'Archer', quantity: 1, section: 'side' },
		];
		await put(
			'host',
			0,
			writeSnapshot({
				contents: { name: '<a href="/">Host</a> &amp;', notes: 'Flank', deleted: true, entries },
				updated: 1,
				writes: [],
			}),
		);
		await put('odd', 0, '{"name":[],"entries":[7,{"name":{}}]}');
		await remove('gone', 0);
		await put('other', 0, 'x', 'editor');
		await putMany(30, `'not JSON'`);
		const pages = await runTool('exporters');
		const items = pages.flatMap(({ data }) => data);
		expect([pages.length, new Set(items.map((item) => item.item_id)).size]).toEqual([2, 32]);
		const [host, , plain] = items.map(({ data }) =>
			Object.fromEntries(data.map(({ name, value }) => [name, value])),
		);
		expect(host).toMatchObject({
			Name: '&lt;a href="/"&gt;Host&lt;/a&gt; &amp;amp;',
			Database: 'game',
			Cards: '2 Grunt<br />\n1 Archer (side)',
			Notes: 'Flank',
			Status: expect.stringContaining('Deleted'),
		});
		expect(plain['As stored']).toBe('not JSON');
	});

	it('are erased in a way that reaches the player’s devices', async () => {
		await putMany(30, `'x'`);
		await put('a0', 0, 'kept', 'editor');
		const { cursor } = await since();
		expect((await runTool('erasers')).map((page) => page.items_removed)).toEqual([
			true,
			true,
			false,
		]);
		expect((await since(cursor)).armies.map(({ snapshot }) => snapshot)).toEqual(
			Array(30).fill(null),
		);
		expect((await since('', 'editor')).armies[0].snapshot).toBe('kept');
	});

	it('have a paragraph for the privacy policy', async () => {
		const text = await site.php(`define( 'WP_ADMIN', true );
			require_once ABSPATH . 'wp-admin/includes/admin.php';
			$GLOBALS['wp_actions']['admin_init'] = 1;
			KingdomBuilder\\Community\\Accounts\\AccountData::suggest_policy();
			echo json_encode( WP_Privacy_Policy_Content::get_suggested_policy_text() );`);
		expect(text).toContain('You can ask us to export or erase them');
	});

	it('go with their user, even one deleted while the plugin was off', async () => {
		await put('a', 0, 'x');
		const counts = await site.php(`require_once ABSPATH . 'wp-admin/includes/user.php';
			$count = fn() => print $wpdb->get_var( "SELECT COUNT(*) FROM {$wpdb->prefix}kingdom_builder_armies" );
			foreach ( array( 'first', 'second' ) as $login ) {
				$$login = wp_set_current_user( wp_create_user( $login, 'x' ) )->ID;
				${putInPhp('a', 0, 'x')};
			}
			$count();
			wp_delete_user( $first, 1 );
			$count();
			remove_all_actions( 'deleted_user' );
			wp_delete_user( $second );
			$count();
			do_action( 'kingdom_builder_cleanup' );
			$count();`);
		expect([counts, names(await since())]).toEqual(['3221', ['a']]);
	});

	it('outlast their database, while the site stops saying who is logged in', async () => {
		const address = `${site.url}/?kingdom_builder=account`;
		await put('a', 0, 'x');
		expect((await getJson(address)).code).toBe('kingdom_builder_post_only');
		expect(await getJson(address, { method: 'POST' })).toMatchObject({ account: null });
		await site.rest('DELETE', `${API}/game`);
		expectRefusal(await ask('database=game'), 404, 'switched_off');
		expect(await getText(address, { method: 'POST' })).not.toContain('loginUrl');
		await site.publish('game', [[card('a')]], { settings });
		expect(names(await since())).toEqual(['a']);
	});

	it('are refused in the game’s word', async () => {
		await site.rest('DELETE', `${API}/game`);
		await site.publish('game', [[card('a')]], { settings: { ...settings, listWord: 'deck' } });
		site.limit({ accountArmies: 1, accountArmyBytes: 1 });
		await put('a', 0, 'x');
		expectRefusal(await put('b', 0, 'x'), 422, 'account_full', 'can hold 1 deck ');
		expectRefusal(await put('a', 1, 'xx'), 413, 'army_too_large', 'The deck is too large');
	});
});

describe.skipIf(!hasNative)('on a network', () => {
	const site = useSite({ kind: 'native', multisite: true });

	it('each site keeps its members’ armies, until the user leaves the network', async () => {
		await site.publish('game', [[card('a')]], { settings });
		const output = await site.php(`require_once ABSPATH . 'wp-admin/includes/admin.php';
			require_once ABSPATH . 'wp-admin/includes/ms.php';
			$second = wp_insert_site( array( 'domain' => get_network()->domain, 'path' => '/second/', 'user_id' => 1 ) );
			$count  = fn( $site ) => $wpdb->get_var( 'SELECT COUNT(*) FROM ' . $wpdb->get_blog_prefix( $site ) . 'kingdom_builder_armies' );
			$player = wp_set_current_user( username_exists( 'subscriber' ) )->ID;
			$seen   = array( ${putInPhp('a', 0, 'first')}->get_status() );

			switch_to_blog( $second );
			KingdomBuilder\\Storage\\Cleanup::schedule();
			update_option( 'kingdom_builder_switches', array( 'accounts' => array( 'game' ) ) );
			$seen[] = ${putInPhp('a', 0, 'second')}->get_status();
			add_user_to_blog( $second, $player, 'subscriber' );
			wp_set_current_user( 0 );
			wp_set_current_user( $player );
			$seen[] = ${putInPhp('a', 0, 'second')}->get_status();
			restore_current_blog();

			$seen[] = $count( 1 ) . $count( $second );
			wpmu_delete_user( $player );
			$seen[] = $count( 1 ) . $count( $second );
			echo json_encode( $seen );`);
		expect(JSON.parse(output)).toEqual([200, 403, 200, '11', '00']);
	});
});
