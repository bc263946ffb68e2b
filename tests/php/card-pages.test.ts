import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { inkOn } from '../../core/cards/contrast.ts';
import { ICONS } from '../../core/cards/icons.ts';
import { backAddresses, imageAddresses } from '../../core/cards/images.ts';
import { lookOf, NAMED_COLOURS } from '../../core/cards/looks.ts';
import { inWords } from '../../core/cards/symbols.ts';
import { printedFields } from '../../core/search/printed.ts';
import { phpLiteral } from '../../tools/php-literal.ts';
import { API, AWKWARD, getText, SETTINGS, statusOf, useSite } from './support.ts';

const site = useSite();
beforeAll(async () => {
	const looks = { icons: ICONS, colours: NAMED_COLOURS };
	site.write('plugins/kingdom-builder/build/looks.json', JSON.stringify(looks));
	await site.useTheme('narrow-classic');
	await permalinks('');
});
beforeEach(() => site.empty());

const settings = { ...SETTINGS, features: { cardPages: true } };
const row = (id, name, text = null, gold = 2) => [id, name, gold, text, null];
const CHUNKS = [
	[row('a1', 'Élan Rider', 'Rides past a grunt.'), row('A1', 'Fox')],
	[row('grunt', 'Grunt', 'Charges first.\nThen rests.'), row('chief', 'Grunt Chief')],
];
const publish = (changes = {}, chunks = CHUNKS) =>
	site.publish('main', chunks, { settings, ...changes });
const pageOf = (card) => `${site.url}/?kingdom_builder_card=${card}`;

const NAMED = { lt: '<', gt: '>', quot: '"', amp: '&', nbsp: ' ' };
const decode = (html) =>
	html.replace(
		/&(?:#(\d+)|(\w+));/g,
		(_, point, name) => NAMED[name] ?? String.fromCodePoint(point),
	);
const all = (html, pattern) =>
	[...html.matchAll(pattern)].map(([, inner]) =>
		decode(inner.replaceAll('<br>', '\n').replace(/<.*?>/g, '')),
	);
const meta = (html, name) => all(html, new RegExp(`"${name}" content="(.*?)"`, 'g'))[0];
async function read(address) {
	const html = await getText(address);
	return {
		html,
		titles: all(html, /<h1>(.*?)<\/h1>/g),
		values: all(html, /<dd dir.*?>(.*?)<\/dd>/g),
		canonical: all(html, /rel="canonical" href="(.*?)"/g),
		add: all(html, /"kb-card-add" href="(.*?)"/g)[0],
	};
}
const search = async (words, more = '') =>
	(await read(`${site.url}/?s=${encodeURIComponent(words)}${more}`)).titles;
const sitemap = async (query) =>
	all(await getText(`${site.url}/?sitemap=${query}`), /<loc>(.*?)<\/loc>/g);
const CARDS_MAP = 'kingdombuildercards&sitemap-subtype=main&paged=';
const permalinks = (structure) =>
	site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure( '${structure}' );
		delete_option( 'rewrite_rules' );`);

it('shows a card, says what it is, and leads to the builder', async () => {
	await publish({ settings: { ...settings, listWord: 'deck' } });
	expect((await read(pageOf('main/grunt'))).add).toBeUndefined();
	const builder = await site.createPage('[kingdom_builder database="main"]', 'Build');
	site.customize(`add_action( 'kingdom_builder_card_page_armies',
		fn( $slug, $id ) => print "<p>Armies of $slug $id</p>", 10, 2 );`);
	const { html, ...page } = await read(pageOf('main/grunt'));
	expect(page).toEqual({
		titles: ['Grunt'],
		values: ['2', 'Charges first.\nThen rests.'],
		canonical: [pageOf('main/grunt')],
		add: `${builder}#add=main/grunt`,
	});
	expect(html).toMatch(/<title>Grunt .*Add to my deck.*Armies of main grunt/s);
	expect(meta(html, 'og:description')).toBe('Gold 2 — Charges first. Then rests.');
	expect(meta(html, 'og:image')).toMatch(`${site.url}/images/Grunt.jpg?v=`);
	expect(html).not.toMatch(/oembed|shortlink|v2(\/|%2F)pages/);

	site.customize(`define( 'WPSEO_VERSION', '1' );`);
	expect(await getText(pageOf('main/grunt'))).not.toContain('og:title');
});

it('tells ids apart by case, and answers 404 wherever there is no page', async () => {
	const { revision } = await publish();
	expect((await read(pageOf('main/A1'))).titles).toEqual(['Fox']);
	expect((await read(pageOf('main/a1'))).titles).toEqual(['Élan Rider']);
	for (const card of ['main/GRUNT', 'main/none', 'other/grunt', 'main', '/grunt', 'main/a1/b']) {
		expect([card, await statusOf(pageOf(card))]).toEqual([card, 404]);
	}
	expect(await statusOf(`${site.url}/?kingdom_builder_card[]=main/grunt`)).toBe(404);

	const off = await publish({ base: revision, settings: SETTINGS });
	expect([await statusOf(pageOf('main/grunt')), await site.count('directory')]).toEqual([404, 0]);
	expect(await search('grunt')).toEqual([]);
	expect((await sitemap('index')).join()).not.toContain('kingdombuildercards');
	await publish({ base: off.revision });
	expect(await statusOf(pageOf('main/grunt'))).toBe(200);
	await site.rest('DELETE', `${API}/main`);
	expect([await statusOf(pageOf('main/grunt')), await site.count('directory')]).toEqual([404, 0]);
});

it('neither puts pages up nor takes them down by a rollback', async () => {
	const rollBack = async (base, { revision }, more) =>
		(await site.rest('POST', `${API}/main/rollback`, { base: base.revision, revision, ...more }))
			.body;
	const off = await publish({
		settings: { ...SETTINGS, unlisted: 'name:Chief', features: { csv: false, accounts: true } },
	});
	const on = await publish({ base: off.revision });
	const back = await rollBack(on, off, { marks: '0002' });
	expect(back.settings.features).toEqual({ csv: false, cardPages: true });
	expect(await search('grunt')).toEqual(['Grunt', 'Élan Rider']);

	const closed = await publish({ base: back.revision, settings: SETTINGS });
	expect((await rollBack(closed, on)).settings).toEqual(SETTINGS);
	expect(await statusOf(pageOf('main/grunt'))).toBe(404);
});

it('keeps every address through a rename, and shows the change', async () => {
	await permalinks('/%postname%/');
	try {
		const { revision } = await publish();
		const before = `${site.url}/card/main/a1/elan-rider/`;
		const map = `${site.url}/wp-sitemap-kingdombuildercards-main-1.xml`;
		expect(await getText(`${site.url}/wp-sitemap.xml`)).toContain(map);
		expect(await getText(map)).toContain(before);
		expect((await read(before)).canonical).toEqual([before]);
		await publish({ base: revision }, [[row('a1', 'Lancer', 'Rides past a grunt.', 3)]]);
		for (const address of [before, `${site.url}/card/main/a1`, pageOf('main/a1')]) {
			const { titles, canonical, html } = await read(address);
			expect([titles, canonical]).toEqual([['Lancer'], [before.replace('elan-rider', 'lancer')]]);
			expect(all(html, /<dd>(<del.*?)<\/dd>/g)).toEqual([
				'Before: Élan Rider After: Lancer',
				'Before: 2 After: 3',
			]);
		}
		expect(await statusOf(`${site.url}/card/main/grunt/`)).toBe(404);
	} finally {
		await permalinks('');
	}
});

it.each(['narrow-classic', 'twentytwentyfour'])('keeps text as text in %s', async (theme) => {
	const text = AWKWARD.join(' ');
	await publish({}, [[row('odd', text, text)]]);
	await site.useTheme(theme);
	const { html, values } = await read(pageOf('main/odd'));
	const results = await getText(`${site.url}/?s=smile`);
	await site.useTheme('narrow-classic');
	expect(values[1]).toBe(text);
	expect(meta(html, 'og:title')).toBe(text);
	expect(all(html, /<h1[ >][^<]*?>?(&#060;.*?)<\/h1>/g)).toEqual([text]);
	expect(decode(/<title>(.*?)<\/title>/.exec(html)[1])).toContain(text);
	expect(all(results, /<h[12]\b.*?>(.*?)<\/h[12]>/g)).toContain(text);
	expect(results).toContain(`href="${pageOf('main/odd')}"`);
	expect(html + results).not.toMatch(/<b>bold|<kb-builder|class="wp-smiley/);
});

it('draws symbols and looks without an inline style', async () => {
	const symbols = [
		{ token: '{s}', word: 'strike', icon: 'sword', color: '#cc2222' },
		{ token: '[c]', word: 'credit' },
	];
	const fields = settings.fields.map((one) =>
		one.key === 'text' ? { ...one, markup: 'html' } : one,
	);
	const card = ['a', 'A', 1, '<i>Pay</i> 2[c].<ul><li><img alt="{s}"></li></ul>', ['Blue']];
	await publish({ settings: { ...settings, fields, symbols } }, [[card]]);
	const { html, values } = await read(pageOf('main/a'));
	expect(values).toEqual(['1', 'Pay 2 credit.\nstrike', ' Blue']);
	const [markup] = /<div class="kb-card-page".*<\/script>/.exec(html);
	expect(markup).toContain(`<path d="${ICONS.sword}"`);
	expect(markup).toContain(`fill="${NAMED_COLOURS.blue}"`);
	expect(markup).not.toContain('style=');
});

it('lists in the sitemap and the search only the cards that the builder offers', async () => {
	const unlisted = { ...settings, unlisted: 'name:Chief' };
	const { revision } = await publish({ settings: unlisted, marks: '0002' });
	site.customize(`add_filter( 'wp_sitemaps_max_urls', fn() => 2 );`);
	expect((await sitemap('index')).filter((url) => url.includes(CARDS_MAP))).toHaveLength(2);
	const urls = [...(await sitemap(`${CARDS_MAP}1`)), ...(await sitemap(`${CARDS_MAP}2`))];
	expect(urls.sort()).toEqual(['A1', 'a1', 'grunt'].map((id) => pageOf(`main/${id}`)));
	const statuses = [2, 3].map((page) => statusOf(`${site.url}/?sitemap=${CARDS_MAP}${page}`));
	expect(await Promise.all(statuses)).toEqual([200, 404]);
	expect(await search('chief')).toEqual([]);
	const { html, add } = await read(pageOf('main/chief'));
	expect([html.includes('noindex'), add]).toEqual([true, undefined]);

	await publish({ base: revision, settings: unlisted, marks: '0020' });
	expect(await search('chief')).toEqual(['Grunt Chief']);
});

it('finds cards by name before posts, and by text after them', async () => {
	await publish();
	await site.createPage('About a grunt.', 'Tactics');
	expect(await search('GRUNT')).toEqual(['Grunt', 'Grunt Chief', 'Tactics', 'Élan Rider']);
	expect(await search('elan rides')).toEqual(['Élan Rider']);
	expect(await search('grunt -chief')).toEqual(['Grunt', 'Tactics', 'Élan Rider']);
	expect(await search('grunt', '&post_type=post')).toEqual([]);
	expect(await search('gr%nt')).toEqual([]);
	site.customize(`add_filter( 'option_posts_per_page', fn() => 2 );`);
	expect(await search('grunt', '&paged=2')).toEqual(['Élan Rider']);
	expect(await statusOf(`${site.url}/?s=grunt&paged=3`)).toBe(404);
});

it('finds names in any script', async () => {
	await publish({}, [[row('a', '龍の巣 🐉'), row('b', 'Дракон')]]);
	expect([await search('巣'), await search('ДРАК'), await search('zj')]).toEqual([
		['龍の巣 🐉'],
		['Дракон'],
		[],
	]);
});

it('reads no chunk even on a first view, and as few rows among many cards as among few', async () => {
	async function firstView(slug, count) {
		const chunks = Array.from({ length: count }, (_, chunk) =>
			Array.from({ length: 50 }, (__, n) => row(`c${chunk}-${n}`, `Card ${chunk} ${n}`)),
		);
		await site.publish(slug, chunks, { settings });
		await getText(pageOf(`${slug}/c0-0`));
		site.customize(`add_filter( 'query', function ( $sql ) { $GLOBALS['seen'][] = $sql; return $sql; } );
			add_action( 'shutdown', fn() => print '<!--SQL' . json_encode( $GLOBALS['seen'] ) );`);
		const html = await getText(pageOf(`${slug}/c${count - 1}-49`));
		site.remove('mu-plugins/customize.php');
		expect(html).toContain('kb-card-numbers');
		return JSON.parse(html.split('<!--SQL')[1]);
	}
	const [few, many] = [await firstView('few', 1), await firstView('many', 8)];
	expect(many).toHaveLength(few.length);
	expect(many.join()).not.toContain('kingdom_builder_chunks');
});

it('makes up for rows that a publish failed to add', async () => {
	await publish();
	await site.sql('DELETE FROM kb_directory WHERE place = 0');
	expect((await read(pageOf('main/grunt'))).titles).toEqual(['Grunt']);
	await site.sql('DELETE FROM kb_directory');
	expect(await search('fox')).toEqual(['Fox']);
});

it('makes card links lead to the page, whatever their words hold', async () => {
	await publish();
	const saved = (words) =>
		`<span class="kb-card-link" data-database="main" data-card="grunt">${words}</span>`;
	const words = ['Grunt', 'a <span class="x">big <b>one</b></span> too', '<a href="/x">mine</a>'];
	const content = `<!-- wp:paragraph --><p><span>${words.map(saved).join('|')}</span>|[kingdom_builder_card database="main"]Fox[/kingdom_builder_card]</p><!-- /wp:paragraph -->`;
	const html = await site.php(`echo apply_filters( 'the_content', ${phpLiteral(content)} );`);
	const link = (id, inner) =>
		`<a class="kb-card-name" href="${pageOf(`main/${id}`)}" PREVIEW>${inner}</a>`;
	expect(html.replace(/data-address=".*?" data-failure=".*?"/g, 'PREVIEW')).toContain(
		`<span>${link('grunt', words[0])}|${link('grunt', words[1])}|<span class="kb-card-name" role="button" tabindex="0" PREVIEW>${words[2]}</span></span>|${link('A1', 'Fox')}</p>`,
	);
});

describe('PHP agrees with core/cards', () => {
	/** Runs an expression of `$case` on each case. */
	const inPhp = async (cases, expression) =>
		JSON.parse(
			await site.php(`echo json_encode( array_map(
				fn( $case ) => ${expression.replace(/\b(Art|Badges|Printing|Symbols)\b/g, 'KingdomBuilder\\Community\\CardPages\\$1')},
				json_decode( ${phpLiteral(JSON.stringify(cases))} ) ) );`),
		);

	it('on images and printed fields', async () => {
		const fields = [
			...SETTINGS.fields,
			{ key: 'file', label: 'File', type: 'text' },
			{ key: 'art', label: 'Art', type: 'choice' },
		];
		const choices = [
			{},
			{ imagePattern: '' },
			{ imagePattern: 'art/<card-name>.png?x=1', backPattern: '//cdn.test/{ART}/{gold}/{id}' },
			{ imagePattern: '/{tags}/{text}.jpg', backPattern: '{none}.jpg', idField: 'file' },
			{ imageField: 'file', backField: 'tags' },
			{ imageField: 'file', imageFolder: '/art', backField: 'gold' },
			{ imageField: 'tags', imageFolder: '/get?file=' },
		];
		const plain = {
			id: 'a',
			name: "King's (Élan)!*",
			gold: 0.5,
			text: null,
			tags: ['a b', '/c'],
			art: 'x',
		};
		const cards = [
			...['a\\b/c d.jpg', 'HTTPS://x.test/a?b', 'data:x', 'Ward: Fire.jpg', '0'].map((file) => ({
				...plain,
				file,
			})),
			{ ...plain, file: null, text: 'T', _image: ['1', '/up.jpg'], _back: ['2', '/down.jpg'] },
		];
		const cases = choices.flatMap((choice) =>
			cards.map((card) => [{ revision: 'r', settings: { ...SETTINGS, fields, ...choice } }, card]),
		);
		const card = 'new Printing( $case[0], (array) $case[1], true )';
		const printed = `array_column( ( ${card} )->fields( 'text', 'number', 'choice', 'list' ), 'key' )`;
		expect(
			await inPhp(cases, `array( Art::front( ${card} ), Art::back( ${card} ), ${printed} )`),
		).toEqual(
			cases.map(([manifest, one]) => [
				imageAddresses(one, manifest)[0] ?? null,
				backAddresses(one, manifest)[0] ?? null,
				printedFields(manifest.settings)
					.map(({ key }) => key)
					.filter((key) => key !== 'name' && one[key] !== null),
			]),
		);
	});

	it('on symbols, looks and ink', async () => {
		const symbols = ['{r}', '{r}+', '1', '/é'].map((token, at) => ({ token, word: `w${at}` }));
		const texts = ['2{r}{r}+x', '{r}', 'é{r}\n{r}é 11', '/é.', 'none'];
		const said = await inPhp(
			texts.map((text) => [symbols, text]),
			'( new Symbols( $case[0] ) )->in_words( $case[1] )',
		);
		expect(said).toEqual(texts.map((text) => inWords(text, symbols)));

		const looks = [
			{ value: 'Élan', icon: 'sun' },
			{ value: 'red', icon: 'axe' },
			{ value: 'Blue', color: '#000011' },
		];
		const cases = [
			{ type: 'choice' },
			{ type: 'list', caseSensitive: true },
			{ type: 'text' },
		].flatMap((field) =>
			['elan', 'Élan', 'RED', 'blue', 'Green', 'other'].map((value) => [
				{ ...field, looks },
				value,
			]),
		);
		const drawn = (look) => (look ? [look.color, look.icon] : null);
		expect((await inPhp(cases, 'Badges::look( ...$case )')).map(drawn)).toEqual(
			cases.map(([field, value]) => drawn(lookOf(field, value))),
		);

		const colours = [...Object.values(NAMED_COLOURS), '#757575', '#767676'];
		expect(await inPhp(colours, 'Badges::ink_on( $case )')).toEqual(colours.map(inkOn));
	});
});
