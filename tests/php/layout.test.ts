import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/paths.ts';

const cwd = join(ROOT, 'php');
const files = globSync('**/*.php', { cwd }).map((path) => path.replaceAll('\\', '/'));

/** A class in another namespace can be reached only by naming that namespace. */
function blocksNamedIn(path) {
	const code = readFileSync(join(cwd, path), 'utf8');
	return [...new Set(code.match(/\bBlocks\b(\\+\w+)?/g))];
}

it('keeps each block to its own folder, and shared code to none', () => {
	const naming = files.map((path) => [path, blocksNamedIn(path)]);
	const allowed = files.map((path) => {
		if (path === 'Plugin.php') return [path, expect.arrayContaining(['Blocks\\Builder'])];
		const [, block] = /^Blocks\/(\w+)\//.exec(path) ?? [];
		return [path, block ? [`Blocks\\${block}`] : []];
	});
	expect(naming).toEqual(allowed);
});

it('gives no two classes one name', () => {
	const names = files.map((path) => basename(path));
	expect(names.filter((name, place) => names.indexOf(name) < place)).toEqual([]);
});
