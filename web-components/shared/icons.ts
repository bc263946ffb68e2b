import { html, nothing, type TemplateResult } from 'lit/html.js';

const PATHS = {
	plus: 'M12 5v14M5 12h14',
	minus: 'M5 12h14',
	close: 'M6 6l12 12M18 6L6 18',
	copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
	paste: 'M12 4v11M7 11l5 5 5-5M5 20h14',
	up: 'M12 19V5M6 11l6-6 6 6',
	down: 'M12 5v14M6 13l6 6 6-6',
	undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
	redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
	open: 'M7 10l5 5 5-5',
	more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
	warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
	search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20',
	list: 'M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11',
	table: 'M4 5h16v14H4zM4 10h16M10 5v14',
	grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
	share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
	sort: 'M4 7h16M4 12h11M4 17h6',
	crown: 'M5 19L3 8l5 4 4-7 4 7 5-4-2 11z',
	shield: 'M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z',
};

/** One of the names above, or a path such as those in more-icons.ts. */
export type Icon = keyof typeof PATHS | `M${string}`;

export function icon(name: Icon): TemplateResult {
	return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name as keyof typeof PATHS] ?? name} /></svg>`;
}

/** A button that shows only its icon. Undo and redo are made to be pressed again and again. */
export function iconButton(
	name: Icon,
	label: string,
	click: () => void,
	enabled = true,
): TemplateResult {
	const repeats = name === 'undo' || name === 'redo';
	return html`<button type="button" class="quiet square" part="button" data-action=${repeats ? name : nothing} title=${label} aria-label=${label} aria-disabled=${!enabled} @click=${() => enabled && click()}>
		${icon(name)}
	</button>`;
}
