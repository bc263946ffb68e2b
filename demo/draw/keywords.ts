import type { DemoRow } from './face.ts';

const TYPES: Record<string, string> = {
	Hero: 'Leads your army and costs no gold. If it falls, you lose.',
	Unit: 'Once a round, it may move and then attack an enemy in range.',
	Ability: 'Its owner spends the mana shown to use it, in place of an attack.',
	Item: 'Your hero carries it. A hero has three slots for items.',
};

/** Each term, how a card's text mentions it, and what it means. */
const KEYWORDS: [string, RegExp, string][] = [
	['Armor', /Armor/, 'Each hit on it deals that much less damage.'],
	['Brace', /Brace/, 'Strikes first against an enemy that has moved 2 or more hexes.'],
	['Charge', /Charge/, 'Has that much more power after moving 3 hexes in a line.'],
	['Falls', /\bfall/, 'A unit falls when its damage reaches its health.'],
	['Flying', /Flying/, 'Moves over other units and over any ground.'],
	['Forest', /forest/, 'Entering a forest hex ends a unit’s move.'],
	['Forestwalk', /Forestwalk/, 'Moves through forests as if they were open ground.'],
	['Mana', /\bmana/, 'Spent mana stays spent until a card restores it.'],
	['Pierce', /Pierce/, 'Its attacks ignore Armor.'],
	['Push', /[Pp]ush/, 'Move the target straight away, if that hex is empty.'],
	['Root', /Root/, 'A unit that it hits cannot move on its next turn.'],
	['Sweep', /Sweep/, 'Its attack also hits a second enemy next to both.'],
	['Use once', /Use once/, 'Turn the card over after use. It keeps its slots.'],
	['Wounded', /wounded/, 'A unit is wounded while it has any damage.'],
];

/** A card's type and then its keywords as its text brings them up, each with its meaning. */
export function termsOf({ Type, Text }: DemoRow): [string, string][] {
	const used = KEYWORDS.filter(([, mention]) => mention.test(Text))
		.sort((a, b) => Text.search(a[1]) - Text.search(b[1]))
		.map(([term, , meaning]): [string, string] => [term, meaning]);
	return [[Type, TYPES[Type]], ...used];
}
