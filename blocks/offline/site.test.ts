import { afterEach, expect, it, vi } from 'vitest';
import { fetchFiles, findPicture } from './contents.ts';
import { Downloads } from './download.ts';
import { endsKeeping } from './obstacle.ts';
import { isCurrent, renew } from './renew.ts';
import { askSite, fetchPage } from './site.ts';

const SITE = 'https://site.test';
const PAGE = `${SITE}/builder/`;
const STANDING = '{"kingdomBuilder":{"version":"v1","cards":[],"loggedIn":false}}';
const THEME = '<html><head><link rel="stylesheet" href="/wp-content/theme.css"></head>';
const PORTAL = `<html><a href="/accept?then=${PAGE}">Accept</a></html>`;

afterEach(() => void vi.unstubAllGlobals());

const answer = (body, status = 200, type = 'text/html') =>
	new Response(body, { status, headers: { 'Content-Type': type } });
const network = (answers) =>
	vi.stubGlobal(
		'fetch',
		async (url, init) => answers(url, init) ?? Promise.reject(new TypeError()),
	);
const removes = (work) => work.then(() => 'no obstacle', endsKeeping);

it.each([
	['WordPress’s page, as without the plugin', answer(`${THEME}</html>`), true],
	['404', answer('', 404), true],
	['a refusal', answer('{"kingdomBuilder":{"refused":"off"}}'), true],
	['nothing', undefined, false],
	['a server error in the theme', answer(`${THEME}</html>`, 500), false],
	['maintenance', answer(`${THEME}</html>`, 503), false],
	['a firewall’s refusal', answer('', 403), false],
	['a page that breaks off', answer(THEME), false],
	['a captive portal', answer(PORTAL), false],
	['a captive portal’s JSON', answer('{"refused":"off"}'), false],
])('if the site’s answer is %s', async (_, response, isRemoved) => {
	network(() => response);
	expect(await removes(askSite(PAGE, []))).toBe(isRemoved);
});

it.each([
	['a login form', answer(`${THEME}<form></form></html>`), true],
	['closed to visitors', answer('', 403), true],
	['cut short by an error', answer(THEME), false],
	['a server error', answer(`${THEME}</html>`, 500), false],
	['a captive portal', answer(PORTAL), false],
])('if the site allows a page that then is %s', async (_, response, isRemoved) => {
	network((url) => (url === PAGE ? response : answer(STANDING)));
	expect(await removes(fetchPage(PAGE))).toBe(isRemoved);
});

it('renews a copy for a new version, other cards or its age', () => {
	const cards = [`${SITE}/?revision=a`, `${SITE}/?revision=b`];
	const copy = { version: 'v1', cards, due: Infinity };
	expect(isCurrent(copy, { version: 'v1', cards: [cards[1], ...cards] })).toBe(true);
	expect(isCurrent(copy, { version: 'v2', cards })).toBe(false);
	expect(isCurrent(copy, { version: 'v1', cards: cards.slice(1) })).toBe(false);
	expect(isCurrent({ ...copy, due: 0 }, copy)).toBe(false);
});

it('leaves if the player removes the copy during a renewal that then fails', async () => {
	let copy = { format: 1, id: 'old', version: 'v0' };
	network(() => void (copy = undefined));
	const store: any = {
		page: PAGE,
		copy: async () => copy,
		exclusively: (work) => work(),
		sweep() {},
	};
	expect(await removes(renew(store, JSON.parse(STANDING).kingdomBuilder, async () => []))).toBe(
		true,
	);
});

async function fetchAll(changes) {
	const files = {
		[`${SITE}/a.css`]: answer('@import "b.css";', 200, 'text/css'),
		[`${SITE}/b.css`]: answer('@import "a.css"; p { src: url(f.woff2) }', 200, 'text/css'),
		[`${SITE}/f.woff2`]: answer('font', 200, 'font/woff2'),
		[`${SITE}/build/view.js`]: answer('ours', 200, 'text/javascript'),
		...changes,
	};
	network((url) => files[url]);
	const put = {};
	const shelf = {
		earlier: async () => undefined,
		put: async (url, { status }) => (put[url] = status),
	};
	const others = [`${SITE}/build/view.js`, 'https://blocked.test/count.js'];
	const page = { styles: [`${SITE}/a.css`], others, build: `${SITE}/build/` };
	return { ...(await fetchFiles(page, new Downloads(PAGE), shelf, () => {})), put };
}

it('follows style sheets that import each other, and does without a blocked script', async () => {
	const { put, unanswered } = await fetchAll({ [`${SITE}/f.woff2`]: answer('Not found', 404) });
	expect(put).toEqual({
		[`${SITE}/a.css`]: 200,
		[`${SITE}/b.css`]: 200,
		[`${SITE}/build/view.js`]: 200,
		[`${SITE}/f.woff2`]: 404,
	});
	expect(unanswered).toBe(1);
});

it('does without a style sheet whose address leads to the home page', async () => {
	const home = Object.defineProperty(answer(`${THEME}</html>`), 'redirected', { value: true });
	expect((await fetchAll({ [`${SITE}/b.css`]: home })).put[`${SITE}/b.css`]).toBe(404);
});

it.each([
	['/build/view.js', answer('', 404)],
	['/build/view.js', answer(PORTAL)],
	['/b.css', answer('', 502)],
])('makes no copy without %s', async (path, response) => {
	await expect(fetchAll({ [SITE + path]: response })).rejects.toThrow('unreachable');
});

it('tries a picture’s addresses until one is known to have it', async () => {
	const answers = { none: answer('', 404), opaque: { type: 'opaque' }, found: answer('art') };
	const find = async (...picture) => {
		const found = await findPicture(picture, async (address) => answers[address]);
		return [[...found.answers.keys()], found.isFound, found.isUnanswered];
	};
	expect(await find('none', 'found', 'opaque')).toEqual([['none', 'found'], true, false]);
	expect(await find('opaque', 'none')).toEqual([['opaque', 'none'], true, false]);
	expect(await find('silent', 'none')).toEqual([['none'], false, true]);
});
