import { createHash } from 'node:crypto';
import type { Emblem } from './emblems.ts';
import { MOTIFS, type Motif, type MotifName } from './motifs.ts';
import { INK, type Palette } from './palettes.ts';

/** Gives a whole number from `low` to `high`. */
type Dice = (low: number, high: number) => number;

/** Motifs that would hide each other if crossed, so their copies stand side by side. */
const BROAD: MotifName[] = [
	'chalice',
	'eye',
	'greataxe',
	'thorn',
	'tree',
	'sun',
	'shield',
	'banner',
	'drop',
	'skull',
	'bolt',
];

/** The picture in a card's window. It spills over the edges, which the frame then covers. */
export function drawScene(name: string, type: string, emblem: Emblem, palette: Palette): string {
	const dice = diceFor(name);
	const [top, horizon] = type === 'Ability' ? palette.night : palette.sky;
	const radiant = type === 'Hero' || type === 'Ability';
	return [
		`<linearGradient id="s" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>`,
		'<path d="M9 40H306V250H9" fill="url(#s)"/>',
		`<g fill="none" stroke="#fff" opacity=".16"><circle cx="157" cy="142" r="72" fill="#fff" stroke="none"/>`,
		radiant
			? '<circle cx="157" cy="142" r="108" stroke-width="64" stroke-dasharray="14 19.93"/></g>'
			: '<circle cx="157" cy="142" r="80" stroke-width="2"/></g>',
		`<path d="${stars(dice)}" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity=".7"/>`,
		`<g fill="${palette.frame}"><path d="M9 250V${LANDS[palette.land](dice)}V250" opacity=".5"/>`,
		`<path d="M9 250V${dice(212, 232)}Q${dice(70, 120)} 208 160 224T306 ${dice(210, 226)}V250" opacity=".85"/></g>`,
		drawEmblem(emblem, palette),
	].join('');
}

/** Seeded by the name, so that each card has its own view and keeps it. */
function diceFor(name: string): Dice {
	const bytes = createHash('sha512').update(name).digest();
	let next = 0;
	return (low, high) => low + (bytes[next++ % bytes.length] % (high - low + 1));
}

const repeat = (times: number, part: (place: number) => string): string =>
	Array.from({ length: times }, (_, place) => part(place)).join('');

function stars(dice: Dice): string {
	return repeat(4, (place) => `M${dice(24, 76) + (place % 2) * 214} ${dice(62, 130)}h0`);
}

/** Each is a skyline from the left edge to the right, starting with its height. */
const LANDS: Record<Palette['land'], (dice: Dice) => string> = {
	castle(dice) {
		const [keep, spire] = [dice(26, 48), dice(26, 44)];
		const left = `h${dice(12, 30)}v-${keep}h6v5h5v-5h6v5h5v-5h6v${keep - 12}h18v16`;
		return `202${left}H${dice(226, 244)}v-16h16v-${spire}l10-22 10 22v${spire + 8}H306`;
	},
	peaks: (dice) =>
		`200${repeat(7, (n) => `L${dice(28, 46) + n * 40} ${n % 2 ? dice(192, 208) : dice(146, 180)}`)}L306 200`,
	forest: (dice) =>
		`210${repeat(7, () => {
			const rise = dice(12, 32);
			return `l14-${rise}h-7l14-${rise} 14 ${rise}h-7l14 ${rise}`;
		})}`,
	dunes: (dice) =>
		`${dice(176, 200)}Q60 ${dice(160, 184)} 150 204Q250 ${dice(156, 190)} 306 ${dice(180, 200)}`,
};

function drawEmblem({ motif, crossed, copies = 1 }: Emblem, palette: Palette): string {
	const use = (id: string, transform: string): string =>
		`<use href="#${id}" transform="${transform}"/>`;
	const pair = (id: string, transform: string): string =>
		use(id, transform) + use(id, `scale(-1 1)${transform}`);

	let uses = '<use href="#a"/>';
	if (crossed) uses = pair('b', 'rotate(42)scale(1.2)') + use('a', 'translate(0 6)scale(.76)');
	else if (copies > 1 && BROAD.includes(motif)) {
		uses = [-1, 1]
			.map((side) =>
				use(
					'a',
					copies > 2 ? `translate(${side * 56} 8)scale(.62)` : `translate(${side * 33})scale(.82)`,
				),
			)
			.join('');
		if (copies > 2) uses += use('a', 'scale(.95)');
	} else if (copies === 2) uses = pair('a', 'rotate(34)scale(1.08)');
	else if (copies === 3) uses = pair('a', 'translate(26 4)rotate(24)scale(.88)') + uses;

	const shapes =
		define('a', MOTIFS[motif], palette) + (crossed ? define('b', MOTIFS[crossed], palette) : '');
	// Parts inherit `fill` for the body and `color` for the accent, so one half can be lit.
	return (
		`<defs>${shapes}</defs><g transform="translate(157 142)scale(1.32)" fill="#cfc8b8" color="${palette.accentShade}" ` +
		`stroke="${INK}" stroke-width="1.8" stroke-linejoin="round">${uses}</g>`
	);
}

function define(id: string, motif: Motif, { accent }: Palette): string {
	const path = (d: string | undefined, fill?: string): string =>
		d ? `<path d="${d}"${fill ? ` fill="${fill}"` : ''}/>` : '';
	const parts =
		path(motif.under, 'currentColor') +
		path(motif.body) +
		path(motif.over, 'currentColor') +
		path(motif.ink, INK) +
		path(motif.lines, 'none');
	const lit = `fill="#fffaf0" color="${accent}"`;
	return motif.whole
		? `<g id="${id}" ${lit}>${parts}</g>`
		: `<g id="${id}"><g id="${id}h">${parts}</g><use href="#${id}h" transform="scale(-1 1)" ${lit}/></g>`;
}
