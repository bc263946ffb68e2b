import { html, type TemplateResult } from 'lit';
import { icon, type Icon } from '../../shared/icons.ts';

/** A large button that says what it leads to. */
export const way = (name: Icon, label: string, hint: string, go: () => void): TemplateResult =>
	html`<button class="way" part="button" @click=${go}>
		${icon(name)}<span>${label} <small class="muted">${hint}</small></span>
	</button>`;

export const vacancy = (content: unknown): TemplateResult =>
	html`<div class="vacant" role="row"><div role="gridcell">${content}</div></div>`;

export const tool = (name: Icon, label: string, press: () => void): TemplateResult =>
	html`<button class="quiet" part="button" @click=${press}>${icon(name)}<small>${label}</small></button>`;

/** One line of text, which opens to show all of itself and whatever is `below`. */
export const oneLine = (text: unknown, below?: unknown): TemplateResult =>
	html`<details><summary><span class="gist">${text}</span>${icon('open')}</summary>${below}</details>`;
