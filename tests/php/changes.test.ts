import { beforeEach, describe, expect, it } from 'vitest';
import { loadCards, publish, publishSettings } from '../../core/publish/index.ts';
import { draftPatchNotes, patchBetween } from '../../core/revise/patch-notes.ts';
import { saveSettings } from '../../core/settings/save.ts';
import frozenMarks from '../fixtures/marks-v1.json' with { type: 'json' };
import frozenNotes from '../fixtures/patch-notes-v1.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { API, AWKWARD, expectRefusal, getText, readBuilder, SETTINGS, useSite } from './support.ts';

const site = useSite();
const ROUTE = `${API}/game`;
const PAGES = { features: { cardPages: true } };
const WITHOUT_TEXT = { fields: SETTINGS.fields.filter(({ key }) => key !== 'text') };
beforeEach(() => site.empty());

async function transport(method, route, body) {
	const answer = await site.rest(method, `/kingdom-builder/v1${route}`, body);
	if (answer.status >= 400) throw new Error(answer.body.message);
	return answer.body;
}
const live = async (slug = 'game') => (await site.rest('GET', `${API}/${slug}`)).body;
async function upload(cards, changes = {}, slug = 'game') {
	const base = (await live(slug)).revision ?? null;
	return publish(transport, { slug, base, settings: { ...SETTINGS, ...changes }, cards });
}
const edit = (id, values) => transport('PATCH', `/databases/game/cards/${id}`, values);
const rollBack = async ({ revision }) =>
	transport('POST', '/databases/game/rollback', { base: (await live()).revision, revision });
const erase = ({ revision }) => transport('DELETE', `/databases/game/revisions/${revision}`);
const unit = (name, gold = 1, more = {}) => ({ id: name.toLowerCase(), name, gold, ...more });
const crowd = (count, gold) =>
	Array.from({ length: count }, (_, n) => unit(`Unit${String(n).padStart(4, '0')}`, gold));

describe('marks', () => {
	const MARKED = {
		unlisted: 'tags:Token',
		sections: [{ key: 'hero', label: 'Hero', cards: 'tags:Hero', leads: true }],
	};
	const CARDS = [
		unit('Token', 1, { tags: ['Token'] }),
		unit('Argog', 9, { tags: ['Hero'] }),
		unit('Grunt'),
		unit('Ghost', 1, { tags: ['Hero', 'Token'] }),
	];
	const marks = (ids = ['argog', 'ghost', 'grunt', 'token']) =>
		site.php(`$marks = KingdomBuilder\\Cards\\Marks::of( KingdomBuilder\\Storage\\Databases::current( 'game' ) );
			foreach ( json_decode( '${JSON.stringify(ids)}' ) as $id ) {
				echo $marks->leads( $id ) ? 'L' : '', $marks->is_unlisted( $id ) ? 'U' : '', '.';
			}`);
	const names = async () =>
		readBuilder(await getText(await site.createPage('[kingdom_builder database="game"]'))).names;

	it('last through edits, rollbacks and the clean-up, and reach no reader', async () => {
		const first = await upload(CARDS, MARKED);
		expect(await names()).toEqual(['Argog', 'Grunt']);
		await edit('argog', { name: 'Zog', tags: ['Token'] });
		const { revision: base, settings } = await live();
		await publishSettings(transport, { slug: 'game', base, settings: { ...settings, budget: 9 } });
		await site.cleanUpAfter(2);
		expect(await marks()).toBe('L.LU..U.');
		expect(await names()).toEqual(['Grunt', 'Zog']);
		for (const url of [(await live()).cardsUrl, `${site.url}/?rest_route=${ROUTE}/cards`]) {
			expect(await getText(url)).not.toMatch(/marks/);
		}

		const change = (all) => ({ ...all, unlisted: 'name:Grunt' });
		await saveSettings(transport, { summary: await live(), edit: change });
		expect(await marks()).toBe('.L.U..');
		await rollBack(first);
		expect(await marks()).toBe('L.LU..U.');
	});

	it('follow a card that is added or edited by hand', async () => {
		await upload(CARDS, MARKED);
		await transport('POST', '/databases/game/cards', { name: '300', tags: 'Hero', _mark: 1 });
		await edit('grunt', { tags: 'Token', _mark: 2 });
		await edit('token', { tags: '', _mark: 0 });
		expect(await marks(['300', 'argog', 'ghost', 'grunt', 'token'])).toBe('L.L.LU.U..');
		expect(await names()).toEqual(['300', 'Argog', 'Token']);
	});

	it('are dropped when a script changes their conditions, and refused if they miss a card', async () => {
		const { revision: base, settings } = await upload(CARDS, MARKED);
		const body = { base, settings: { ...settings, unlisted: 'name:Grunt' } };
		const short = await site.commit('game', { ...body, marks: '01' });
		expectRefusal(short, 400, 'invalid_request', '2 digits for 4 cards');
		await site.commit('game', body);
		expect(await marks()).toBe('....');
		expect(await names()).toEqual([]);
	});

	it('add little to an edit, however many there are', async () => {
		await upload(crowd(5000, 2), { ...PAGES, unlisted: 'gold=2' });
		const bytes = async () => (await transport('GET', '/databases/game/revisions')).bytes;
		const before = await bytes();
		await edit('unit2500', { gold: 3 });
		expect((await bytes()) - before).toBeLessThan(30_000);
		expect(await marks(['unit0000', 'unit2500', 'unit4999', 'other'])).toBe('U.U.U..');
	});

	it('are read as first stored', async () => {
		await upload(CARDS);
		for (const [hash, body] of Object.entries(frozenMarks.pieces)) {
			await site.sql(
				`INSERT INTO kb_pieces (hash, touched, body) VALUES ('${hash}', 0, '${body}')`,
			);
		}
		await site.sql(`UPDATE kb_revisions SET marks = '${frozenMarks.marks}'`);
		expect(await marks(['argog', 'ghost', 'grunt', 'token', '7'])).toBe('L.LU..U.L.');
	});
});

describe('a card’s history', () => {
	const OF = `KingdomBuilder\\Community\\Changes\\CardHistory::of`;
	const history = async (id = 'grunt') =>
		JSON.parse(await site.php(`echo json_encode( ${OF}( 'game', '${id}' ) );`)).map(({ changes }) =>
			changes.map(({ label, before, after }) => `${label} ${before}>${after}`).join(),
		);

	it('follows uploads, edits, renames and rollbacks, also from before the switch', async () => {
		const other = { id: 'Grunt', name: 'Another', gold: 7 };
		await upload([unit('Grunt', 1), other]);
		await upload([unit('Grunt', 2, { tags: ['Orc', 'Big'] }), other]);
		expect(await history()).toEqual([]);
		const on = await upload([unit('Grunt', 2, { tags: ['Orc', 'Big'] }), other], PAGES);
		await edit('grunt', { name: 'Thug', gold: 0 });
		await rollBack(on);
		expect(await history()).toEqual([
			'Name Thug>Grunt,Gold 0>2',
			'Name Grunt>Thug,Gold 2>0',
			'Gold 1>2,Tags >Orc, Big',
		]);
		expect(await history('Grunt')).toEqual([]);
	});

	it('closes over a deleted revision, and ends where the clean-up has been', async () => {
		await upload([unit('Grunt', 1)], PAGES);
		const secret = await upload([unit('Grunt', 99, { text: 'Spoiler' })], PAGES);
		await upload([unit('Grunt', 2)], PAGES);
		await erase(secret);
		await upload([unit('Grunt', 3)], PAGES);
		expect(await history()).toEqual(['Gold 2>3', 'Gold 1>2']);
		await site.keep('game', 2);
		await site.cleanUpAfter(31);
		expect(await history()).toEqual(['Gold 2>3']);
		expect(await site.count('changes')).toBe(2);
	});

	it('forgets a column that was left out, even if its key is used again', async () => {
		await upload([unit('Grunt', 1, { text: 'Secret' })], PAGES);
		await upload([unit('Grunt', 2, { text: 'More secret' })], PAGES);
		expect(await history()).toEqual(['Gold 1>2,Text Secret>More secret']);
		await upload([unit('Grunt', 2)], { ...PAGES, ...WITHOUT_TEXT });
		expect(await history()).toEqual(['Gold 1>2']);
		await upload([unit('Grunt', 2, { text: 'Public' })], PAGES);
		await edit('grunt', { text: 'Better' });
		expect(await history()).toEqual(['Text Public>Better', 'Gold 1>2']);
	});

	it('finds a change across chunks and column orders, and is read in one query', async () => {
		const settings = { ...SETTINGS, ...PAGES };
		const row = (id, gold) => [id, `Card ${id}`, gold, null, null];
		const chunks = [[row('a', 1), row('7', 1)], [row('c', 1)]];
		const { revision: base } = await site.publish('game', chunks, { settings });
		const columns = ['id', 'name', 'text', 'gold', 'tags'];
		const moved = (id, gold) => [id, `Card ${id}`, null, gold, null];
		const later = [[moved('a', 1)], [moved('7', 2), moved('c', 3)]];
		await site.publish('game', later, { base, settings, columns });
		expect([await history('a'), await history('7'), await history('c')]).toEqual([
			[],
			['Gold 1>2'],
			['Gold 1>3'],
		]);
		const queries = await site.php(`$all = json_decode( ${phpLiteral(JSON.stringify(settings))} );
			$start = $wpdb->num_queries; ${OF}( 'game', 'c', $all ); echo $wpdb->num_queries - $start;`);
		expect(queries).toBe('1');
	});
});

describe('patch notes', () => {
	const contents = async (one) => ({ settings: one.settings, cards: await loadCards(one) });
	async function post(from, to) {
		const { notes } = patchBetween(await contents(from), await contents(to), null);
		const draft = { slug: 'game', from: from.revision, to: to.revision, notes };
		const { id } = await draftPatchNotes(transport, draft);
		return (await site.rest('POST', `/wp/v2/posts/${id}`, { status: 'publish' })).body;
	}
	const decode = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(+code));
	const block = async (url) =>
		(await getText(url)).match(/<div class="wp-block-kingdom-builder-patch-notes.*/)[0];
	const lines = async (url) =>
		[...(await block(url)).matchAll(/<li><div.*?<\/li>/g)].map(([item]) =>
			decode(item.replace(/<\/?b>/g, '').replace(/(<[^>]+>| )+/g, ' ')).trim(),
		);
	async function season() {
		const from = await upload([unit('Grunt', 1, { text: 'Old' }), unit('Ogre'), unit('Elf')]);
		const cards = [
			unit('Grunt', 2, { text: 'New' }),
			unit('Imp', 4),
			unit('Elf', 1, { name: 'Fey' }),
		];
		const to = await upload(cards);
		return { from, to, cards, ...(await post(from, to)) };
	}
	const SEASON = [
		'Grunt Gold was 1 now 2 Text was Old now New',
		'Fey Formerly Elf',
		'Imp Gold 4',
		'Ogre',
	];

	it('outlive their revisions, and link to card pages once those are on', async () => {
		const { link, cards, content } = await season();
		expect(content.raw).toMatch(/^<!-- wp:\S+ {"notes":"\w{32}"} \/-->$/);
		expect(await lines(link)).toEqual(SEASON);
		expect(await block(link)).not.toContain('kingdom_builder_card');
		await upload(cards, PAGES);
		await site.keep('game', 1);
		await site.cleanUpAfter(31);
		expect(await site.count('revisions')).toBe(1);
		expect(await lines(link)).toEqual(SEASON);
		expect((await block(link)).match(/(?<=kingdom_builder_card=game\/)\w+/g)).toEqual([
			'grunt',
			'elf',
			'imp',
		]);
	});

	it('mark only the words that changed, as a card’s page does, and spell out symbols', async () => {
		const settings = { ...PAGES, symbols: [{ token: '[c]', word: 'credits', icon: 'sword' }] };
		const say = (text) => upload([unit('Grunt', 1, { text })], settings);
		const from = await say('Pay 2[c] to draw a card from the top.');
		const { link } = await post(
			from,
			await say('Pay 3[c] to draw a card from the top. Then rest.'),
		);
		const bold = (html) =>
			[...html.matchAll(/<b>(.*?)<\/b>/g)].map(([, run]) => decode(run.replace(/<.*?>/g, '')));
		expect(bold(await block(link))).toEqual(['2', '3', 'Then rest.']);
		expect((await lines(link))[0]).toContain('now Pay 3 credits to draw');
		const page = await getText(`${site.url}/?kingdom_builder_card=game/grunt`);
		expect(bold(page)).toEqual(['2credits', '3credits', 'Then rest.']);
	});

	it('hide a column or card that is left out, withdrawn or unlisted later', async () => {
		const { link, cards, to } = await season();
		await lines(link);
		await upload(cards, { ...WITHOUT_TEXT, unlisted: 'name:Fey' });
		await transport('DELETE', '/databases/game/cards/imp');
		expect(await lines(link)).toEqual(['Grunt Gold was 1 now 2', 'Ogre']);
		expect(await getText(link)).not.toMatch(/Imp\b|Fey|2 changed|1 new/);
		await rollBack(to);
		expect(await lines(link)).toEqual(SEASON);
	});

	it('tell nothing of a deleted revision or database', async () => {
		const { link, cards, from, to } = await season();
		const last = await upload([...cards, unit('Orc')]);
		const later = await post(to, last);
		await erase(from);
		expect(await lines(link)).toEqual(['Grunt Gold 2 Text New', 'Imp Gold 4']);
		await erase(to);
		expect(await block(link)).toContain('withdrawn');
		expect(await lines(later.link)).toEqual(['Orc Gold 1']);

		await transport('DELETE', '/databases/game');
		await upload([unit('Orc')]);
		expect(await block(later.link)).toContain('withdrawn');
		await site.cleanUpAfter(0);
		expect(
			await site.sql(
				`SELECT option_name FROM wp_options WHERE option_name LIKE 'kingdom_builder_patch%'`,
			),
		).toEqual([]);
	});

	it('are made only by those who may change the cards, from what has the right shape', async () => {
		const { from, to } = await season();
		const { chunks } = await site.prepare('game', [[['a', 'Grunt', 1]]]);
		const body = { from: from.revision, to: to.revision, chunks };
		const send = (changes, as) =>
			site.rest('POST', `${ROUTE}/patch-notes`, { ...body, ...changes }, { as });
		expectRefusal(await send({}, 'editor'), 403, 'forbidden');
		expectRefusal(await send({}), 400, 'invalid_request', 'do not hold patch notes');
		expectRefusal(await send({ to: 'gone' }), 404, 'not_found');
		const byHand = JSON.stringify({ ...body, database: 'game', notes: to.revision });
		const page = await site.createPage(`<!-- wp:kingdom-builder/patch-notes ${byHand} /-->`);
		expect(await lines(page)).toEqual([]);
		site.limit({ patchNotesBytes: 5 });
		expectRefusal(await send({}), 413, 'request_too_large');
	});

	it('keep text as text', async () => {
		const from = await upload(AWKWARD.map((_, n) => unit(`C${n + 10}`, 1, { text: 'x' })));
		const to = await upload(AWKWARD.map((text, n) => unit(`C${n + 10}`, 1, { text })));
		expect(await lines((await post(from, to)).link)).toEqual(
			AWKWARD.map((text, n) => `C${n + 10} Text was x now ${text}`),
		);
	});

	it('page through 5,000 changes', async () => {
		const { link } = await post(await upload(crowd(5000, 1)), await upload(crowd(5000, 2)));
		const html = await block(link);
		expect(html.length).toBeLessThan(80_000);
		const pages = [...html.matchAll(/<li><a href="([^"]+)"/g)].map(([, url]) => decode(url));
		expect(pages).toHaveLength(50);
		const last = await lines(pages[49]);
		expect([last.length, last.at(-1)]).toEqual([100, 'Unit4999 Gold was 1 now 2']);
		expect(await lines(pages[49].replace('-50#', '-999#'))).toEqual(last);
	});

	it('open as first stored', async () => {
		const { markup, lineage, options } = frozenNotes;
		await upload([unit('Grunt'), unit('Archer')], {}, 'frozen');
		for (const table of ['databases', 'revisions']) {
			await site.sql(`UPDATE kb_${table} SET lineage = '${lineage}'`);
		}
		for (const [name, value] of Object.entries(options)) {
			await site.php(`update_option( '${name}', '${value}' );`);
		}
		const page = await site.createPage(markup);
		expect(await lines(page)).toEqual([
			'Grunt Gold was 2 now 3 Image New art',
			'Grunt Formerly Thug',
			'Archer Tags Elf, Ranged',
			'Ogre',
		]);
		expect(decode(await block(page))).toMatch(
			/January 1, 2026 to February 1, 2026.*also have: Tags/,
		);
	});
});
