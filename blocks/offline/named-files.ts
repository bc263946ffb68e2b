import { storable } from './addresses.ts';

/** What a page or a style sheet has the browser load. A worker has no parser for either. */
export interface NamedFiles {
	styles: string[];
	others: string[];
	/** An image's other sizes, each with the one that is stored. */
	sizes: Record<string, string>;
}

/** Each alternative also matches to the end of a text that breaks off, so the scan is linear. */
const ELEMENT =
	/<!--[^]*?(?:-->|$)|<(script|style|noscript|textarea)\b([^<>]*)>([^]*?)(?:<\/\1|$)|<([a-z][\w-]*)([^<>]*)>/gi;
const ATTRIBUTE = /([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?/g;
const CSS_ADDRESS =
	/(@import\s*)?url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s"'()]*))\s*\)|(@import\s*)(?:"([^"]*)"|'([^']*)')/gi;

/** No supported browser asks for these where a font has a WOFF2 form. */
const OLDER_FONT = /url\([^()]*\.(?:eot|ttf|otf|woff|svg)\b[^()]*\)/gi;

const ENTITIES: Record<string, string> = { amp: '&', quot: '"', apos: "'" };

const decode = (text: string): string =>
	text.replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|(amp|quot|apos));/gi, (_, ten, sixteen, name) =>
		name ? ENTITIES[name.toLowerCase()]! : String.fromCodePoint(+(ten ?? `0x${sixteen}`)),
	);

export interface Element {
	tag: string;
	attributes: Record<string, string | undefined>;
	/** Of a script or a style. */
	text: string;
}

export function elementsIn(html: string): Element[] {
	return [...html.matchAll(ELEMENT)].map(([, raw, rawAttributes, text = '', tag, attributes]) => ({
		tag: (raw ?? tag ?? '').toLowerCase(),
		attributes: Object.fromEntries(
			[...(rawAttributes ?? attributes ?? '').matchAll(ATTRIBUTE)].map(([, name, ...values]) => [
				name!.toLowerCase(),
				decode(values.join('')),
			]),
		),
		text,
	}));
}

export function namedInStyle(css: string, base: string): NamedFiles {
	const styles: string[] = [];
	const others: string[] = [];
	const used = css
		.replace(/\/\*[^]*?(?:\*\/|$)/g, '')
		.replace(/@font-face[^}]*/gi, (face) =>
			/\.woff2/i.test(face) ? face.replace(OLDER_FONT, '') : face,
		);
	for (const [, imported, a, b, c, importedBare, d, e] of used.matchAll(CSS_ADDRESS)) {
		(imported || importedBare ? styles : others).push(a ?? b ?? c ?? d ?? e!);
	}
	return { styles: storable(styles, base), others: storable(others, base), sizes: {} };
}

export function namedInPage(elements: Element[], page: string): NamedFiles {
	const stated = elements.find(({ tag }) => tag === 'base')?.attributes.href ?? '';
	const [base = page] = storable([stated], page);
	const inline = elements.map(({ tag, attributes, text }) =>
		tag === 'style' ? text : (attributes.style ?? ''),
	);
	const { styles, others, sizes } = namedInStyle(inline.join('\n}'), base);

	for (const { tag, attributes, text } of elements) {
		const { href = '', src = '', srcset = '', rel = '', type, as } = attributes;
		if (tag === 'link') {
			if (/\bstylesheet\b/i.test(rel) || as === 'style') styles.push(href);
			else if (/\b(icon|preload|modulepreload)\b/i.test(rel) && as !== 'fetch') others.push(href);
		} else if (tag === 'script') {
			others.push(...(type === 'importmap' ? mappedModules(text) : [src]));
		} else if (tag === 'img') {
			const set = srcset.split(/,\s+/).map((one) => one.trim().split(/\s/)[0]!);
			const [stored, ...rest] = storable([src, ...set], base);
			if (stored) others.push(stored);
			for (const size of rest) sizes[size] = stored!;
		}
	}
	return { styles: storable(styles, base), others: storable(others, base), sizes };
}

function mappedModules(json: string): string[] {
	try {
		return Object.values<string>(JSON.parse(json).imports).filter((one) => !one.endsWith('/'));
	} catch {
		// The browser cannot use it either.
		return [];
	}
}
