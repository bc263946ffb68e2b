import { beforeEach, describe, expect, it } from 'vitest';
import {
	API,
	card,
	COLUMNS,
	expectRefusal,
	publishInPhp,
	SETTINGS,
	statusOf,
	useSite,
} from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const list = async (page = 1, slug = 'game') =>
	(await site.rest('GET', `${API}/${slug}/revisions?page=${page}`)).body;
const notes = async (page, slug) =>
	(await list(page, slug)).revisions.map(({ note }) => note).join(' ');
const rollBack = (base, revision) => site.rest('POST', `${API}/game/rollback`, { base, revision });
const remove = (revision) => site.rest('DELETE', `${API}/game/revisions/${revision}`);

/** Revisions whose note and only card are 1, 2, 3… */
async function publishMany(total, slug = 'game') {
	const all = [];
	for (let n = 1; n <= total; n++) {
		const base = all.at(-1)?.revision ?? null;
		all.push(await site.publish(slug, [[card(`${n}`)]], { base, note: `${n}` }));
	}
	return all;
}

async function leaveUnfinished(base) {
	const body = await site.prepare('game', [[card('cut')]], { base, note: 'cut' });
	await site.stage(`before_query( '/^UPDATE.{0,20}kingdom_builder_databases/', fn() => exit );
		${publishInPhp('game', body)};`);
	return (await site.sql('SELECT token FROM kb_revisions ORDER BY id DESC'))[0].token;
}

describe('the list', () => {
	it('says who published what and when', async () => {
		const [{ isDefault, ...first }] = await publishMany(1);
		site.customize(`add_filter( 'kingdom_builder_capability', fn() => 'edit_pages' );`);
		await site.php(
			`wp_update_user( array( 'ID' => get_user_by( 'login', 'editor' )->ID, 'display_name' => 'Art & Rules' ) );`,
		);
		const body = await site.prepare('game', [], { base: first.revision, note: '<b>🐉' });
		await site.rest('POST', `${API}/game/revisions`, body, { as: 'editor' });
		expect(isDefault).toBe(true);
		expect(await list()).toEqual({
			revisions: [
				expect.objectContaining({
					author: 'Art & Rules',
					note: '<b>🐉',
					count: 0,
					isCurrent: true,
				}),
				{ ...first, author: 'admin', note: '1', isCurrent: false },
			],
			page: 1,
			pages: 1,
			total: 2,
			keep: 20,
			days: 30,
			bytes: expect.any(Number),
		});
		await site.sql('UPDATE kb_revisions SET author = 999');
		expect((await list()).revisions[0].author).toBeNull();
	});

	it('pages, without unfinished revisions or another database’s', async () => {
		const all = await publishMany(12);
		await leaveUnfinished(all[11].revision);
		await publishMany(1, 'other');
		for (const page of [1, 0, 'x']) expect(await notes(page)).toBe('12 11 10 9 8 7 6 5 4 3');
		for (const page of [2, 99]) expect(await notes(page)).toBe('2 1');
		expect(await list(99)).toMatchObject({ page: 2, pages: 2, total: 12 });
		expectRefusal(await site.rest('GET', `${API}/absent/revisions`), 404, 'not_found');
	});
});

describe('a rollback', () => {
	it('makes a new revision of the old cards and settings, which can be rolled back', async () => {
		const [first] = await publishMany(1);
		const settings = { ...SETTINGS, title: 'Second', fields: SETTINGS.fields.slice(0, 2) };
		const changes = { base: first.revision, settings, columns: COLUMNS.slice(0, 3) };
		const second = await site.publish('game', [[['b', 'B', 2]]], changes);
		await site.cleanUpAfter(400);

		const { status, body } = await rollBack(second.revision, first.revision);
		expect([status, body.settings, body.columns]).toEqual([201, SETTINGS, COLUMNS]);
		expect([first.revision, second.revision]).not.toContain(body.revision);
		expect(await site.live('game')).toEqual([[card('1')]]);

		expect((await rollBack(body.revision, second.revision)).body.settings).toEqual(settings);
		expect(await site.live('game')).toEqual([[['b', 'B', 2]]]);
		expect([await site.count('revisions'), await site.count('chunks')]).toEqual([4, 2]);
	});

	it('refuses a stale base, and any revision that is not in the history', async () => {
		const [first, second] = await publishMany(2);
		const [other] = await publishMany(1, 'other');
		expectRefusal(await rollBack(first.revision, first.revision), 409, 'conflict');
		for (const token of [other.revision, await leaveUnfinished(second.revision), 'x']) {
			expectRefusal(await rollBack(second.revision, token), 404, 'not_found');
			expectRefusal(await remove(token), 404, 'not_found');
		}
		expect(await site.live('game')).toEqual([[card('2')]]);
	});

	it('survives the clean-up taking its source in the middle', async () => {
		const [first, second] = await publishMany(2);
		await site.keep('game', 1);
		await site.age(40);
		const body = JSON.stringify({ base: second.revision, revision: first.revision });
		await site.stage(`before_query( '/^INSERT.*_revisions/', fn() => do_action( 'kingdom_builder_cleanup' ) );
			call( 'POST', '/game/rollback', '${body}' );`);
		expect([await statusOf(first.cardsUrl), await site.live('game')]).toEqual([404, [[card('1')]]]);
	});
});

describe('deleting', () => {
	it('ends a revision’s address at once, but never the current one’s', async () => {
		site.customize(`add_action( 'kingdom_builder_revision_deleted',
			fn( $slug, $token ) => update_option( 'heard', "$slug $token" ), 10, 2 );`);
		const [first, second, third] = await publishMany(3);
		await leaveUnfinished(third.revision);
		expect((await remove(second.revision)).body).toEqual({ deleted: second.revision });
		expectRefusal(await remove(third.revision), 409, 'revision_is_current');
		const statuses = await Promise.all([first, second, third].map((one) => statusOf(one.cardsUrl)));
		expect([statuses, await notes()]).toEqual([[200, 404, 200], '3 1']);
		expect(await site.php(`echo get_option( 'heard' );`)).toBe(`game ${second.revision}`);
		await site.cleanUpAfter(2);
		expect(await site.count('chunks')).toBe(2);
	});
});

describe('how many are kept', () => {
	it('is 20, or a database’s own number, but all for 30 days', async () => {
		await publishMany(22, 'other');
		const all = await publishMany(4);
		await leaveUnfinished(all[3].revision);
		expect((await site.keep('game', 2)).body).toEqual({ keep: 2 });
		await site.cleanUpAfter(29);
		expect([await notes(), await notes(3, 'other')]).toEqual(['4 3 2 1', '2 1']);
		await site.cleanUpAfter(2);
		expect([await notes(), await notes(2, 'other')]).toEqual(['4 3', '12 11 10 9 8 7 6 5 4 3']);
		expect([(await list()).keep, await site.count('chunks')]).toEqual([2, 20]);
	});

	it('is a whole number from 1 to 1,000', async () => {
		await publishMany(1);
		for (const keep of [0, -1, 1.5, 1001, '5', null]) {
			expectRefusal(await site.keep('game', keep), 400, 'invalid_request');
		}
		expectRefusal(await site.keep('absent', 5), 404, 'not_found');
	});
});
