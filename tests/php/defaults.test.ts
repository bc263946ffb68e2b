import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it } from 'vitest';
import FROZEN from '../fixtures/defaults-v1.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { API, card, expectRefusal, getJson, SETTINGS, useSite } from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const block = (name, attributes = {}) =>
	`<!-- wp:kingdom-builder/${name} ${JSON.stringify(attributes)} /-->`;

/** Each way to show a database, as a post may have been written at any time. */
const forms = (database) => ({
	builder: block('builder', { database }),
	shortcode: `[kingdom_builder${database ? ` database="${database}"` : ''}]`,
	army: block('army', { database, entries: [{ id: 'a', name: 'A', quantity: 1 }] }),
	link: `[kingdom_builder_card${database ? ` database="${database}"` : ''}]a[/kingdom_builder_card]`,
	savedLink: `<span class="kb-card-link" data-database="${database ?? ''}" data-card="a">A</span>`,
	spellbook: block('spellbook', { database }),
	reference: block('reference', { database }),
});

/** The database whose cards each form draws, or null. */
async function shown(database?) {
	const drawn = JSON.parse(
		await site.php(`echo json_encode( array_map( fn( $content ) => apply_filters( 'the_content', $content ),
			json_decode( ${phpLiteral(JSON.stringify(forms(database)))}, true ) ) );`),
	);
	const slugIn = (html) => {
		const part = /data-part="cards" data-encoding=".*?">(.*?)</.exec(html)?.[1];
		if (part) return JSON.parse(gunzipSync(Buffer.from(part, 'base64'))).manifest.database;
		return /data-address=".*?database=([\w-]+)/.exec(html)?.[1] ?? null;
	};
	return Object.fromEntries(Object.entries(drawn).map(([form, html]) => [form, slugIn(html)]));
}
const all = (slug, others = {}) => ({
	...Object.fromEntries(Object.keys(forms('')).map((form) => [form, slug])),
	...others,
});

const add = (slug, changes = {}) =>
	site.publish(slug, [[card('a')]], { settings: { ...SETTINGS, ...changes } });
const remove = (slug) => site.rest('DELETE', `${API}/${slug}`);
const freed = async () => (await site.rest('GET', '/kingdom-builder/v1/freed-slugs')).body;
const SHEET = { purpose: 'reference' };
/** Leaves the site as an earlier version would have, which stored no defaults. */
const asBeforeTheUpdate = () => site.php(`delete_option( 'kingdom_builder_defaults_v1' );`);
const post = async (type, title, content, status = 'publish') =>
	(await site.rest('POST', `/wp/v2/${type}`, { title, content, status })).body;
const deletePosts = () => site.php('$wpdb->query( "DELETE FROM $wpdb->posts" );');

describe('a post that names no database', () => {
	it.each([false, true])('never moves to the next game (set up earlier: %s)', async (isOld) => {
		for (const slug of ['first', 'second']) await add(slug);
		for (const slug of ['spells', 'monsters']) await add(slug, SHEET);
		await add('demo', { demo: true });
		if (isOld) await asBeforeTheUpdate();
		expect(await shown()).toEqual(all('first', { reference: 'spells' }));

		for (const slug of ['first', 'spells']) await remove(slug);
		await add('third');
		expect(await shown()).toEqual(all(null));
		// As a page in a cache asks.
		expect((await getJson(site.currentUrl(''))).database).toBeNull();
	});

	it('moves from nothing to the demo, and on to the owner’s first database', async () => {
		expect(await shown()).toEqual(all(null));
		await add('demo', { demo: true });
		expect(await shown()).toEqual(all('demo', { reference: null }));
		await remove('demo');
		await add('demo', { demo: true });
		await asBeforeTheUpdate();
		for (const slug of ['first', 'second']) await add(slug);
		expect(await shown()).toEqual(all('first', { reference: null }));
	});

	it.each([false, true])(
		'keeps its spells when cards arrive (set up earlier: %s)',
		async (isOld) => {
			await add('spells', SHEET);
			if (isOld) await asBeforeTheUpdate();
			await add('demo', { demo: true });
			await add('cards');
			expect(await shown()).toEqual(all('cards', { spellbook: 'spells', reference: 'spells' }));
		},
	);

	it('keeps the spells that it got when the demo was removed', async () => {
		await add('demo', { demo: true });
		await add('spells', SHEET);
		await remove('demo');
		await add('cards');
		expect((await shown()).spellbook).toBe('spells');
	});

	it('keeps the owner’s own spell list, if it showed that before the update', async () => {
		await add('spells', SHEET);
		await add('own-spells');
		await asBeforeTheUpdate();
		expect(await shown()).toEqual(all('own-spells', { reference: 'spells' }));
	});

	it('keeps the sheet’s content in a builder only if it showed that before the update', async () => {
		await site.createPage(block('builder'));
		await add('spells', SHEET);
		await add('cards');
		expect((await shown()).builder).toBe('cards');

		await site.empty();
		await add('spells', SHEET);
		await asBeforeTheUpdate();
		await add('cards');
		expect(await shown()).toEqual(all('spells'));
		await deletePosts();
	});

	it('shows another game once the owner makes that the default', async () => {
		for (const slug of ['first', 'second']) await add(slug);
		await remove('first');
		expectRefusal(await site.rest('PUT', `${API}/first/default`), 404, 'not_found');
		expect((await site.rest('PUT', `${API}/second/default`)).body.isDefault).toBe(true);
		expect(await shown()).toEqual(all('second', { spellbook: null, reference: null }));
	});
});

it('lists a freed slug, until someone names it to bring its game back', async () => {
	for (const slug of ['7', 'other']) await add(slug);
	await add('spells', SHEET);
	for (const slug of ['7', 'spells']) await remove(slug);
	expect(await freed()).toEqual([
		{ database: '7', purpose: 'cards' },
		{ database: 'spells', purpose: 'reference' },
	]);
	expect(await shown('7')).toEqual(all(null));

	await add('7');
	expect(await shown('7')).toEqual(all('7'));
	expect(await shown()).toEqual(all('7', { reference: null }));
	expect(await freed()).toHaveLength(1);
});

it('reads the first format of its options', async () => {
	for (const slug of ['first', 'second']) await add(slug);
	await site.php(`foreach ( json_decode( ${phpLiteral(JSON.stringify(FROZEN))} ) as $name => $value ) {
		update_option( $name, maybe_unserialize( $value ) );
	}`);
	expect(await shown()).toEqual(all(null, { spellbook: 'second', reference: 'first' }));
	expect(await freed()).toEqual([{ database: 'gone', purpose: 'cards' }]);
});

it('saves the database in the sheet’s new page', async () => {
	await add('spells', SHEET);
	const { id } = (await site.rest('POST', '/kingdom-builder/v1/reference/page', {})).body;
	expect(await site.php(`echo get_post( ${id} )->post_content;`)).toContain('"database":"spells"');
});

describe('the posts that show a database', () => {
	beforeEach(deletePosts);
	const list = async (slug, options?) =>
		(await site.rest('GET', `${API}/${slug}/posts`, undefined, options)).body;
	const titles = async (slug) => (await list(slug)).posts.map(({ title }) => title);

	it('are found in every form, named or not', async () => {
		await add('spells', SHEET);
		for (const slug of ['first', 'second']) await add(slug);
		await add('loot', { purpose: 'table' });
		for (const [form, content] of Object.entries(forms())) await post('posts', form, content);
		for (const [form, content] of Object.entries(forms('second'))) {
			await post(
				'pages',
				`${form} 2`,
				`<!-- wp:group --><div>${content}</div><!-- /wp:group -->`,
				'draft',
			);
		}
		await post('pages', 'No tables', block('reference', { database: 'x', tables: [] }));
		await post('pages', 'Quoted', '[[kingdom_builder]] is a Kingdom Builder shortcode.');
		await site.rest('DELETE', `/wp/v2/posts/${(await post('posts', 'Bin', block('builder'))).id}`);
		const pattern = await post('blocks', 'Q & A', forms('loot').link);
		await post('pages', 'With a pattern', `<!-- wp:block {"ref":${pattern.id}} /-->`);

		expect(await titles('first')).toEqual(['builder', 'shortcode', 'army', 'link', 'savedLink']);
		expect(await titles('spells')).toEqual(['spellbook', 'reference']);
		expect(await titles('second')).toEqual(Object.keys(forms()).map((form) => `${form} 2`));
		expect(await titles('loot')).toEqual(['reference', 'reference 2', 'Q & A', 'With a pattern']);
	});

	it('are only counted past the first 50, or if the writer may not read them', async () => {
		await add('first');
		await post('posts', 'Secret', block('builder'), 'private');
		await site.php(`for ( $n = 1; $n <= 110; $n++ ) {
			wp_insert_post( array( 'post_title' => "Post $n", 'post_content' => '[kingdom_builder]', 'post_status' => 'publish' ) );
		}`);
		site.customize(`add_filter( 'kingdom_builder_capability', fn() => 'read' );`);
		const { posts, total } = await list('first', { as: 'subscriber' });
		expect([total, posts.length, posts[0].title]).toEqual([111, 50, 'Post 1']);
	});
});
