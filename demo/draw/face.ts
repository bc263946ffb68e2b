import type { Emblem } from './emblems.ts';
import { GOLD, INK, paletteFor, PARCHMENT } from './palettes.ts';
import { drawScene } from './scene.ts';

/** A row of the demo spreadsheet, by its headers. */
export type DemoRow = Record<string, string>;

const STATS: Record<string, string[]> = {
	Hero: ['Power', 'Range', 'Movement', 'Health', 'Mana'],
	Unit: ['Power', 'Range', 'Movement', 'Health', 'Mana'],
	Ability: ['Mana', 'Range'],
	Item: ['Slots'],
};
/** SVG does not wrap text. This many letters fit in the widest of the usual serif fonts. */
const LINE_LETTERS = 34;
const LINE_HEIGHT = 19;
export const CENTRE = 157;

export const OPENING =
	'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 315 440" width="630" height="880" font-family="Palatino,Cambria,Times,serif" text-anchor="middle">';

/** A whole card at 63:88. */
export function drawFace(card: DemoRow, emblem: Emblem): string {
	const palette = paletteFor(card.Faction);
	const kind = [card.Owner ? `${card.Owner}’s` : card.Faction, card.Type].filter(Boolean).join(' ');
	const titleSize = Math.min(23, Math.floor(355 / card.Name.length));
	return [
		OPENING,
		drawScene(card.Name, card.Type, emblem, palette),
		`<path d="M14 0H301q14 0 14 14V426q0 14-14 14H14Q0 440 0 426V14Q0 0 14 0M16 52V246H299V52Z" fill="${palette.frame}"/>`,
		`<g fill="none" stroke="${GOLD}"><rect x="7" y="7" width="301" height="426" rx="9" opacity=".5"/>`,
		`<path d="M16 52H299V246H16Z"/><path d="M16 246H299V370H16Z" fill="${PARCHMENT}"/>`,
		`<path d="M62 234H252l10 12-10 12H62l-10-12Z" fill="${palette.frame}"/></g>`,
		drawCoin(card.Gold),
		`<g fill="${PARCHMENT}"><text x="19" y="38" font-size="${titleSize}" font-weight="700" text-anchor="start">${escape(card.Name)}</text>`,
		`<text x="${CENTRE}" y="250" font-size="11" letter-spacing="1.2">${escape(kind.toUpperCase())}</text>`,
		drawStats(card),
		`<text x="${CENTRE}" y="427" font-size="8" opacity=".7">Invented demo card</text></g>`,
		drawRules(card.Text),
		'</svg>\n',
	].join('');
}

/** A hero costs nothing, and wears a crown in place of a number. */
function drawCoin(gold: string): string {
	const mark = gold
		? `<text x="279" y="43" font-size="22" font-weight="700">${gold}</text>`
		: '<path d="M269 44 266 28l8 6 5-10 5 10 8-6-3 16"/>';
	return `<circle cx="279" cy="36" r="21" fill="${GOLD}" stroke="#9a7028" stroke-width="4"/>${mark}`;
}

function drawStats(card: DemoRow): string {
	const labels = STATS[card.Type];
	const row = (y: number, texts: string[]): string =>
		texts
			.map((text, place) => {
				const x = CENTRE + (place - (labels.length - 1) / 2) * 56;
				return `<text x="${x}" y="${y}">${text}</text>`;
			})
			.join('');
	const values = labels.map((label) => card[label] || 'N');
	return (
		`<g font-size="23" font-weight="700">${row(397, values)}</g>` +
		`<g font-size="10" fill="${GOLD}">${row(411, labels)}</g>`
	);
}

function drawRules(text: string): string {
	const lines = wrapEvenly(text);
	const top = Math.round(318 - ((lines.length - 1) * LINE_HEIGHT) / 2);
	const texts = lines.map(
		(line, place) => `<text x="${CENTRE}" y="${top + place * LINE_HEIGHT}">${escape(line)}</text>`,
	);
	return `<g font-size="15" fill="${INK}">${texts.join('')}</g>`;
}

/** Narrows the lines until they would need one more, so that no word is left alone on the last. */
export function wrapEvenly(text: string): string[] {
	const wrap = (letters: number): string[] =>
		text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)`, 'g')) ?? [];
	let letters = LINE_LETTERS;
	while (letters > LINE_LETTERS / 2 && wrap(letters - 1).length === wrap(letters).length) letters--;
	return wrap(letters);
}

export function escape(text: string): string {
	return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
