import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '../../../core/shared/limits.ts';
import { ROOT } from '../../../tools/paths.ts';
import { type Databases, payloadText } from './databases.ts';
import { translate, translationsFor } from './translations.ts';

/** Pages as PHP prints them. tests/wordpress/static-site.test.ts holds the two together. */

export const BUILD_PATH = '/wp-content/plugins/kingdom-builder/build/';

/** A column between a header and a footer, as in most themes. */
const THEME = `body { margin: 0; font: 17px/1.5 sans-serif; color: #111; background: #fff }
	header, main, footer { max-width: 620px; margin: auto } header, footer { height: 200px }`;

/** Every page forbids inline styles, as a strict host does, so any test would show one as an error. */
export const POLICY = "style-src 127.0.0.1:* 'nonce-theme'";

export const NOTICES = {
	browser:
		'This browser is too old to show this part of the page. Update it, or open the page in a newer browser.',
	script:
		'This part of the page could not start, because its script did not run. Check that your browser allows JavaScript here, and reload the page. If that fails, tell the site’s owner.',
};
const WATCHER = readFileSync(join(ROOT, 'php/Delivery/unstarted.js'), 'utf8');

const FIRST_CARDS = 100;

const BLOCKS = {
	builder: {
		metadata: 'block.json',
		script: 'view',
		style: 'block',
		attributes: ({ budget, filters }) => ({ budget, filters }),
		content: ({ database }, source) => source(database),
	},
	reference: {
		metadata: 'blocks/reference/block.json',
		script: 'reference',
		style: 'sheet',
		attributes: ({ database, groupBy, dice, filters }) => ({
			scope: database,
			'group-by': groupBy,
			dice,
			filters,
		}),
		content: ({ database }, source, databases: Databases) =>
			[
				`<div data-source="entries">${source(database)}</div>`,
				...databases
					.manifests()
					.filter(({ settings }) => settings.purpose === 'table')
					.map((table) => `<div data-source="table">${source(table.database, false)}</div>`),
			].join(''),
	},
	spellbook: {
		metadata: 'blocks/spellbook/block.json',
		script: 'spellbook',
		style: 'block',
		attributes: ({ rules, example }) => ({
			rules: rules || undefined,
			example: example || undefined,
		}),
		content: ({ database }, source) => source(database),
	},
};

/** A whole page around a post's content, with its blocks rendered. */
export function renderPage(content: string, databases: Databases, locale: string): string {
	const assets = new Set<string>();
	const body = content.replace(/<!-- wp:kingdom-builder\/(\w+) (.*?)\/-->/g, (_, name, json) => {
		const block = BLOCKS[name];
		const given = { ...defaultsOf(block.metadata), ...JSON.parse(json || '{}') };
		const translations = translationsFor(block.script, locale);
		const source = (slug, named?) => printSource(databases, slug, translations, named);
		const attributes = Object.entries(block.attributes(given))
			.filter(([, value]) => value !== undefined)
			.map(([key, value]) => ` ${key}="${value}"`);
		assets.add(`<link rel="stylesheet" href="${BUILD_PATH}${block.style}.css">`);
		assets.add(`<script defer src="${BUILD_PATH}${block.script}.js"></script>`);
		const element = `<kb-${name}${attributes.join('')}>${block.content(given, source, databases)}</kb-${name}>`;
		return `<div class="wp-block-kingdom-builder-${name} align${given.align}">${notices(locale)}${element}</div>`;
	});
	return `<!doctype html><html lang="${locale}" dir="${locale === 'ar' ? 'rtl' : 'ltr'}">
		<meta name="viewport" content="width=device-width, initial-scale=1">
		<title>Test page</title><style nonce="theme">${THEME}</style>${[...assets].join('')}
		<header><h1>Test page</h1></header><main>${body}</main><footer></footer>
		<script type="text/plain" id="kingdom_builder_build">${BUILD_PATH}</script>
		<script id="kingdom_builder_watcher">${WATCHER}</script>`;
}

function notices(locale: string): string {
	const notice = ([cause, text]) =>
		`<span class="kb-unstarted" data-cause="${cause}" data-text="${translate(text, locale)}" hidden></span>`;
	return Object.entries(NOTICES).map(notice).join('');
}

function defaultsOf(metadata: string) {
	const { attributes } = JSON.parse(readFileSync(join(ROOT, metadata), 'utf8'));
	return Object.fromEntries(Object.keys(attributes).map((key) => [key, attributes[key].default]));
}

const part = (name: string, encoding: string, bytes: Buffer) =>
	`<script type="text/plain" data-part="${name}" data-encoding="${encoding}">${bytes.toString('base64')}</script>`;

const shielded = (text: string) =>
	text.replace(
		/[^A-Za-z ]|W(?=ordpress)/gu,
		(letter) => `&#${String(letter.codePointAt(0)).padStart(3, '0')};`,
	);

/** One database: where to ask for it, the cards that fit in a page, and their names. */
function printSource(databases: Databases, slug: string, translations, named = true): string {
	const current = databases.current(slug);
	const site = {
		scope: '/',
		currentUrl: databases.currentUrl(slug),
		cardsUrl: current ? databases.cardsUrl(current.manifest) : null,
		translations,
	};
	const sitePart = part('site', 'base64', Buffer.from(JSON.stringify(site)));
	if (!current) return sitePart;
	const rows = current.chunks.flat();
	const fits = Buffer.byteLength(payloadText(current)) <= LIMITS.inlineBytes;
	const inline = fits ? current : { ...current, chunks: [rows.slice(0, FIRST_CARDS)] };
	const names = rows.slice(0, LIMITS.plainNames).map(([, name]) => `<li>${shielded(name)}</li>`);
	const list = named ? `<ul>${names.join('')}</ul>` : '';
	return sitePart + part('cards', 'gzip+base64', gzipSync(payloadText(inline))) + list;
}
