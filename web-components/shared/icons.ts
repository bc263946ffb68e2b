import { html, type TemplateResult } from 'lit/html.js';

const PATHS = {
	plus: 'M12 5v14M5 12h14',
	minus: 'M5 12h14',
	close: 'M6 6l12 12M18 6L6 18',
	copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
	paste: 'M12 4v11M7 11l5 5 5-5M5 20h14',
	bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
	up: 'M12 19V5M6 11l6-6 6 6',
	down: 'M12 5v14M6 13l6 6 6-6',
	undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
	redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
	open: 'M7 10l5 5 5-5',
	more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
	warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
	shield: 'M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
	return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
