import { html, type TemplateResult } from 'lit';
import { icon, type Icon } from '../../shared/icons.ts';

export const vacancy = (content: unknown): TemplateResult =>
	html`<div class="vacant" role="row"><div role="gridcell">${content}</div></div>`;

export const tool = (name: Icon, label: string, press: () => void): TemplateResult =>
	html`<button class="quiet" part="button" @click=${press}>${icon(name)}<small>${label}</small></button>`;

/** One line of text, which opens to show all of itself and whatever is `below`. */
export const oneLine = (text: unknown, below?: unknown): TemplateResult =>
	html`<details><summary><span class="gist">${text}</span>${icon('open')}</summary>${below}</details>`;
