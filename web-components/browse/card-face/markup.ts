import { html, type TemplateResult } from 'lit/html.js';
import { Marked } from 'marked';
import type { Field } from '../../../core/cards/types.ts';

const markdown = new Marked({ breaks: true, async: false });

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

/** Markdown or HTML as emphasis, breaks, lists and simple tables. Other tags leave their text. */
export function renderMarkup(text: string, markup: Field['markup']): unknown {
	const inert = document.createElement('template');
	inert.innerHTML = markup === 'markdown' ? (markdown.parse(text) as string) : withBreaks(text);
	return rebuild(inert.content);
}

/** A line break typed between words is meant; one beside a block's tag only lays out the source. */
function withBreaks(source: string): string {
	return source
		.replace(/\n*(<\/?(?:br|p|div|[uo]l|li|t[a-z]+|h\d)\b[^<>]*>)[ \t]*\n*/gi, '$1')
		.replace(/\n(?![^<>]*>)/g, '<br>');
}

function rebuild(node: Node): unknown {
	if (node instanceof Text) return node.data;
	// Games print their symbols as images, whose text is in the alt.
	if (node instanceof HTMLImageElement) return node.alt;
	const parent = node instanceof HTMLTemplateElement ? node.content : node;
	const inside = [...parent.childNodes].map(rebuild);
	return KEPT[node.nodeName]?.(inside) ?? inside;
}
