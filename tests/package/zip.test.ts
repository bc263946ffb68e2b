import { readFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import project from '../../package.json' with { type: 'json' };
import { freshSourceZip, freshZip } from '../support/zip.ts';

let zip;
let entries;
const text = (path) => strFromU8(entries[`kingdom-builder/${path}`]);

beforeAll(async () => {
	zip = readFileSync(await freshZip());
	entries = unzipSync(zip);
});

describe('the zip', () => {
	it('is under 2 MB and holds the built plugin in one folder, without tests', () => {
		const paths = Object.keys(entries);
		expect(zip.length).toBeLessThan(2_000_000);
		expect(paths.filter((path) => !path.startsWith('kingdom-builder/'))).toEqual([]);
		expect(
			paths.filter((path) => /\.map$|\.test\.|testing|node_modules|vendor|\/\./.test(path)),
		).toEqual([]);
		const needed = [
			...['plugin.php', 'uninstall.php', 'block.json', 'readme.txt', 'LICENSE', 'GPL-3.0.txt'],
			...[
				'core/shared/limits.json',
				'presets/legacys-allure.json',
				'presets/examples/vtes.json',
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

	it('names a second zip, which adds the source of its scripts and all that it imports', async () => {
		const path = await freshSourceZip();
		expect(text('readme.txt')).toContain(basename(path));
		const whole = unzipSync(readFileSync(path));
		expect(Object.keys(whole)).toEqual(expect.arrayContaining(Object.keys(entries)));

		const imported = Object.keys(whole)
			.filter((path) => /\.tsx?$|webpack\.config\.js$/.test(path))
			.flatMap((path) =>
				[...strFromU8(whole[path]).matchAll(/(?:from |import\(?|\*\/ ?)\s*'(\.\.?\/[^']+)'/g)].map(
					([, to]) => posix.join(path, '..', to),
				),
			);
		expect(imported).toContain('kingdom-builder/web-components/builder/builder.ts');
		expect(imported.filter((path) => !(path in whole))).toEqual([]);
	});

	describe('for the plugin directory', () => {
		const phpFiles = (pattern) =>
			Object.keys(entries).filter(
				(path) => path.endsWith('.php') && pattern.test(strFromU8(entries[path])),
			);
		const lacking = (paths, words) =>
			paths.filter((path) => !strFromU8(entries[path]).includes(words));

		it('runs nothing when a file is asked for directly', () => {
			const withCode = phpFiles(/^(?![^]*\n(final|abstract) class|<\?php return)/);
			expect(withCode).toContain('kingdom-builder/php/autoload.php');
			expect(lacking(withCode, "' ) || exit;")).toEqual([]);
		});

		// The version of the WordPress standard that Composer installs lacks this sniff.
		it('says why the text of an exception needs no escaping', () => {
			const throwing = phpFiles(/^\s*throw [\w \\:]+\((?!\))/m);
			expect(throwing).not.toEqual([]);
			expect(lacking(throwing, 'EscapeOutput.ExceptionNotEscaped --')).toEqual([]);
		});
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
