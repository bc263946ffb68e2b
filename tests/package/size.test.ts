import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { SIZE_LIMITS } from '../../tools/package/limits.ts';
import { ROOT } from '../../tools/paths.ts';
import { CSV } from '../support/cards.ts';
import { launchBrowser } from '../support/browser.ts';
import { BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { startSite } from '../support/site.ts';

const built = (path) => readFileSync(join(ROOT, 'build', path), 'utf8');

it('lets a player filter and add within the first bundle’s limit, and with no React', async () => {
	const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
	onTestFinished(async () => void (await Promise.all([browser.close(), site.stop()])));
	await publishCsv(site, CSV);
	const player = await newPlayer(browser);
	const loaded = new Set();
	const addresses = [];
	await player.page.route(/\.(js|css)(\?|$)/, (route) => {
		const address = route.request().url();
		const [, ours] = /kingdom-builder\/build\/([^?]+)/.exec(address) ?? [];
		addresses.push(address);
		// Whatever first use needed of these, it would now lack.
		if (ours?.startsWith('chunks/')) return route.abort();
		if (ours) loaded.add(ours);
		return route.continue();
	});

	await player.open(await site.createPage(BLOCK));
	await player.filter('Name', 'grunt');
	await player.add('Grunt');
	await expect.poll(player.army).toEqual(['1 Grunt']);

	expect([...loaded].sort()).toEqual(['block.css', 'view.js']);
	const bytes = [...loaded].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);
	expect(bytes).toBeLessThanOrEqual(SIZE_LIMITS.firstBundle);
	expect(
		addresses.filter((address) => /\/(react[\w-]*|element)(\.min)?\.js/.test(address)),
	).toEqual([]);
});

it('bundles no React for players, even on demand', () => {
	const react = /\bReact(DOM|JSXRuntime)?\b|react\.(transitional\.)?element/;
	const chunks = readdirSync(join(ROOT, 'build/chunks')).filter((name) => /^view\./.test(name));
	const files = ['view.js', 'view.asset.php', ...chunks.map((name) => `chunks/${name}`)];
	expect(files.filter((path) => react.test(built(path)))).toEqual([]);
	expect(react.test(built('admin.js'))).toBe(true);
});

// Each is a message of the library's, which no minifier renames.
it.each([
	['marked', 'markedjs/marked'],
	['fuse', "Incorrect 'index' type"],
])('holds %s once, in a chunk of its own', (library, mark) => {
	const scripts = globSync('**/*.js', { cwd: join(ROOT, 'build') });
	expect(scripts.filter((path) => built(path).includes(mark))).toEqual([
		expect.stringMatching(`^chunks.${library}\\.`),
	]);
});
