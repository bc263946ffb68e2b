import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { logIn } from '../support/browser.ts';
import { CSV } from '../support/cards.ts';
import { block, BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { hasNative, phpLiteral, startSite } from '../support/site.ts';
import { BUILD_PATH, NOTICES } from '../support/static/page.ts';
import { startStaticSite } from '../support/static/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser } = await useBrowser();
// The second has another origin, and sends no CORS header.
const [site, cdn] = await Promise.all([startSite(), startStaticSite()]);
afterAll(() => Promise.all([site.stop(), cdn.stop()]));
await publishCsv(site, CSV);
const url = await site.createPage(BLOCK, 'Armies');

const HOST_PLUGIN = join(site.dir, 'wp-content/mu-plugins/host.php');
const built = (file) => join(site.dir, BUILD_PATH, file);
mkdirSync(join(HOST_PLUGIN, '..'), { recursive: true });
writeFileSync(join(site.dir, 'wp-content/1234.js'), readFileSync(built('view.js')));

const host = (code) => writeFileSync(HOST_PLUGIN, `<?php ${code}`);
afterEach(() => {
	rmSync(HOST_PLUGIN, { force: true });
	cdn.hooks.intercept = undefined;
	expect(site.debugLog()).toBe('');
});

const policy = (text) =>
	`add_action( 'send_headers', fn() => header( ${phpLiteral(`Content-Security-Policy: ${text}`)}, false ) );`;
const rewrite = (pattern, to) =>
	`add_filter( 'script_loader_tag', fn( $tag, $handle ) => 'kingdom_builder_view' === $handle ? preg_replace( '~${pattern}~s', '${to}', $tag ) : $tag, 10, 2 );`;
const ON_CDN = `add_filter( 'plugins_url', fn( $url ) => str_replace( '${site.url}', '${cdn.url}', $url ) );
	add_filter( 'http_allowed_safe_ports', fn() => array( ${new URL(cdn.url).port} ) );`;

/** Each with what shows that it is in force. */
const WORKING = [
	['the files are on a CDN', ON_CDN, `src="${cdn.url}${BUILD_PATH}view.js`],
	['inline styles are forbidden', policy("style-src 'self'"), "style-src 'self'"],
	['inline scripts are forbidden', policy("script-src 'self'"), "script-src 'self'"],
	['an optimizer copies the script', rewrite('plugins/[^"]+', '1234.js'), '/wp-content/1234.js'],
	[
		'an optimizer drops the script’s attributes',
		rewrite('<script.*( src="[^"]+")[^>]*', '<script$1'),
		`<script src="${site.url}${BUILD_PATH}view.js`,
	],
];

it.each(WORKING)('builds an army where %s', async (_, code, sign) => {
	host(code);
	const player = await newPlayer(browser);
	const { page } = player;
	const response = await page.goto(url);
	expect(response.headers()['content-security-policy'] ?? (await response.text())).toContain(sign);
	await player.ready();
	await page.locator('kb-preview .vacant').waitFor();
	await player.paste('2 Grunt');
	await expect.poll(player.army).toEqual(['2 Grunt']);
	expect(await page.locator('.kb-unstarted').count()).toBe(0);
	// WordPress's own inline styles and scripts break these policies too.
	expect(player.errors.filter((error) => /kingdom-builder|1234/.test(error))).toEqual([]);
	expect(await page.locator('style[id^=kingdom]').count()).toBe(0);
});

// So does a Shortcode block in a theme's template.
it('starts cleanly where wpautop() runs over the block', async () => {
	host(`add_filter( 'the_content', 'wpautop', 20 );`);
	const { page } = await (await newPlayer(browser)).open(url);
	expect(await page.locator('.alignfull > kb-builder').count()).toBe(1);
	expect(await page.locator('.kb-unstarted').count()).toBe(0);
});

it('gives a plugin that describes the page only the cards’ names', async () => {
	const words = await site.php(`echo wp_strip_all_tags( do_blocks( '${BLOCK}' ) );`);
	expect(words).toContain('Grunt');
	for (const notice of Object.values(NOTICES)) expect(words).not.toContain(notice);
});

// An embedded site cannot fetch its own pages.
describe.skipIf(!hasNative)('Site Health', () => {
	const check = async () =>
		JSON.parse(await site.php('echo json_encode( KingdomBuilder\\Admin\\SiteHealth::result() );'));
	const finding = (status, words) => ({ status, description: expect.stringContaining(words) });

	it.each(WORKING)('finds nothing where %s', async (_, code) => {
		host(code);
		expect(await check()).toMatchObject({ status: 'good' });
	});

	it('tells the owner why, where the page tells visitors that it could not start', async () => {
		host(policy("script-src 'unsafe-inline'"));
		const { page } = await newPlayer(browser);
		await page.goto(url);
		await page.getByText(NOTICES.script).waitFor();
		await logIn(page, site);
		await page.goto(`${site.url}/wp-admin/site-health.php`);
		await page
			.getByRole('button', { name: 'Kingdom Builder cannot load' })
			.click({ timeout: 120_000 });
		await page.getByText(/Content-Security-Policy forbids the script .*view\.js/).waitFor();
		expect(await page.getByRole('link', { name: 'Armies' }).getAttribute('href')).toBe(url);
	});

	it('answers nobody who lacks the nonce or the right', async () => {
		const { page } = await newPlayer(browser);
		const ask = async () =>
			(
				await page.request.post(`${site.url}/wp-admin/admin-ajax.php`, {
					form: { action: 'health-check-kingdom-builder' },
				})
			).status();
		await logIn(page, site);
		expect(await ask()).toBe(403);
		host('function check_ajax_referer() { return 1; }');
		expect(await ask()).toBe(200);
		await logIn(page, site, 'editor');
		expect(await ask()).toBe(403);
	});

	it('names a file that is missing', async () => {
		const chunk = JSON.parse(readFileSync(built('files.json'))).findLast((one) =>
			/^chunks/.test(one),
		);
		renameSync(built(chunk), built('away'));
		onTestFinished(() => renameSync(built('away'), built(chunk)));
		expect(await check()).toMatchObject(finding('critical', `folder: ${chunk}.`));
	});

	const SNIFF = { 'Content-Type': 'text/plain', 'X-Content-Type-Options': 'nosniff' };
	it.each([
		['view.js', [403], 'answers with error 403'],
		['chunks/', [404], 'answers with error 404'],
		['view.js', [200, {}, '<html>Home</html>'], 'does not answer with the plugin’s script'],
		['view.js', [200, SNIFF, readFileSync(built('view.js'))], 'as JavaScript'],
	])('names %s where the CDN answers badly (%#)', async (file, answer, words) => {
		host(ON_CDN);
		cdn.hooks.intercept = ({ pathname }) => (pathname.includes(file) ? answer : undefined);
		const result = await check();
		expect(result).toMatchObject(finding('critical', words));
		expect(result.description).toContain(cdn.url + BUILD_PATH + file);
	});

	it.each([
		['removed', rewrite('.+', ''), 'does not load the plugin’s script at once'],
		['held back', rewrite('<script', '<script type="text/plain"'), 'removes or delays scripts'],
		[
			'on a page that the server cannot fetch',
			`add_filter( 'pre_http_request', fn() => new WP_Error( 'no', 'No <route>' ) );`,
			'(No &lt;route&gt;)',
		],
		[
			'on a page behind a login',
			`add_action( 'template_redirect', fn() => wp_die( '', 401 ) );`,
			'(HTTP 401)',
		],
	])('is unsure of a script that is %s', async (_, code, words) => {
		host(code);
		expect(await check()).toMatchObject(finding('recommended', words));
	});

	const NONCE = rewrite('<script', '<script nonce="abc"');
	const META = `add_action( 'wp_head', fn() => print '<meta http-equiv="Content-Security-Policy" content="script-src https:">', 0 );`;
	it.each([
		[
			'a nonce that lets the script load its chunks',
			NONCE + policy("script-src 'nonce-abc' 'strict-dynamic'"),
			'good',
			'',
		],
		[
			'a nonce that does not',
			NONCE + policy("script-src 'nonce-abc'"),
			'critical',
			'build/chunks/',
		],
		[
			'a second header',
			policy('script-src *') + policy("script-src 'none'"),
			'critical',
			'view.js',
		],
		['a meta element', META, 'critical', 'view.js'],
	])('reads a policy with %s', async (_, code, status, words) => {
		host(code);
		expect(await check()).toMatchObject(finding(status, words));
	});

	it('checks each block’s own script', async () => {
		const army = block({ entries: [{ id: 'grunt', quantity: 1 }] }, 'army');
		await site.createPage(
			army + block({ dice: [6] }, 'reference') + block({ rules: '5e' }, 'spellbook'),
		);
		expect(await check()).toMatchObject({ status: 'good' });
		host(policy("script-src 'none'"));
		const { description } = await check();
		expect(description.match(/\w+(?=\.js)/g)).toEqual([
			'view',
			'article',
			'reference',
			'spellbook',
		]);
	});

	it('judges a policy as Chromium does', async () => {
		const { host: other, port } = new URL(cdn.url);
		const policies = [
			...['*', 'http:', 'https:', "'self'", "'none'", '', "* 'strict-dynamic'", "'unsafe-inline'"],
			...[cdn.url, other, '127.0.0.1', '127.0.0.1:*', `*:${port}`, `https://${other}`, `${other}/`],
			...[BUILD_PATH, `${BUILD_PATH}view.js`, BUILD_PATH.slice(0, -1), '/js/'].map(
				(path) => other + path,
			),
		]
			.map((sources) => `script-src ${sources}`)
			.concat([
				"default-src 'self'",
				"default-src 'none'; SCRIPT-SRC *",
				"script-src *; script-src-elem 'self'",
				"script-src-attr 'none'; img-src 'none'",
				"script-src *, default-src 'self'",
			]);
		const script = `${cdn.url}${BUILD_PATH}view.js?ver=1`;
		const { page } = await newPlayer(browser);
		const inChromium = {};
		for (const text of policies) {
			const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': text };
			cdn.hooks.intercept = ({ pathname }) =>
				pathname === '/' ? [200, headers, `<script src="${script}"></script>`] : undefined;
			await page.goto(cdn.url);
			inChromium[text] = await page.evaluate(() => 'kingdomBuilderChunks' in window);
		}
		const inPhp =
			await site.php(`foreach ( json_decode( ${phpLiteral(JSON.stringify(policies))} ) as $text ) {
				$all[ $text ] = ( new KingdomBuilder\\Admin\\ScriptPolicy( array( $text ), '${cdn.url}/' ) )->allows( '${script}', array() );
			}
			echo json_encode( $all );`);
		expect(JSON.parse(inPhp)).toEqual(inChromium);
		expect(new Set(Object.values(inChromium)).size).toBe(2);
	});
});
