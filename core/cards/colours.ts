import { channels } from './contrast.ts';
import { fold } from './fold.ts';
import { cardColour, lookOf, NAMED_COLOURS } from './looks.ts';
import type { Card, Field } from './types.ts';

/** For values with no colour of their own, far enough apart to tell at a glance. */
const PALETTE = [
	'#3f73b8',
	'#b5483f',
	'#3a8f5c',
	'#8a5bb5',
	'#c9862f',
	'#2b94a3',
	'#c25a8c',
	'#84952b',
	'#8f6b4a',
	'#5d6b82',
];

const NO_COLOUR = '#6b7280';

/** Between two colours that a player could take for one, in steps of red, green and blue. */
const NEAR = 75;

/** Other words for colours, folded: in English, German, French, Spanish, Italian and Portuguese. */
const SHADES = {
	[NAMED_COLOURS.red]: 'crimson scarlet ruby maroon rot rouge rojo roja rosso vermelho',
	[NAMED_COLOURS.orange]: 'amber naranja arancione laranja',
	[NAMED_COLOURS.yellow]: 'gelb jaune amarillo giallo amarelo',
	[NAMED_COLOURS.green]: 'emerald jade lime olive grun vert verde',
	[NAMED_COLOURS.blue]: 'azure sapphire navy cobalt blau bleu azul blu',
	[NAMED_COLOURS.purple]: 'violet amethyst indigo lilac lila morado viola roxo',
	[NAMED_COLOURS.pink]: 'magenta rose rosa',
	[NAMED_COLOURS.brown]: 'bronze copper braun brun marron marrone marrom',
	[NAMED_COLOURS.black]: 'ebony onyx schwarz noir negro nero preto',
	[NAMED_COLOURS.white]: 'ivory weiss blanc blanco bianco branco',
	[NAMED_COLOURS.grey]: 'silver steel colorless colourless neutral grau gris grigio cinza',
	'#d4a72c': 'gold golden',
	'#1f9e9e': 'teal cyan turquoise aqua',
};

const COLOUR_WORDS = new Map([
	...Object.entries(NAMED_COLOURS),
	...Object.entries(SHADES).flatMap(([colour, words]) =>
		words.split(' ').map((word) => [word, colour] as const),
	),
]);

/** The owner's colour, or the first that the value names, as “Dark red” does. */
function ownColour(field: Field, value: unknown): string | undefined {
	const words = fold(String(value)).split(/\P{L}+/u);
	return lookOf(field, value)?.color ?? words.map((word) => COLOUR_WORDS.get(word)).find(Boolean);
}

function areNear(one: string, other: string): boolean {
	const others = channels(other);
	return Math.hypot(...channels(one).map((channel, at) => channel - others[at])) < NEAR;
}

/**
 * A colour for each value. One with none of its own takes the same from the palette each time,
 * unless that could be taken for another value's.
 */
export function coloursOf(field: Field, values: unknown[]): string[] {
	const { options = [], looks = [] } = field;
	const known = [...values, ...options, ...looks.map(({ value }) => value)];
	const taken = known.flatMap((value) => ownColour(field, value) ?? []);
	const free = PALETTE.filter((colour) => !taken.some((other) => areNear(colour, other)));
	const given = new Set<string>();
	return values.map((value) => {
		const own = ownColour(field, value);
		if (own) return own;
		const listed = options.indexOf(String(value));
		const place = listed < 0 ? spell(String(value)) : listed;
		const inTurn = free.map((_, at) => free[(place + at) % free.length]);
		const colour = inTurn.find((one) => !given.has(one)) ?? inTurn.at(0) ?? NO_COLOUR;
		given.add(colour);
		return colour;
	});
}

const spell = (text: string): number =>
	[...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);

/** A card with no colour gets one from the owner's coloured field, or else from its main stats. */
export function frameOf(card: Card, fields: Field[]): string {
	const own = cardColour(card, { fields });
	if (own) return own;
	const listed = fields.filter(({ column }) => column);
	const field =
		fields.findLast(({ looks }) => looks?.some(({ color }) => color)) ??
		listed.findLast(({ type }) => type === 'choice') ??
		listed.find(({ type }) => type === 'list');
	const [value] = field ? [card[field.key] ?? []].flat() : [];
	return value === undefined ? NO_COLOUR : coloursOf(field!, [value])[0];
}
