import { html, type TemplateResult } from 'lit';

/** On a grid of 24. */
const ICONS = {
	back: 'M14.5 5Q10 9 7 12.2Q11 15 14.8 19',
	close: 'M6 5.5Q12 12.5 18.5 18M18 5.8Q11 12 5.8 18.5',
	book: 'M12 6.5Q8 3.5 2.5 5L2.8 18.5Q8 17 12 20Q16 17 21.3 18.5L21.5 5Q16 3.5 12 6.5L12.1 20M5.5 9Q7.5 8.7 9.3 9.7M5.5 12.5Q7.5 12.2 9.3 13.2M16.7 8.5l.7 2 2 .7-2 .7-.7 2-.7-2-2-.7 2-.7z',
	die: 'M12 2l8.8 5-.2 10L12 22l-8.7-5.1L3.4 7zM12 7l5 8.5H7zM12 2v5M3.4 7H12h8.8M3.4 7L7 15.5 3.3 17M20.8 7L17 15.5l3.6 1.5M7 15.5l5 6.5 5-6.5',
	table: 'M4 4.2Q12 3.5 20 4l.3 16Q12 20.6 3.8 20zM4 9.3L20 9M4 14.5l16 .2M9 4l.2 16.2',
	note: 'M4 9V4.2L9 4M15 4l5 .2V9M20 15l-.2 5H15M9 20l-5-.2V15',
	star: 'M12 3l2.7 6 6.5.7-4.9 4.4 1.5 6.5L12 17.2l-5.7 3.3 1.4-6.4L2.8 9.6 9.3 9z',
	phone: 'M7 3.2Q12 2.6 17 3l.2 18Q12 21.4 6.8 21zM12 7l.1 6.3M9.4 11l2.7 2.6 2.5-2.7M11 18h2',
	again: 'M19.5 9Q17 3.5 11 4.5 4.5 6 4.5 12.5 5.5 19.5 12.5 19.5 17 19 19 15M20 4v5.3L14.8 9',
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon): TemplateResult =>
	html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** On a grid of 100. A die with no solid of its own is round. */
const OUTLINES: Record<number, string> = {
	4: 'M50 2L99 84Q50 87 1 84z',
	6: 'M17 12Q50 10 84 12Q89 13 89 18L88 83Q88 88 83 88L17 89Q12 88 11 83L12 17Q12 12 17 12z',
	8: 'M50 2L96 50 50 98 4 50z',
	10: 'M50 2L95 46 94 64 50 96 6 64 5 46z',
	12: 'M50 3L97 38 79 93 21 93 3 38z',
	20: 'M50 2L93 26 92 75 50 98 8 74 7 26z',
};
const ROUND = 'M50 4L73 10 90 27 96 50 90 73 73 90 50 96 27 90 10 73 4 50 10 27 27 10z';
const CRAYONS = 6;

/** The class that colours the nth of a row of things. */
export const crayon = (place: number): string => `crayon-${place % CRAYONS}`;

/** A die's outline, gone over twice as a pencil would, around a label or a face. */
export function dieShape(sides: number, text: string | number): TemplateResult {
	const outline = OUTLINES[sides] ?? ROUND;
	return html`<span class="shape" data-length=${Math.min(String(text).length, 5)}
		><svg viewBox="0 0 100 100" aria-hidden="true">
			<path class="fill" d=${outline} />
			<path class="retrace" d=${outline} /></svg
		><span>${text}</span></span
	>`;
}
