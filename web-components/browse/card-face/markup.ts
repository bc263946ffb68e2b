import { html, type TemplateResult } from 'lit/html.js';
import { plainText } from '../../../core/cards/plain-text.ts';
import { tokenPattern } from '../../../core/cards/symbols.ts';
import type { CardSymbol, Field } from '../../../core/cards/types.ts';
import { markdownToHtml } from './markdown.ts';

const MOST_DEPTH = 40;
const MOST_NODES = 30_000;
/** A tag's opening up to its name, and its attributes. */
const TAG = /(<[a-z][^\s/>]*)(?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*/gi;

const LINK_ADDRESS = /^\((https?:|[/#])/;

type Wrap = (inside: unknown) => TemplateResult;

const strong: Wrap = (inside) => html`<strong>${inside}</strong>`;
const emphasis: Wrap = (inside) => html`<em>${inside}</em>`;
const paragraph: Wrap = (inside) => html`<p>${inside}</p>`;
const heading: Wrap = (inside) => paragraph(strong(inside));

/**
 * Card text is never given to the page as HTML. It is parsed where nothing runs or loads, and
 * only these elements are made anew, without attributes.
 */
const KEPT: Partial<Record<string, Wrap>> = {
	B: strong,
	STRONG: strong,
	I: emphasis,
	EM: emphasis,
	BR: () => html`<br />`,
	P: paragraph,
	DIV: paragraph,
	...Object.fromEntries(['H1', 'H2', 'H3', 'H4', 'H5', 'H6'].map((tag) => [tag, heading])),
	UL: (inside) => html`<ul>${inside}</ul>`,
	OL: (inside) => html`<ol>${inside}</ol>`,
	LI: (inside) => html`<li>${inside}</li>`,
	TABLE: (inside) => html`<table><tbody>${inside}</tbody></table>`,
	TR: (inside) => html`<tr>${inside}</tr>`,
	TH: (inside) => html`<th>${inside}</th>`,
	TD: (inside) => html`<td>${inside}</td>`,
};

/**
 * Markdown or HTML as emphasis, breaks, lists and simple tables. Other tags leave their text, and
 * so does all of a text that is too deep or too large to lay out.
 *
 * @param show Draws each stretch of words.
 * @param symbols Their tokens reach `show` as typed, though `[tap]: Draw.` is Markdown for a link.
 */
export function renderMarkup(
	text: string,
	markup: Field['markup'],
	show: (words: string) => unknown = String,
	symbols: CardSymbol[] = [],
): unknown {
	const tokens: string[] = [];
	const hide = (token: string, _: string, at: number): string =>
		LINK_ADDRESS.test(text.slice(at + token.length, at + token.length + 7))
			? token
			: `\ufdd0${tokens.push(token) - 1}\ufdd1`;
	const restore = (words: string): unknown =>
		show(words.replace(/\ufdd0(\d+)\ufdd1/g, (_, place: string) => tokens[+place] ?? ''));
	try {
		// Patterns here and in marked take quadratic time over a run of white space.
		const source = text.replace(tokenPattern(symbols), hide).replace(/(\s{100})\s+/g, '$1');
		const inert = document.createElement('template');
		inert.innerHTML = withoutAttributes(
			markup === 'markdown' ? markdownToHtml(source) : withBreaks(source),
		);
		return rebuild(inert.content, 0, { nodes: 0, show: restore });
	} catch {
		return show(plainText(text, markup));
	}
}

/** The parser reopens an unclosed tag in every paragraph, and limits that only for tags that are alike. */
const withoutAttributes = (source: string): string =>
	source.replace(TAG, (tag, opening: string) => (/^<img$/i.test(opening) ? tag : opening));

/** A line break typed between words is meant; one beside a block's tag only lays out the source. */
function withBreaks(source: string): string {
	return source
		.replace(/\n*(<\/?(?:br|p|div|[uo]l|li|t[a-z]+|h\d)\b[^<>]*>)[ \t]*\n*/gi, '$1')
		.replace(/\n(?![^<>]*>)/g, '<br>');
}

function rebuild(
	node: Node,
	depth: number,
	made: { nodes: number; show: (words: string) => unknown },
): unknown {
	if (depth > MOST_DEPTH || ++made.nodes > MOST_NODES) throw new RangeError('Too much markup');
	if (node instanceof Text) return made.show(node.data);
	// Games print their symbols as images, whose text is in the alt.
	if (node instanceof HTMLImageElement) return made.show(node.alt);
	const parent = node instanceof HTMLTemplateElement ? node.content : node;
	const inside = [...own(parent, 'childNodes')].map((child) => rebuild(child, depth + 1, made));
	return KEPT[own(node, 'nodeName')]?.(inside) ?? inside;
}

/** A form's named parts hide its own properties. */
function own<Key extends keyof Node>(node: Node, key: Key): Node[Key] {
	return Reflect.get(Node.prototype, key, node);
}
