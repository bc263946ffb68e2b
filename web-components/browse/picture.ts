import { html, type TemplateResult } from 'lit/html.js';
import { inkOn } from '../../core/cards/contrast.ts';
import { ICONS } from '../../core/cards/icons.ts';
import type { Look } from '../../core/cards/types.ts';

const hideIfBroken = ({ target, type }: Event): unknown =>
	((target as HTMLElement).hidden = type === 'error');

/** What a badge holds: the owner's image, or one of the plugin's icons in the ink that shows on it. */
export const picture = ({ image, icon, color }: Partial<Look>): TemplateResult =>
	image
		? html`<img alt="" src=${image} @load=${hideIfBroken} @error=${hideIfBroken} />`
		: html`<svg
				viewBox="-4 -4 32 32"
				aria-hidden="true"
				fill="none"
				stroke=${color ? inkOn(color) : 'currentColor'}
				stroke-width="2.4"
				stroke-linecap="round"
				stroke-linejoin="round"
			><path d=${ICONS[icon!]} /></svg>`;
