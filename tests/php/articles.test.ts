import { beforeEach, expect, it } from 'vitest';
import { escaped } from '../../blocks/army/editor/attributes.ts';
import { phpLiteral } from '../../tools/php-literal.ts';
import { API, expectRefusal, getText, SETTINGS, useSite } from './support.ts';

const site = useSite();
beforeEach(() => site.empty());

const BUILDER = '<!-- wp:kingdom-builder/builder /-->';
const row = (id, name, gold, text = null) => [id, name, gold, text, null];
const GRUNT = { id: 'grunt', name: 'Grunt', quantity: 4, cost: 2 };
const WOLF = { id: 'wolf', name: 'Wolf', quantity: 3, cost: 0.1 };
const CHUNKS = [[row('grunt', 'Grunt', 2)], [row('imp', 'Imp', 1)], [row('wolf', 'Wolf', 0.1)]];

/** As the editor writes a block. */
function block(attributes) {
	const json = JSON.stringify({ entries: [GRUNT, WOLF], share: 'main.1.abc', ...attributes });
	const safe = json.replace(/[<>&]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
	return `<!-- wp:kingdom-builder/army ${safe.replaceAll('\\"', '\\u0022')} /-->`;
}

/** What a reader sees of the block in some HTML. */
function read(html) {
	const plain = (markup) =>
		markup.replace(/<.*?>/g, '').replace(/&#(\d+);/g, (_, point) => String.fromCodePoint(point));
	const all = (pattern) => [...html.matchAll(pattern)].map(([, inner]) => plain(inner).trim());
	return {
		title: all(/"kb-army-title">(.*?)<\/div>/g)[0],
		total: all(/"kb-army-total">(.*?)<\/div>/g)[0],
		headings: all(/"kb-army-heading">(.*?)<\/div>/g),
		lines: all(/<li>(<span class="kb-army.*?)<\/li>/g),
		struck: all(/<s class="kb-army-name">(.*?)<\/s>/g),
		link: /"kb-army-foot"><a href="(.*?)"/.exec(html)?.[1],
	};
}
const render = async (attributes) =>
	read(await site.php(`echo apply_filters( 'the_content', ${phpLiteral(block(attributes))} );`));

it('follows a rebalance, a new name and a removal', async () => {
	const formats = [{ key: 'small', label: 'Small', budget: 10 }];
	const settings = { ...SETTINGS, formats };
	const { revision } = await site.publish('main', CHUNKS, { settings });
	const address = await site.createPage(block({ format: 'small' }));
	expect(read(await getText(address))).toMatchObject({ total: '8.3 / 10 Gold', struck: [] });
	await site.publish('main', [[row('grunt', 'Brute', 3)]], { base: revision, settings });
	expect(read(await getText(address))).toMatchObject({
		total: '12.3 / 10 Gold 2.3 over budget',
		lines: ['4 Brute Gold 3', '3 Wolf Gold 0.1'],
		headings: ['No longer in the game 3'],
		struck: ['Wolf'],
	});
});

it('reads the chunks once a revision, and no further than it must', async () => {
	await site.publish('main', CHUNKS);
	const chunksRead = (entries) =>
		site.php(`$read = 0;
			add_filter( 'query', function ( $sql ) use ( &$read ) { $read += (int) preg_match( '/SELECT body/', $sql ); return $sql; } );
			do_blocks( ${phpLiteral(block({ entries }))} );
			echo $read;`);
	expect(await chunksRead([GRUNT])).toBe('1');
	expect(await chunksRead([GRUNT, WOLF])).toBe('3');
	expect(await chunksRead([WOLF, GRUNT])).toBe('0');
});

it('keeps text from the content filters, and from the filter on an author’s HTML', async () => {
	const name = `[gallery] "Wordpress" 2x4 -- :) <b>&amp; 🐉 \\`;
	await site.publish('main', [[row('grunt', name, 'X')]]);
	const entries = [GRUNT, { ...WOLF, name: escaped(name) }];
	const saved = `wp_kses_post( ${phpLiteral(block({ title: escaped(name), entries }))} )`;
	expect(read(await site.php(`echo apply_filters( 'the_content', ${saved} );`))).toMatchObject({
		title: name,
		lines: [`4 ${name} Gold X`, `3 ${name} Gold 0.1`],
		total: '0.3 Gold',
	});
});

it('groups by a choice in the order of its options, and counts cards where nothing costs', async () => {
	const kind = { key: 'text', label: 'Kind', type: 'choice', options: ['Hero', '7', 'Unit'] };
	const fields = SETTINGS.fields.map((field) => (field.key === 'text' ? kind : field));
	const rows = [row('a', 'A', 1, 'Unit'), row('b', 'B', 1, 'New'), row('c', 'C', 1, '7')];
	const settings = { ...SETTINGS, fields, costField: null };
	await site.publish('main', [[...rows, row('d', 'D', 1)]], { settings });
	const entries = [...'dbac'].map((id) => ({ id, name: id, quantity: 2 }));
	expect(await render({ entries })).toMatchObject({
		headings: ['7 2', 'Unit 2', 'New 2', 'Other cards 2'],
		lines: ['2 C', '2 A', '2 B', '2 D'],
		total: '8 Cards',
	});
	expect((await render({ entries, groupBy: '' })).lines).toEqual(['2 D', '2 B', '2 A', '2 C']);
});

it('tells namesakes apart only by what is still true', async () => {
	await site.publish('main', [[row('grunt', 'Grunt', 3, 'Red')]]);
	const entries = ['Red, Gold 3', 'Gold 2'].map((mark) => ({ ...GRUNT, mark }));
	const { lines } = await render({ entries });
	expect(lines).toEqual(['4 Grunt (Red, Gold 3) Gold 3', '4 Grunt Gold 3']);
});

it('links to an open page that has the builder, while share links are on', async () => {
	const { revision } = await site.publish('main', CHUNKS);
	const create = async (page) =>
		(await site.rest('POST', '/wp/v2/pages', { content: BUILDER, status: 'publish', ...page }))
			.body;
	const hidden = [await create({ password: 'x' }), await create({ status: 'draft' })];
	expect((await render({ page: hidden[0].id })).link).toBeUndefined();
	const [first, second] = [await create({ title: 'A & B' }), await create({ title: 'C' })];
	expect((await render()).link).toBe(`${first.link}#army=main.1.abc`);
	expect((await render({ page: second.id })).link).toBe(`${second.link}#army=main.1.abc`);
	expect((await render({ share: '"[gallery]' })).link).toBeUndefined();
	const listed = await site.rest('GET', `${API}/main/pages`, undefined, { as: 'anonymous' });
	expect(listed.body.map(({ title }) => title)).toEqual(['A & B', 'C']);

	await site.rest('DELETE', `/wp/v2/pages/${second.id}`);
	expect((await render({ page: second.id })).link).toBe(`${first.link}#army=main.1.abc`);
	const settings = { ...SETTINGS, features: { share: false } };
	await site.publish('main', CHUNKS, { base: revision, settings });
	expect((await render()).link).toBeUndefined();
});

it('shows the list as written without its database, and passes over damaged entries', async () => {
	const damaged = [null, 7, { id: [] }, { ...WOLF, quantity: 1e9 }, { ...WOLF, quantity: -1 }];
	const attributes = { entries: [...damaged, GRUNT], title: [], page: 'x', groupBy: {} };
	expect(await render(attributes)).toMatchObject({ lines: ['4 Grunt'], total: undefined });
	await site.publish('main', CHUNKS);
	expect(await render(attributes)).toMatchObject({ lines: ['4 Grunt Gold 2'], total: '8 Gold' });
});

it.each([
	[{ features: { proxys: true } }, 'proxys'],
	[{ features: { proxies: 'yes' } }, 'proxies'],
	[{ cardSize: [63] }, 'cardSize'],
	[{ cardSize: [630, 880] }, 'cardSize'],
	[{ cardBack: 'javascript:alert(1)' }, 'card back'],
])('refuses the settings %j', async (changes, words) => {
	const body = await site.prepare('main', CHUNKS, { settings: { ...SETTINGS, ...changes } });
	expectRefusal(await site.commit('main', body), 400, 'invalid_settings', words);
});
