import type { Card } from '../core/cards/types.ts';
import { PRESETS } from '../presets/index.ts';

export const SETTINGS = PRESETS['legacys-allure'];

const words = (text: string) => text.split(/,\s*/);

const QUALITIES = words(`Ashen, Bitter, Blazing, Bold, Brazen, Cursed, Dread, Elder, Feral, Frozen,
	Gilded, Grim, Hollow, Iron, Ivory, Jade, Lone, Lost, Mossy, Noble, Obsidian, Pale, Radiant,
	Restless, Royal, Rusted, Savage, Scarlet, Silent, Silver, Sunken, Swift, Thorned, Veiled, Wild`);
const PLACE_STARTS = words(`Alder, Black, Briar, Cinder, Crow, Dun, Ember, Fal, Glen, Harrow, Kael,
	Lóm, Mor, Nether, Oaken, Raven, Stone, Tor, Ul’, Winter`);
const PLACE_ENDS = words(
	`barrow, crag, dale, fell, ford, gard, haven, holm, mere, moor, reach, wick`,
);
const NOUNS: Record<string, string[]> = {
	Hero: words('Queen, King, Warlord, Prophet, Marshal, Oracle, Regent, Matriarch'),
	Unit: words(`Archer, Lancer, Raider, Sentinel, Shaman, Scout, Knight, Ogre, Wolf, Drake, Golem,
		Druid, Reaver, Pikeman, Treant, Witch, Catapult, Boar, Monk, Griffin`),
	Ability: words('Strike, Ward, Howl, Storm, Charge, Blessing, Hex, Volley, Ambush, Rite'),
	Item: words('Blade, Helm, Amulet, Banner, Cloak, Horn, Shield, Elixir, Boots, Tome'),
};
const TYPES = words('Hero, Unit, Unit, Unit, Unit, Unit, Ability, Ability, Item, Item');
const KEYWORDS = words('Armor, Charging, Cleave, Poison, Piercing, Regenerate, Retaliate, Stealth');
const TRIGGERS = words(`When this attacks, When this is damaged, At the start of each round,
	After this moves, When an ally dies, Once per game, While this is exhausted, Instead of moving`);
const TARGETS = words(`an adjacent enemy, each ally within # hexes, target unit, your hero,
	the nearest enemy, up to # wounded allies, every unit in a line, a unit with # or less health`);
const EFFECTS = words(`deal # damage to @, heal @ for #, push @ back # hexes, disarm @,
	give +# power to @ this round, root @ for # rounds, drain # mana from @, put # shields on @`);

/** Well short of the number of names that the words can make, so that finding a new one is quick. */
const MOST_CARDS = 200_000;

/** Invented cards for the Legacy's Allure preset. A smaller count gives the first of a larger. */
export function makeCards(count: number, seed = 1): Card[] {
	if (count > MOST_CARDS) throw new RangeError(`There are names for ${MOST_CARDS} cards.`);
	const below = randomBelow(seed);
	const pick = (items: string[]) => items[below(items.length)];
	const field = (key: string) => SETTINGS.fields.find((one) => one.key === key)!;
	const value = (key: string) => {
		const { range, options = [] } = field(key);
		return range ? range[0] + below(range[1] - range[0] + 1) : pick(options);
	};
	const sentence = () =>
		`${pick(TRIGGERS)}, ${pick(EFFECTS).replace('@', pick(TARGETS))}.`.replace(/#/g, () =>
			String(2 + below(4)),
		);

	const cards = new Map<string, Card>();
	while (cards.size < count) {
		const type = pick(TYPES);
		const place = pick(PLACE_STARTS) + pick(PLACE_ENDS);
		const title = `${pick(QUALITIES)} ${pick(NOUNS[type])}`;
		const name = below(2) ? `${title} of ${place}` : `${place} ${title}`;
		const id = name
			.normalize('NFD')
			.toLowerCase()
			.replace(/[^a-z ]/g, '')
			.replaceAll(' ', '-');
		if (cards.has(id)) continue;
		const of = (types: string, key: string) => (types.includes(type) ? value(key) : null);
		cards.set(id, {
			id,
			name,
			text: `${pick(KEYWORDS)} ${1 + below(3)}, ${pick(KEYWORDS)} ${1 + below(3)}.\n${sentence()} ${sentence()}`,
			type,
			gold: of('Unit Ability Item', 'gold'),
			power: of('Hero Unit', 'power'),
			range: of('Hero Unit', 'range'),
			movement: of('Hero Unit', 'movement'),
			health: of('Hero Unit', 'health'),
			mana: of('Hero Ability', 'mana'),
			faction: of('Hero Unit', 'faction'),
			owner: of('Ability', 'owner'),
			slots: of('Item', 'slots'),
		});
	}
	return [...cards.values()];
}

/** The cards as a designer's spreadsheet would save them, with no ids. */
export function toCsv(cards: Card[]): Uint8Array {
	const cell = (value: unknown) => {
		const text = String(value ?? '');
		return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
	};
	const rows = [
		SETTINGS.fields.map(({ label }) => label),
		...cards.map((card) => SETTINGS.fields.map(({ key }) => card[key])),
	];
	return new TextEncoder().encode(rows.map((row) => row.map(cell).join(',')).join('\r\n'));
}

/** A linear congruential generator. Its high bits are the good ones. */
function randomBelow(seed: number): (limit: number) => number {
	let state = seed >>> 0;
	return (limit) => {
		state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
		return Math.floor((state / 2 ** 32) * limit);
	};
}
