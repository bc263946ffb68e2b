import { beforeEach, describe, expect, it } from 'vitest';
import { hasNative, phpLiteral } from '../support/site.ts';
import { startRelay } from './relay.ts';
import { API, card, getText, publishInPhp, readBuilder, useSite } from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

/** Long enough to be stored in pieces. */
const edition = (n) => [[...'abc'].map((id) => card(id, `${id}${n} `.repeat(600)))];
const history = async () => (await site.rest('GET', `${API}/game/revisions`)).body;
const json = (body) => phpLiteral(JSON.stringify(body));

async function twoEditions() {
	const first = (await site.publish('game', edition(1))).revision;
	return [first, (await site.publish('game', edition(2), { base: first })).revision];
}

/** Each makes the state to start from, and gives the call, its status, the cards and the revisions left. */
const WRITES = {
	async 'a chunk and a first publish'() {
		const body = await site.prepare('game', edition(1));
		await site.empty();
		const chunk = `call( 'POST', '/game/chunks', ${json({ rows: edition(1)[0] })} )`;
		return [`${chunk}->is_error() ? exit : ${publishInPhp('game', body)}`, 201, edition(1), 1];
	},
	async 'a later publish'() {
		const { revision: base } = await site.publish('game', edition(1));
		const body = await site.prepare('game', edition(2), { base });
		return [publishInPhp('game', body), 201, edition(2), 2];
	},
	async 'a new card'() {
		await site.publish('game', [[card('a')]]);
		const added = [['card-b', 'Card b', null, null, null, ['id']]];
		return [`call( 'POST', '/game/cards', '{"name":"Card b"}' )`, 201, [[card('a'), ...added]], 2];
	},
	async 'a rollback'() {
		const [revision, base] = await twoEditions();
		return [`call( 'POST', '/game/rollback', ${json({ base, revision })} )`, 201, edition(1), 3];
	},
	async 'deleting a revision'() {
		const [first] = await twoEditions();
		return [`call( 'DELETE', '/game/revisions/${first}' )`, 200, edition(2), 1];
	},
	async 'deleting a database'() {
		await twoEditions();
		return [`call( 'DELETE', '/game' )`, 200, undefined, 0];
	},
	async 'the number to keep, and the clean-up'() {
		await twoEditions();
		await site.age(40);
		const keep = `call( 'PUT', '/game/keep', '{"keep":1}' )`;
		return [`array( ${keep}, do_action( 'kingdom_builder_cleanup' ) )[0]`, 200, edition(2), 1];
	},
};

describe.skipIf(!hasNative || process.env.KB_SITE)('when the database’s answer is lost', () => {
	it.each(Object.keys(WRITES))('%s succeeds once, whichever statement it was', async (name) => {
		const stageLosing = await startRelay(site);
		const tried = [];
		for (;;) {
			await site.empty();
			const [call, ...expected] = await WRITES[name]();
			const { output, lost } = await stageLosing(tried.length, `echo ( ${call} )->get_status();`);
			const found = [Number(output), await site.live('game'), await site.count('revisions')];
			expect(found, lost).toEqual(expected);
			if (!lost) break;
			tried.push(lost);
		}
		expect(tried).toContainEqual(expect.stringMatching(/^(INSERT|UPDATE|DELETE)/));
	});

	it('succeeds though someone else has published over it before the repeat', async () => {
		const { revision: base } = await site.publish('game', edition(1));
		const body = await site.prepare('game', edition(2), { base });
		const output = await site.stage(`
			before_query( '/^UPDATE.{0,20}kingdom_builder_databases/', function ( $sql ) use ( $wpdb ) {
				$wpdb->query( $sql );
				call( 'DELETE', '/game/cards/a' );
			} );
			echo ${publishInPhp('game', body)}->get_status();`);
		expect([output, (await history()).total]).toEqual(['201', 3]);
		expect(await site.live('game')).toEqual([edition(2)[0].slice(1)]);
	});

	// A persistent object cache would keep the old value, and every request would do the work again.
	it.each([
		['schema', 'Schema::ensure'],
		['places', 'Moves::notice'],
	])('leaves no old value of the option “%s” in the cache', async (name, method) => {
		const cached = await site.stage(`update_option( 'kingdom_builder_${name}', '2' );
			before_query( '/^UPDATE.*kingdom_builder_${name}/', fn( $sql ) => $wpdb->query( $sql ) );
			KingdomBuilder\\Storage\\${method}();
			echo get_option( 'kingdom_builder_${name}' );`);
		expect(cached).not.toBe('2');
	});
});

describe('a database whose live revision an earlier version deleted', () => {
	const lose = (token) => site.sql(`DELETE FROM kb_revisions WHERE token = '${token}'`);

	it('shows players the one before, which outlasts the clean-up and can be built on', async () => {
		const [first, second] = await twoEditions();
		const page = await site.createPage('[kingdom_builder]');
		await lose((await site.publish('game', edition(3), { base: second })).revision);
		await site.cleanUpAfter(400);
		expect(await site.live('game')).toEqual(edition(2));
		expect(readBuilder(await getText(page)).site.cardsUrl).toContain(second);

		expect((await history()).revisions).toMatchObject([
			{ revision: second, isCurrent: true },
			{ revision: first, isCurrent: false },
		]);
		await site.publish('game', edition(4), { base: second });
		expect(await site.live('game')).toEqual(edition(4));
	});

	it('is not changed by readers, since a backup may be half restored', async () => {
		const [, second] = await twoEditions();
		await site.sql(`UPDATE kb_revisions SET token = 'away' WHERE token = '${second}'`);
		expect(await site.live('game')).toEqual(edition(1));
		await site.sql(`UPDATE kb_revisions SET token = '${second}' WHERE token = 'away'`);
		expect(await site.live('game')).toEqual(edition(2));
	});

	it('comes back with its revisions, though the owner has looked meanwhile', async () => {
		await twoEditions();
		const rows = await site.sql('SELECT * FROM kb_revisions');
		await site.sql(`DELETE FROM kb_revisions`);
		expect((await site.rest('GET', API)).body).toEqual([]);
		await site.php(`foreach ( json_decode( ${json(rows)}, true ) as $row ) {
			$wpdb->insert( "{$wpdb->prefix}kingdom_builder_revisions", $row );
		}`);
		await site.cleanUpAfter(2);
		expect(await site.live('game')).toEqual(edition(2));
	});

	it('is not the default if that was its first', async () => {
		const { revision } = await site.publish('game', edition(1));
		await site.publish('again', edition(2));
		await lose(revision);
		await site.php(`delete_option( 'kingdom_builder_defaults_v1' );`);
		expect(await site.live('')).toEqual(edition(2));
	});

	it('can be deleted', async () => {
		await lose((await twoEditions())[1]);
		expect((await site.rest('DELETE', `${API}/game`)).status).toBe(200);
		expect([await site.count('databases'), await site.count('revisions')]).toEqual([0, 0]);
	});

	it('frees its slug if that was its first', async () => {
		await lose((await site.publish('game', edition(1))).revision);
		expect((await site.rest('GET', API)).body).toEqual([]);
		await site.publish('game', edition(2));
		expect(await site.live('game')).toEqual(edition(2));
	});
});
