import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import project from '../package.json' with { type: 'json' };
import { ROOT } from './paths.ts';

const PAGES = globSync(['README.md', 'demo/README.md', 'docs/**/*.md'], { cwd: ROOT });
const GENERATED = ['build', 'dist', 'node_modules', 'vendor'];
const SOURCES = readdirSync(ROOT).filter((name) => name[0] !== '.' && !GENERATED.includes(name));

function tokensOf(page, ...types) {
	const found = [];
	marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
		if (types.includes(token.type)) found.push(token);
	});
	return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
	tokensOf(page, 'heading').map(({ text }) =>
		text
			.toLowerCase()
			.replace(/[^\p{L}\p{N}_ -]/gu, '')
			.replaceAll(' ', '-'),
	);

const linksOf = (page) =>
	tokensOf(page, 'link', 'image')
		.filter(({ href }) => !/^https?:/.test(href))
		.map(({ href }) => {
			const [path, anchor] = href.split('#');
			return { href, anchor, file: path ? join(dirname(page), path) : page };
		});

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
	const broken = linksOf(page).filter(
		({ file, anchor }) =>
			!existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
	);
	expect(broken.map(({ href }) => href)).toEqual([]);
});

it.each(PAGES)('%s names only source paths that exist', (page) => {
	// A word in capitals, as in languages/LOCALE.po, stands for a name of the reader's own.
	const paths = tokensOf(page, 'codespan')
		.map(({ text }) => text)
		.filter((text) => SOURCES.includes(/^([\w-]+)\/\S*$/.exec(text)?.[1]))
		.filter((text) => !/\b(LOCALE|NAME)\b/.test(text));
	expect(paths.filter((path) => !globSync(path, { cwd: ROOT }).length)).toEqual([]);
});

it('links to every page and image of the manual', () => {
	const linked = PAGES.flatMap(linksOf).map(({ file }) => file);
	const files = globSync('docs/**/*.*', { cwd: ROOT });
	expect(files).toContain(join('docs/owner/README.md'));
	expect(files.filter((file) => !linked.includes(file))).toEqual([]);
});

it('names the oldest browsers as package.json does', () => {
	const stated = readFileSync(join(ROOT, 'docs/player/README.md'), 'utf8')
		.matchAll(/\b(Chrome|Edge|Firefox|Safari|iOS) (\d+(?:\.\d+)?)/g)
		.map(([, name, version]) => `${name.toLowerCase()} >= ${version}`);
	expect([...stated]).toEqual(project.browserslist);
});
