import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import frozen from '../fixtures/published-army-v1.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { actorsOn, ARMY, GAME, ROWS } from './published.ts';
import { API, AWKWARD, expectRefusal, getJson, getText, statusOf, useSite } from './support.ts';

const site = useSite();
const { ids, setCards, choose, put, list, withdraw, setStatus } = actorsOn(site);

const permalinks = (structure) =>
	site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure( '${structure}' );
		flush_rewrite_rules( false );`);

// The embedded site starts with pretty ones.
beforeAll(() => permalinks(''));
beforeEach(async () => {
	await site.php(`KingdomBuilder\\Community\\Published\\PersonalData::delete_all();
		KingdomBuilder\\Storage\\Options::delete_transients();
		update_option( 'kingdom_builder_publishing_v1', array( 'needsApproval' => false ) );`);
	await setCards();
});

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
const decode = (html) =>
	html.replace(/&(#x?)?(\w+);/g, (all, sign, code) =>
		sign ? String.fromCodePoint(parseInt(code, sign === '#' ? 10 : 16)) : (NAMED[code] ?? all),
	);
const texts = (html, pattern) =>
	[...html.matchAll(pattern)].map(([, inner]) => decode(inner.replace(/<.*?>/g, '')).trim());
const totalIn = (html) => texts(html, /"kb-army-total">(.*?)<\/div>/g)[0];
const at = (query) => `${site.url}/?${query}`;
const embedOf = (url) => at(`rest_route=/oembed/1.0/embed&url=${encodeURIComponent(url)}`);
const snapshotOf = async (id) =>
	JSON.parse(
		await site.php(
			`echo json_encode( KingdomBuilder\\Community\\Published\\Snapshot::of( ${id} ) );`,
		),
	);

describe('approval', () => {
	it('holds an army at first, and again after a change but not after a repeat', async () => {
		await site.php(`delete_option( 'kingdom_builder_publishing_v1' );`);
		const { body } = await put();
		const { title, writeUp } = ARMY;
		expect(body).toEqual({
			id: body.id,
			army: 'first',
			title,
			writeUp,
			status: 'pending',
			url: null,
		});
		expect(await statusOf(at(`p=${body.id}`))).toBe(404);

		await setStatus(body.id, 'publish');
		const { id, status, url } = (await put()).body;
		expect([id, status]).toEqual([body.id, 'publish']);
		expect(totalIn(await getText(url))).toBe('8 / 10 Gold');

		expect((await put({ title: 'Other' })).body.status).toBe('pending');
		expect(await statusOf(url)).toBe(404);
		await setStatus(id, 'publish');
		expect((await list()).body).toMatchObject([{ id, url, title: 'Other' }]);
	});

	it('shows a new public name only once it is approved', async () => {
		const { url } = (await put()).body;
		await choose(true);
		const { id } = (await put({ publicName: 'Rude Word' }, 'second')).body;
		expect(await getText(url)).not.toContain('Rude Word');
		await setStatus(id, 'publish');
		expect(await getText(url)).toContain('Rude Word');
	});

	it('keeps a name for the player who is shown by it, and brings no old one back', async () => {
		const { url } = (await put()).body;
		await choose(true);
		const older = (await put({ publicName: 'Green' }, 'second')).body.id;
		for (const publicName of ['Red Baron', 'Gre\u2060en']) {
			expectRefusal(await put({ publicName }, 'first', 'editor'), 409, 'name_taken');
		}
		await setStatus((await put({ publicName: 'Blue' }, 'third')).body.id, 'publish');
		await setStatus(older, 'publish');
		expect(texts(await getText(url), /"kb-army-author">(.*?)<\/span>/g)).toEqual([
			'Published by Blue',
		]);
	});

	it('gives an address and a date to an army that a plugin approves', async () => {
		await choose(true);
		const { id } = (await put()).body;
		const stored = await site.php(`
			add_action( 'transition_post_status', fn( $to, $from, $post ) => 'pending' === $from && print "$post->post_name ", 10, 3 );
			wp_publish_post( ${id} );
			echo get_post( ${id} )->post_name, ' ', get_post( ${id} )->post_date_gmt;`);
		expect(stored).toMatch(/^grunt-rush grunt-rush 2/);
	});

	it.each(['trash', 'draft', 'private'])('lets no author undo a move to %s', async (status) => {
		const { id } = (await put()).body;
		await setStatus(id, status);
		expectRefusal(await put({ title: 'Again' }), 403, 'rejected');
		expectRefusal(await withdraw(), 403, 'rejected');
		expect((await list()).body).toMatchObject([{ status: 'rejected', url: null }]);
		await site.php(`wp_delete_post( ${id}, true );`);
		expect((await put()).body.status).toBe('pending');
	});

	it('keeps back what a moderator has held, where others do not wait', async () => {
		await setStatus((await put()).body.id, 'pending');
		expect((await put({ title: 'Again' })).body.status).toBe('pending');
		await withdraw();
		expect((await put()).body.status).toBe('pending');
	});
});

it('lets the chosen roles publish, and each player reach only their own', async () => {
	const { url } = (await put()).body;
	expect((await list('editor')).body).toEqual([]);
	await withdraw('first', 'editor');
	expect(await statusOf(url)).toBe(200);

	const { body } = await choose(false, ['author']);
	expect(body.roles.filter((role) => role.canPublish).map((role) => role.key)).toEqual(['author']);
	expectRefusal(await put({}, 'second', 'editor'), 403, 'forbidden');
	expectRefusal(await put({ title: 'Again' }), 403, 'forbidden');
	expectRefusal(await choose(false, ['nobody']), 400, 'invalid_request');
	expect((await withdraw()).status).toBe(200);
	expect(await statusOf(url)).toBe(404);
});

it('states its limits', async () => {
	expectRefusal(await put({ title: ' \u200b' }), 400, 'invalid_title');
	expectRefusal(await put({ title: '龍'.repeat(81) }), 400, 'invalid_title', '81');
	expectRefusal(await put({ writeUp: 'x'.repeat(10_001) }), 400, 'invalid_write_up', '10000');
	expectRefusal(await put({ publicName: 'Subscriber' }), 400, 'invalid_name', 'log in');
	expectRefusal(await put({ notes: 'Private' }), 400, 'invalid_request', 'notes');
	site.limit({ publishedArmies: 1, publishedLines: 3, publishesPerMinute: 7 });
	expectRefusal(await put({ entries: [...ARMY.entries, ARMY.entries[0]] }), 413, 'list_too_large');
	expect((await put()).status).toBe(200);
	expectRefusal(await put({ publicName: 'RED  bäron' }, 'first', 'editor'), 409, 'name_taken');
	expectRefusal(await put({}, 'second'), 413, 'too_many_published');
	expectRefusal(await put(), 429, 'too_fast');
});

describe('a forged list', () => {
	it('is refused where it names what the game lacks', async () => {
		const grunts = (more) => ({ id: 'grunt', quantity: 1, ...more });
		expectRefusal(await put({ entries: [grunts({ id: 'god' })] }), 400, 'invalid_list', 'god');
		expectRefusal(await put({ format: 'endless' }), 400, 'invalid_list', 'format');
		expectRefusal(
			await put({ entries: [grunts({ quantity: 999 }), grunts()] }),
			400,
			'invalid_list',
		);
		for (const more of [{ quantity: -3 }, { quantity: 0.5 }, { cost: 0 }, { name: 'Imp' }]) {
			expectRefusal(await put({ entries: [grunts(more)] }), 400, 'invalid_request');
		}
		expectRefusal(await put({ share: 'main.1.abc' }), 400, 'invalid_request');
		expect((await list()).body).toEqual([]);
	});

	it('loses its false sections and leaders', async () => {
		const entries = [
			{ id: 'grunt', quantity: 4, placed: 'maybe' },
			{ id: 'grunt', quantity: 1, section: 'nowhere' },
			{ id: 'wolf', quantity: 1, placed: 'hero' },
			{ id: 'warlord', quantity: 1, section: 'maybe' },
		];
		const { id, url } = (await put({ entries, leaders: ['wolf', 'warlord', 'god'] })).body;
		expect(await snapshotOf(id)).toMatchObject({
			leaders: [],
			entries: [{ quantity: 5, section: '', placed: '' }, { placed: '' }, { section: 'maybe' }],
		});
		expect(totalIn(await getText(url))).toMatch(/^13 \/ 10 Gold +3 over budget$/);
	});

	it('is led only by a card that stands where the format has its leaders', async () => {
		const entries = [{ id: 'warlord', quantity: 1, placed: 'troops' }];
		const leaders = async () => (await snapshotOf((await put({ entries })).body.id)).leaders;
		expect(await leaders()).toEqual([]);
		const leader = [{ field: 'tags', values: ['Hero'] }];
		await setCards({ sections: GAME.sections.slice(1), leader });
		expect(await leaders()).toEqual(['warlord']);
	});

	it('tells namesakes apart, but only by their own values', async () => {
		await setCards({}, [...ROWS, ['grunt2', 'Grunt', 3, null, null]]);
		const marks = { grunt: 'Gold 2', grunt2: 'Gold 3', wolf: 'Gold 0' };
		const entries = Object.entries(marks).map(([id, mark]) => ({ id, quantity: 1, mark }));
		const { id, url } = (await put({ entries })).body;
		const names = async () => texts(await getText(url), /"kb-army-name".*?>(.*?)<\//g);
		expect(await names()).toEqual(['Grunt (Gold 2)', 'Grunt (Gold 3)', 'Wolf']);
		expect((await snapshotOf(id)).entries[2].mark).toBeUndefined();
		// Nothing can vouch for the mark of a card that has gone.
		await setCards();
		expect(await names()).toEqual(['Grunt (Gold 2)', 'Wolf', 'Grunt']);
	});

	it('has no total without scripts where a condition decides what counts', async () => {
		const free = { key: 'free', label: 'Free', cards: 'name:Wolf', uncounted: true };
		await setCards({ sections: [free, ...GAME.sections] });
		const { url } = (await put({ entries: [{ id: 'grunt', quantity: 9, placed: 'free' }] })).body;
		expect(totalIn(await getText(url))).toBe('? / 10 Gold');
	});
});

it('keeps a title, a name and a write-up as text by every route', async () => {
	site.customize(`add_shortcode( 'ran', fn() => 'SHORT' . 'CODE' );
		wp_embed_register_handler( 'ran', '#example\\.com#', fn() => 'EMBED' . 'DED' );`);
	const bad = '<i id=x>"[ran] &lt; ]]>';
	const lines = [...AWKWARD, bad, `[[Grunt" name="]] [[[ran]]] [[${bad}]]`];
	const writeUp = `needle\n\n${lines.join('\n\n')}\n\n[[grunt]]\u0000`;
	const { url, ...saved } = (await put({ title: bad, publicName: bad, writeUp })).body;
	expect(saved).toMatchObject({ title: bad, writeUp: writeUp.slice(0, -1) });

	const page = await getText(url);
	expect(texts(page, /<p dir="auto">(.*?)<\/p>/g).slice(1, -2)).toEqual(lines.slice(0, -1));
	expect(texts(page, /"kb-card-name".*?>(.*?)<\/span>/g)).toEqual(['grunt']);
	expect(texts(page, /"og:title" content="(.*?)"/g)).toEqual([bad]);
	expect(texts(page, /"og:image" content="(.*?)\?/g)).toEqual([`${site.url}/images/Warlord.jpg`]);
	const others = ['s=needle', 's=needle&feed=rss2', 's=needle&feed=atom'].map(at);
	for (const address of [url, `${url}&embed=true`, ...others]) {
		const html = await getText(address);
		expect(html, address).toContain('needle');
		expect(html, address).toContain('id=x');
		expect(html, address).not.toMatch(/<i id|<b>bold|SHORTCODE|EMBEDDED|latest-posts__list/);
	}
	expect(JSON.stringify(await getJson(embedOf(url)))).not.toContain('<i id');
});

it.each(['twentytwentyfour', 'narrow-classic'])('reveals no login under %s', async (theme) => {
	await site.useTheme(theme);
	const { id, url } = (await put()).body;
	const stored = await site.php(`wp_set_current_user( ${ids.subscriber} );
		add_filter( 'pre_comment_approved', '__return_true' );
		add_filter( 'wp_is_comment_flood', '__return_false', 99 );
		$comment = wp_handle_comment_submission( array( 'comment_post_ID' => ${id}, 'comment' => 'Thanks' ) );
		echo $wpdb->get_var( "SELECT comment_author FROM $wpdb->comments WHERE comment_ID = $comment->comment_ID" );`);
	expect(stored).toBe('Red Baron');
	expect(await getText(`${url}&feed=rss2`)).toContain('Red Baron');
	expect((await getJson(embedOf(url))).author_name).toBe('Red Baron');

	const author = `author=${ids.subscriber}`;
	const queries = [
		...['s=rush', 's=rush&feed=rss2', 's=rush&feed=atom', 'feed=comments-rss2'],
		...[author, `${author}&feed=rss2`, `${author}&s=rush`, 'sitemap=users&paged=1'],
		...['users', `users/${ids.subscriber}`, 'comments'].map(
			(route) => `rest_route=/wp/v2/${route}`,
		),
	];
	for (const address of [url, `${url}&embed=true`, embedOf(url), ...queries.map(at)]) {
		const text = await getText(address);
		expect(text, address).not.toMatch(/subscriber/i);
		if (address.includes('sitemap')) expect(text).not.toContain(author);
	}
	expect(await statusOf(at('author_name=subscriber'))).toBe(404);
	expect(await statusOf(at('author=1'))).toBe(200);
});

it('has an author for the blocks of newer WordPress, which ask', async () => {
	expect(await site.php(`echo post_type_supports( 'kingdom_builder_army', 'author' );`)).toBe('1');
});

it('gives a moderator a title that reads well, and is the same when saved', async () => {
	const title = 'Salt & "Iron" [2] <i> &lt;';
	const { id } = (await put({ title })).body;
	const box =
		await site.php(`$box = htmlspecialchars_decode( get_post_field( 'post_title', ${id}, 'edit' ) );
		wp_update_post( array( 'ID' => ${id}, 'post_title' => wp_slash( $box ) ) );
		echo $box;`);
	expect(box).toBe('Salt & "Iron" [2] &lt;i> &amp;lt;');
	expect((await list()).body).toMatchObject([{ title }]);
});

it('says what has changed in its cards, but nothing of a column that was left out', async () => {
	const { url } = (await put()).body;
	expect(await getText(url)).not.toContain('kb-army-changes');
	const fields = GAME.fields.filter(({ key }) => key !== 'text');
	const rows = [
		['grunt', 'Brute', 3, null],
		['warlord', 'Warlord', null, ['Hero']],
	];
	const features = { publishing: true, cardPages: true };
	await setCards({ fields, features }, rows, ['id', 'name', 'gold', 'tags']);
	const html = await getText(url);
	expect(texts(html, /<d[td]\b.*?>(.*?)<\/d[td]>/g)).toEqual([
		...['Brute', 'Name Grunt → Brute', 'Gold 2 → 3'],
		...['Wolf', 'No longer in the game'],
	]);
	expect(decode(html)).not.toContain('Charges');
	expect(totalIn(html)).toMatch(/^12 \/ 10/);
	expect(html).toMatch(/<a href="[^"]*kingdom_builder_card=main\/grunt" class="kb-army-name"/);
});

it('serves a later page of the armies’ sitemap, though the blog has no such page', async () => {
	const { id } = (await put()).body;
	await site.php(`wp_insert_post( array( 'post_type' => 'kingdom_builder_army', 'post_title' => 'Second', 'post_status' => 'publish',
		'meta_input' => wp_slash( array_map( fn( $values ) => $values[0], get_post_meta( ${id} ) ) ) ) );`);
	site.customize(`add_filter( 'wp_sitemaps_max_urls', fn() => 1 );`);
	const page = (number) =>
		statusOf(at(`sitemap=posts&sitemap-subtype=kingdom_builder_army&paged=${number}`));
	expect([await page(2), await page(3)]).toEqual([200, 404]);
});

it('hides armies while the switch is off or the database gone, and brings them back', async () => {
	const { id, url } = (await put()).body;
	await site.publish('other', [ROWS], { settings: GAME });
	const shown = async () => [
		(await statusOf(at(`p=${id}`))) === 200,
		(await statusOf(embedOf(url))) === 200,
		(await getText(at('s=rush'))).includes('Grunt rush'),
		(await getText(at('sitemap=posts&sitemap-subtype=kingdom_builder_army&paged=1'))).includes(
			`p=${id}<`,
		),
	];
	await setCards({ features: {} });
	expect(await shown()).toEqual([false, false, false, false]);
	expectRefusal(await put(), 404, 'not_found', 'switched off');
	await site.rest('DELETE', `${API}/other`);
	await site.rest('DELETE', `${API}/main`);
	expect(await shown()).toEqual([false, false, false, false]);
	await setCards();
	expect(await shown()).toEqual([true, true, true, true]);
});

it('needs no write-up, and is then found by its cards', async () => {
	const { url } = (await put({ writeUp: '' })).body;
	expect(texts(await getText(url), /"kb-army-title">(.*?)<\/div>/g)).toEqual(['Warlord']);
	expect(await getText(at('s=wolf'))).toContain('Grunt rush');
});

it('mails an author a comment, but not its writer’s addresses', async () => {
	const { id } = (await put()).body;
	const mail =
		await site.php(`add_filter( 'pre_wp_mail', fn( $sent, $mail ) => print_r( $mail ), 99, 2 );
		wp_notify_postauthor( wp_insert_comment( array( 'comment_post_ID' => ${id}, 'comment_content' => 'Thanks',
			'comment_author' => 'Guest', 'comment_author_email' => 'guest@example.com', 'comment_author_IP' => '127.0.0.1' ) ) );`);
	expect(mail).toContain('Guest has commented on “Grunt rush”');
	expect(mail).not.toMatch(/guest@|IP address/);
});

it('has a readable address as soon as the switch goes on', async () => {
	await setCards({ features: {} });
	await permalinks('/%postname%/');
	await setCards();
	const { url } = (await put()).body;
	const total = totalIn(await getText(url));
	const feed = await statusOf(`${url}feed/`);
	await permalinks('');
	expect(feed).toBe(200);
	expect([url, total]).toEqual([`${site.url}/published-army/grunt-rush/`, '8 / 10 Gold']);
});

it('is covered by the export and erasure of personal data', async () => {
	const { url } = (await put()).body;
	const other = (await put({ publicName: 'Blue' }, 'first', 'editor')).body.url;
	const run = async (kind) =>
		JSON.parse(
			await site.php(`$tool = apply_filters( 'wp_privacy_personal_data_${kind}', array() )['kingdom-builder-published'];
				echo json_encode( $tool['callback']( get_user_by( 'login', 'subscriber' )->user_email, 1 ) );`),
		);
	const values = (await run('exporters')).data.flatMap(({ data }) => data.map((one) => one.value));
	expect(values).toEqual(
		expect.arrayContaining(['Red Baron', ARMY.title, ARMY.writeUp, '1 Warlord, 4 Grunt, 2 Wolf']),
	);
	expect(await run('erasers')).toMatchObject({ items_removed: true, done: true });
	expect((await run('exporters')).data).toEqual([]);
	expect([await statusOf(url), await statusOf(other)]).toEqual([404, 200]);
});

it('deletes a user’s armies, though another inherits the posts', async () => {
	const { id } = (await put()).body;
	const left = await site.php(`require_once ABSPATH . 'wp-admin/includes/user.php';
		$user = wp_create_user( 'leaver', 'x' );
		wp_update_post( array( 'ID' => ${id}, 'post_author' => $user ) );
		wp_delete_user( $user, 1 );
		echo json_encode( get_post( ${id} ) );`);
	expect(left).toBe('null');
});

it('opens the first format, and leaves with the plugin only if the cards do', async () => {
	await site.php(`$frozen = json_decode( ${phpLiteral(JSON.stringify(frozen))}, true );
		$user = get_user_by( 'login', 'subscriber' )->ID;
		foreach ( $frozen['options'] as $name => $value ) update_option( $name, $value, true );
		foreach ( $frozen['userOptions'] as $name => $value ) update_user_option( $user, $name, $value );
		wp_insert_post( $frozen['post'] + array( 'post_author' => $user, 'meta_input' => $frozen['meta'] ) );`);
	const [{ url, title, writeUp }] = (await list()).body;
	expect([title, writeUp]).toEqual(['Grunts & more', 'Lead with [[Warlord]].']);
	const html = await getText(url);
	expect(totalIn(html)).toBe('8 / 10 Gold');
	expect(texts(html, /"kb-army-author">(.*?)<\/span>/g)).toEqual(['Published by Red & Blue']);
	expect((await put({}, 'second')).body.status).toBe('pending');

	const left = (deletes) =>
		site.php(`update_option( 'kingdom_builder_delete_on_uninstall', ${deletes} );
			KingdomBuilder\\Uninstall::run();
			echo $wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->posts WHERE post_type = 'kingdom_builder_army'" ), ' ',
				$wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->usermeta WHERE meta_key LIKE '%kingdom_builder%'" );`);
	expect([await left(false), await left(true)]).toEqual(['2 5', '0 0']);
});
