import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it } from 'vitest';
import { escaped } from '../../blocks/army/editor/attributes.ts';
import { phpLiteral } from '../../tools/php-literal.ts';
import { API, COLUMNS, expectRefusal, getJson, getText, SETTINGS, useSite } from './support.ts';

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
		facts: all(/"kb-army-facts">(.*?)<\/div>/g)[0],
		question: all(/<summary>(.*?)<\/summary>/g)[0],
		sections: all(/"kb-army-section-name">(.*?)<\/div>/g),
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

it('lets no author’s block change what another shows', async () => {
	await site.publish('main', CHUNKS);
	for (const id of ['grunt wolf', 'grunt","wolf', 'manifest']) {
		await render({ entries: [{ ...GRUNT, id }] });
	}
	await render({ entries: [{ ...GRUNT, name: 'Forged', cost: 9 }] });
	expect((await render()).lines).toEqual(['4 Grunt Gold 2', '3 Wolf Gold 0.1']);
	expect((await render()).struck).toEqual([]);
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

it('groups by a list field, with each card once', async () => {
	await site.publish('main', [
		[['grunt', 'Grunt', 2, null, ['Orc', 'Foot']], row('wolf', 'Wolf', 1)],
	]);
	expect((await render({ groupBy: 'tags' })).headings).toEqual(['Orc, Foot 4', 'Other cards 3']);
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

it('names a list with no title after its format', async () => {
	const formats = [{ key: 'small', label: 'Small', budget: 10 }];
	await site.publish('main', CHUNKS, { settings: { ...SETTINGS, formats } });
	expect(await render({ format: 'small' })).toMatchObject({ title: 'Small', facts: '7 cards' });
	expect(await render({ format: 'small', title: 'Rush' })).toMatchObject({
		title: 'Rush',
		facts: 'Small · 7 cards',
	});
});

it('shows the size in place of the cost, if the owner asks and there is no budget', async () => {
	const formats = [10, null].map((budget) => ({ key: `f${budget}`, label: 'F', budget }));
	await site.publish('main', CHUNKS, { settings: { ...SETTINGS, formats, counter: 'size' } });
	expect((await render({ format: 'fnull' })).total).toBe('7 Cards');
	expect((await render({ format: 'f10' })).total).toBe('8.3 / 10 Gold');
});

describe('sections', () => {
	const FROZEN = readFileSync(new URL('../fixtures/army-block-v2.html', import.meta.url), 'utf8');
	const LEADER = { key: 'leader', label: 'Leader', cards: 'type:Hero', leads: true };
	const MAIN = { key: 'main', label: 'Main' };
	const SIDE = { key: 'side', label: 'Sideboard', byChoice: true, uncounted: true };
	const TYPE = { key: 'type', label: 'Type', type: 'choice' };
	const ROWS = [
		['archer', 'Archer', 3, 'Unit'],
		['argog', 'Argog', 1, 'Hero'],
		['grunt', 'Grunt', 2, 'Unit'],
		['sword', 'Sword', 1, 'Item'],
	];
	const publish = (sections) =>
		site.publish('cards', [ROWS], {
			columns: ['id', 'name', 'gold', 'type'],
			settings: {
				...SETTINGS,
				fields: [...SETTINGS.fields.slice(0, 2), TYPE],
				formats: ['army', 'other'].map((key) => ({ key, label: key, budget: 80 })),
				sections,
			},
		});
	const draw = async (markup = FROZEN) =>
		read(
			await site.php(`echo apply_filters( 'the_content', wp_kses_post( ${phpLiteral(markup)} ) );`),
		);

	it('head their cards, and one that is left out is not in the total', async () => {
		await publish([LEADER, MAIN, SIDE]);
		expect(await draw()).toMatchObject({
			sections: ['Leader 1', 'Main 5', 'Sideboard 3 Not in the total'],
			headings: ['Unit 4', 'Item 1'],
			lines: [
				'1 Argog Gold 1',
				'4 Grunt Gold 2',
				'1 Sword Gold 1',
				'1 Grunt Gold 2',
				'2 Archer Gold 3',
			],
			total: '10 / 80 Gold',
			facts: 'army · 6 cards',
		});
	});

	it('follow the owner’s labels and order, and lose no card with a section', async () => {
		await publish([
			{ ...SIDE, formats: ['other'] },
			{ ...MAIN, label: '<Deck>' },
		]);
		expect(await draw()).toMatchObject({
			sections: ['<Deck> 8', 'Other cards 1'],
			total: '18 / 80 Gold',
		});
	});

	it('take a card only as what they are: chosen, or worked out', async () => {
		await publish([LEADER, MAIN, SIDE]);
		const entries = [
			{ ...GRUNT, section: 'leader', placed: 'main' },
			{ id: 'sword', name: 'Sword', quantity: 1, section: [], placed: 'side' },
		];
		expect(await draw(block({ entries }))).toMatchObject({
			sections: ['Main 4', 'Other cards 1'],
			total: '9 Gold',
		});
	});

	it('leave a list from before them as it was', async () => {
		await publish([LEADER, MAIN, SIDE]);
		const released = readFileSync(
			new URL('../fixtures/army-block-v1.html', import.meta.url),
			'utf8',
		);
		expect(await draw(released)).toMatchObject({
			sections: [],
			headings: ['Hero 1', 'Unit 6'],
			total: '15 / 80 Gold',
		});
	});

	it('outlive their database', async () => {
		expect((await draw()).headings).toEqual(['Leader 1', 'Main 5', 'Sideboard 3']);
		const sections = [null, 'x', { key: [] }, { key: '7', label: 'Seven' }];
		const entries = [{ ...GRUNT, placed: '7' }, WOLF];
		expect((await render({ sections, entries })).headings).toEqual(['Seven 4', 'Other cards 3']);
	});
});

describe('the row for a verdict', () => {
	const RULE = { type: 'measure', most: '3' };
	const FORMATS = [{ key: 'open', label: 'Open', budget: null }];
	const ASKED = 'Is this army legal?';

	it.each([
		['nothing to check', {}, undefined],
		['a budget', { budget: 80 }, ASKED],
		['a rule', { rules: [RULE] }, ASKED],
		['a section’s limit', { sections: [{ key: 'main', label: 'Main', least: '9' }] }, ASKED],
		[
			'rules that never warn',
			{ rules: ['off', 'advice'].map((key) => ({ ...RULE, [key]: true })) },
			undefined,
		],
		[
			'only another format’s',
			{ budget: 80, formats: FORMATS, rules: [{ ...RULE, formats: ['open'] }] },
			undefined,
		],
		['rules switched off', { budget: 80, rules: [RULE], features: { rules: false } }, undefined],
		['decks', { budget: 80, listWord: 'deck' }, 'Is this deck legal?'],
		['squads', { budget: 80, listWord: 'squad' }, 'Is this squad legal?'],
	])('in a game with %s', async (_, changes, question) => {
		await site.publish('main', CHUNKS, { settings: { ...SETTINGS, budget: null, ...changes } });
		expect((await render()).question).toBe(question);
	});

	it('brings the rules once for all of a page’s lists, and none to a feed', async () => {
		const settings = { ...SETTINGS, rules: [RULE, { ...RULE, off: true }] };
		const { revision } = await site.publish('main', CHUNKS, { settings });
		const post = { title: 'T', content: block({}) + block({}), status: 'publish' };
		const { body } = await site.rest('POST', '/wp/v2/posts', post);
		const parts = [
			...(await getText(body.link)).matchAll(/data-part="army-rules-(\w+)".*?>(.*?)</g),
		];
		expect(
			parts.map(([, token, text]) => [token, JSON.parse(gunzipSync(Buffer.from(text, 'base64')))]),
		).toEqual([[revision, [RULE]]]);
		const feed = await getText(`${site.url}/?feed=rss2`);
		expect(feed).toContain('Grunt');
		expect(feed).not.toMatch(/data-part|kb-army-verdict/);
	});
});

it('names no unlisted card in a builder’s markup, yet shows it in lists and links', async () => {
	await site.publish('main', CHUNKS, { settings: { ...SETTINGS, unlisted: 'name=Wolf' } });
	const draw = (content) =>
		site.php(`echo apply_filters( 'the_content', ${phpLiteral(content)} );`);
	expect(await draw(BUILDER)).not.toContain('Wolf');
	expect(await draw('[kingdom_builder_card]Wolf[/kingdom_builder_card]')).toContain('card=wolf');
	expect((await getJson(`${site.url}/?kingdom_builder=card&card=wolf`)).chunks).toEqual([
		CHUNKS[2],
	]);
	expect((await render()).struck).toEqual([]);
});

describe('card links', () => {
	const FROZEN = readFileSync(new URL('../fixtures/card-link-v1.html', import.meta.url), 'utf8');
	// WordPress sets up its own scripts on every page, for whoever first asks for one.
	const COUNT_QUERIES = `$ours = $chunks = 0;
		add_action( 'wp', 'wp_scripts' );
		add_filter( 'query', function ( $sql ) {
			$GLOBALS['ours'] += (int) ( false !== strpos( wp_debug_backtrace_summary(), 'KingdomBuilder' ) );
			$GLOBALS['chunks'] += (int) ( false !== strpos( $sql, 'SELECT body' ) );
			return $sql;
		} );
		add_action( 'shutdown', fn() => print "queries: {$GLOBALS['ours']}, {$GLOBALS['chunks']}.", 99 );`;

	const code = (words, attributes = '') =>
		`[kingdom_builder_card ${attributes}]${words}[/kingdom_builder_card]`;
	const saved = (id, words) =>
		`<span class="kb-card-link" data-database="cards" data-card="${id}">${words}</span>`;
	const decoded = (html) => html.replace(/&#(\d+);/g, (_, point) => String.fromCodePoint(point));
	const LINK =
		/<span class="kb-card-name".*?database=([\w-]+)&#038;card=([\w-]+).*?>(.*?)<\/span>/g;

	/** An author's content as readers get it, with each link as `{database/id words}`. */
	async function drawn(content) {
		const html = await site.php(
			`echo apply_filters( 'the_content', wp_kses_post( ${phpLiteral(content)} ) );`,
		);
		return decoded(html.replace(LINK, '{$1/$2 $3}').replace(/<\/?(p|span)\b.*?>/g, '')).trim();
	}
	async function queries(address) {
		const [, ours, chunks] = /queries: (\d+), (\d+)\./.exec(await getText(address));
		return { ours: +ours, chunks: +chunks };
	}

	it('finds a card by its words or by `name`, in the database asked for', async () => {
		await site.publish('cards', CHUNKS);
		await site.publish('other', [[row('g2', 'Grunt', 1), row('g3', 'GRUNT', 1)]]);
		const links = [
			code(' <b>grunt</b>'),
			code('wolves', 'name="Wolf"'),
			code('GRUNT', 'database="Other"'),
			code('Grunt', 'database="other" name="g3"'),
			code('Ogre'),
			code('Imp', 'database="gone"'),
			code(''),
			saved('ogre', 'Imp'),
			'[kingdom_builder_card name="Imp" /]',
		];
		expect((await drawn(links.join('|'))).split('|')).toEqual([
			'{cards/grunt  <b>grunt</b>}',
			'{cards/wolf wolves}',
			'{other/g3 GRUNT}',
			'{other/g3 Grunt}',
			'Ogre',
			'Imp',
			'',
			'Imp',
			'{cards/imp Imp}',
		]);
	});

	it('sees through case, accents and WordPress’s typography', async () => {
		const names = [
			['Kaar’thul', "kaar'thul"],
			['Élan Vital', 'elan&nbsp; vital'],
			['Hit - Run... 2x4', 'Hit - Run... 2x4'],
			['"Ace" & <Co>', '"Ace" &amp; &lt;Co&gt;'],
			['Дракон', 'ДРАКОН'],
			['007', '007'],
			['0', '0'],
		];
		await site.publish('cards', [names.map(([name], n) => row(`${n + 1}`, name, 1))]);
		const text = await drawn(names.map(([, typed]) => code(typed)).join(' '));
		expect(text.match(/(?<=cards\/)\d/g).join('')).toBe('1234567');
	});

	it('tells only the author, in a preview, why words are no link', async () => {
		await site.publish('cards', CHUNKS);
		const content = [code('Gront'), code('Imp', 'database="gone"'), code('Imp')].join('|');
		const preview = (user) =>
			site.php(`wp_set_current_user( ${user} ); $GLOBALS['wp_query']->is_preview = true;
				echo do_shortcode( ${phpLiteral(content)} );`);
		const [misspelt, lost, found] = decoded(await preview(1)).split('|');
		expect(misspelt).toContain('there is no card “Gront”');
		expect(lost).toContain('the database of “Imp” is not on this site');
		expect(found + (await preview(0))).not.toContain('Card link');
	});

	it('follows a new name, and leaves the author’s own words alone', async () => {
		const { revision } = await site.publish('cards', CHUNKS);
		const links = [code('Grunt'), saved('grunt', '<em>Grunt</em>'), saved('grunt', 'it')].join('');
		expect(await drawn(FROZEN)).toBe('Open with a {cards/grunt Grunt}.');
		const name = '[gallery] <b>$1 :)';
		const columns = [...COLUMNS, '_aliases'];
		const renamed = [...row('grunt', name, 2), ['Grunt']];
		await site.publish('cards', [[renamed]], { base: revision, columns });
		expect(await drawn(FROZEN)).toBe(`Open with a {cards/grunt ${name}}.`);
		expect(await drawn(links)).toBe(
			`{cards/grunt ${name}}{cards/grunt <em>${name}</em>}{cards/grunt it}`,
		);
	});

	it('costs no more for many links than for one, and reads the chunks once', async () => {
		const ids = Array.from({ length: 90 }, (_, n) => `c${n}`);
		const rows = ids.map((id) => row(id, `Card ${id}`, 1));
		const chunks = [rows.slice(0, 30), rows.slice(30, 60), rows.slice(60)];
		const both = (id) => `<p>${code(`Card ${id}`)} ${saved(id, 'it')} ${code(`No ${id}`)}</p>`;
		const [one, many] = [
			await site.createPage(both('c0')),
			await site.createPage(ids.map(both).join('')),
		];
		await site.publish('cards', chunks);
		site.customize(COUNT_QUERIES);
		const first = await queries(many);
		expect(first).toEqual({ ours: (await queries(one)).ours, chunks: 3 });
		const later = await queries(many);
		expect(later).toEqual({ ours: (await queries(one)).ours, chunks: 0 });

		const addresses = [...(await getText(many)).matchAll(/data-address="(.*?)"/g)];
		expect(addresses).toHaveLength(180);
		expect(await queries(decoded(addresses.at(-1)[1]))).toEqual({ ours: 2, chunks: 1 });
	});

	it('serves one card wherever it has moved, and refuses what is not there', async () => {
		await site.publish('cards', CHUNKS);
		const address = (query) => `${site.url}/?kingdom_builder=card&${query}`;
		for (const chunk of ['0', '99', '-1', 'x']) {
			const { chunks } = await getJson(address(`database=cards&card=imp&chunk=${chunk}`));
			expect(chunks).toEqual([CHUNKS[1]]);
		}
		for (const query of ['card=ogre', 'card[]=imp', 'database=gone&card=imp', '']) {
			const response = await fetch(address(query));
			expectRefusal({ status: response.status, body: await response.json() }, 404, 'not_found');
		}
	});

	it('serves a card whose row stops short of the plugin’s own columns', async () => {
		await site.publish('cards', CHUNKS);
		await site.rest('PATCH', `${API}/cards/cards/grunt`, { name: 'Brute' });
		const { manifest, chunks } = await getJson(`${site.url}/?kingdom_builder=card&card=imp`);
		expect([manifest.columns.includes('_aliases'), chunks]).toEqual([true, [CHUNKS[1]]]);
		expect(await drawn(FROZEN)).toBe('Open with a {cards/grunt Brute}.');
	});

	it('keeps its words in an excerpt, which gets no asset and no query', async () => {
		// Later themes print whole posts among the results of a search.
		await site.useTheme('twentytwentyfour');
		await site.publish('cards', CHUNKS);
		const content = `${FROZEN}<p>Then an ${code('Imp')} follows.</p>`;
		await site.rest('POST', '/wp/v2/posts', { title: 'Openings', content, status: 'publish' });
		site.customize(COUNT_QUERIES);
		const html = await getText(`${site.url}/?s=Openings`);
		expect(html).toMatch(/Open with a Grunt\.\s*Then an Imp follows\./);
		expect(html).not.toMatch(/kingdom.builder|kb-test-army/);
		expect(html).toContain('queries: 0, 0.');
	});
});
