import { html, type TemplateResult } from 'lit/html.js';
import { inkOn } from '../../core/cards/contrast.ts';
import { ICONS } from '../../core/cards/icons.ts';
import type { Drawn } from './looks.ts';

/** One of the plugin's icons, in the ink that shows on its badge. */
export const badgeIcon = ({ icon, color }: Drawn): TemplateResult =>
	html`<svg
		viewBox="-4 -4 32 32"
		aria-hidden="true"
		fill="none"
		stroke=${color ? inkOn(color) : 'currentColor'}
		stroke-width="2.4"
		stroke-linecap="round"
		stroke-linejoin="round"
	><path d=${ICONS[icon!]} /></svg>`;
