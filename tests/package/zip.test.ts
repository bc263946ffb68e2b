import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { publish } from '../../core/publish/index.ts';
import project from '../../package.json' with { type: 'json' };
import { PRESETS } from '../../presets/index.ts';
import { startSite } from '../support/site.ts';
import { freshZip } from '../support/zip.ts';

let zip;
let entries;
const text = (path) => strFromU8(entries[`kingdom-builder/${path}`]);

beforeAll(async () => {
	zip = readFileSync(await freshZip());
	entries = unzipSync(zip);
});

describe('the zip', () => {
	it('is under 1 MB and holds the built plugin in one folder, without sources', () => {
		const paths = Object.keys(entries);
		expect(zip.length).toBeLessThan(1_000_000);
		expect(paths.filter((path) => !path.startsWith('kingdom-builder/'))).toEqual([]);
		expect(paths.filter((path) => /\.(tsx?|map)$|node_modules|vendor|\/\./.test(path))).toEqual([]);
		const needed = [
			...['plugin.php', 'uninstall.php', 'block.json', 'readme.txt', 'LICENSE', 'GPL-3.0.txt'],
			...[
				'core/shared/limits.json',
				'presets/legacys-allure.json',
				'demo/cards.csv',
				'demo/example.csv',
			],
			...['build/block.css', 'build/admin.css', 'build/admin-rtl.css'],
			...['view', 'editor', 'admin'].flatMap((entry) => [
				`build/${entry}.js`,
				`build/${entry}.asset.php`,
				`build/strings/${entry}.php`,
			]),
		];
		expect(needed.filter((path) => !paths.includes(`kingdom-builder/${path}`))).toEqual([]);
	});

	it('asks visitors to load no WordPress script', () => {
		expect(text('build/view.asset.php')).toContain("'dependencies' => array()");
	});

	it('credits the libraries that it bundles, and not those that WordPress supplies', () => {
		const notices = text('THIRD-PARTY-NOTICES.txt');
		const credited = [...notices.matchAll(/^(\S+) \d+\.\d+\.\d+ \(/gm)].map(([, name]) => name);
		expect(credited).toEqual(
			expect.arrayContaining(['csv-parse', 'fuse.js', 'idb-keyval', 'lit-html']),
		);
		expect(credited).not.toContain('react');
		expect(credited).not.toContain('@wordpress/components');
		expect(notices).toContain('Version 2.0, January 2004');
	});

	it('states the same versions everywhere', () => {
		const header = (path, name) => text(path).match(new RegExp(`${name}: +(\\S+)`))[1];
		expect(header('plugin.php', 'Version')).toBe(project.version);
		expect(header('readme.txt', 'Stable tag')).toBe(project.version);
		for (const path of ['plugin.php', 'readme.txt']) {
			expect(header(path, 'Requires at least')).toBe('6.6');
			expect(header(path, 'Requires PHP')).toBe('7.4');
		}
	});
});

it('installs, publishes and renders on PHP 7.4', async () => {
	const site = await startSite({ kind: 'embedded', php: '7.4', plugin: 'none' });
	onTestFinished(() => site.stop());
	expect(await site.php('echo PHP_VERSION;')).toMatch(/^7\.4\./);

	writeFileSync(join(site.dir, 'upload.zip'), zip);
	const activation = await site.php(`
		require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
		( new Plugin_Upgrader( new Automatic_Upgrader_Skin() ) )->install( ABSPATH . 'upload.zip' );
		echo wp_json_encode( activate_plugin( 'kingdom-builder/plugin.php' ) );`);
	expect(activation).toBe('null');

	// Parsing every file catches newer syntax on paths that this test does not take.
	const parsed = await site.php(`
		$folder = new RecursiveDirectoryIterator( WP_PLUGIN_DIR . '/kingdom-builder' );
		foreach ( new RegexIterator( new RecursiveIteratorIterator( $folder ), '/\\.php$/' ) as $file ) {
			token_get_all( file_get_contents( $file ), TOKEN_PARSE );
			echo '.';
		}`);
	expect(parsed).toHaveLength(Object.keys(entries).filter((path) => path.endsWith('.php')).length);

	async function transport(method, route, body) {
		const answer = await site.rest(method, `/kingdom-builder/v1${route}`, body);
		expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
		return answer.body;
	}
	const { cardsUrl } = await publish(transport, {
		slug: 'cards',
		base: null,
		settings: PRESETS['legacys-allure'],
		cards: [
			{ id: 'grunt', name: 'Grunt', gold: 2 },
			{ id: 'archer', name: 'Archer', gold: 3 },
		],
	});
	const payload = await (await fetch(new URL(cardsUrl, site.url))).json();
	expect(payload.chunks.flat().map(([id]) => id)).toEqual(['archer', 'grunt']);

	const page = await fetch(await site.createPage('<!-- wp:kingdom-builder/builder /-->'));
	const html = await page.text();
	expect(html).toMatch(/<kb-builder.*<li>Archer<\/li><li>Grunt<\/li>.*<\/kb-builder>/);
	expect(html).toContain('kingdom-builder/build/view.js');
	expect(site.debugLog()).toBe('');
});
