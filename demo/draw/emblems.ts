import type { MotifName } from './motifs.ts';

export interface Emblem {
	motif: MotifName;
	/** A pair of these is crossed behind the motif. */
	crossed?: MotifName;
	/** Two are crossed and three are fanned. */
	copies?: number;
}

/** The cards that are left out have no art, so that the demo shows the builder's own card face too. */
const EMBLEMS: Record<string, Emblem | undefined> = {
	Aurelia: { motif: 'crown', crossed: 'staff' },
	Donovan: { motif: 'helm', crossed: 'sword' },
	Argog: { motif: 'hornedHelm', crossed: 'axe' },
	'Kaar’thul': { motif: 'hornedSkull', crossed: 'staff' },
	Anwyn: { motif: 'hood', crossed: 'arrow' },
	Kaladrix: { motif: 'stag' },

	Squire: { motif: 'shield' },
	Pikeman: { motif: 'spear', copies: 3 },
	Archer: { motif: 'bow' },
	Shieldbearer: { motif: 'shield', crossed: 'spear' },
	'Field Chaplain': { motif: 'chalice' },
	Crossbowman: { motif: 'crossbow' },
	'Standard Bearer': { motif: 'banner' },
	Duelist: { motif: 'sword', copies: 2 },
	'King’s Guard': { motif: 'helm', crossed: 'spear' },
	'Court Wizard': { motif: 'book', crossed: 'staff' },
	Ballista: { motif: 'crossbow', crossed: 'spear' },
	Knight: { motif: 'horse', crossed: 'sword' },
	'Siege Tower': { motif: 'tower' },
	'Griffin Lancer': { motif: 'bird', crossed: 'spear' },
	'Dawn Paladin': { motif: 'sun', crossed: 'sword' },
	'Seraph of the Gate': { motif: 'wingedHelm' },

	'Goblin Runt': { motif: 'goblin' },
	Grunt: { motif: 'orc' },
	'Axe Thrower': { motif: 'axe', copies: 2 },
	'Ash Hound': { motif: 'wolf', crossed: 'dagger' },
	'War Drummer': { motif: 'drum' },
	'Powder Sapper': { motif: 'bomb' },
	'Bone Shaman': { motif: 'skull', crossed: 'staff' },
	Berserker: { motif: 'orc', crossed: 'axe' },
	'Boar Rider': { motif: 'boar', crossed: 'spear' },
	'Pit Spider': { motif: 'spider' },
	'Ironhide Brute': { motif: 'hornedHelm' },
	'Skull Catapult': { motif: 'catapult' },
	'Cave Troll': { motif: 'club' },
	'Ogre Mauler': { motif: 'orc', crossed: 'club' },
	'Cinder Wyvern': { motif: 'dragon' },
	'Warlord of Ash': { motif: 'hornedSkull', crossed: 'axe' },
	'Magma Colossus': { motif: 'golem' },

	Wisp: { motif: 'flame' },
	Scout: { motif: 'hood' },
	Sporeling: { motif: 'mushroom' },
	'Briar Guard': { motif: 'buckler', crossed: 'spear' },
	'Timber Wolf': { motif: 'wolf' },
	'Moon Owl': { motif: 'owl' },
	'Longbow Warden': { motif: 'bow' },
	Dryad: { motif: 'flower' },
	'Blade Dancer': { motif: 'dagger', copies: 2 },
	'Grove Druid': { motif: 'staff', copies: 2 },
	'Elder Bear': { motif: 'bear' },
	'White Stag': { motif: 'stag' },
	'Storm Eagle': { motif: 'bird' },
	Treant: { motif: 'tree' },
	'Emerald Drake': { motif: 'dragon' },
	'Heart of the Forest': { motif: 'tree', copies: 3 },

	'Healing Light': { motif: 'chalice' },
	Sunlance: { motif: 'sun' },
	'Shield Wall': { motif: 'shield' },
	Rally: { motif: 'banner' },
	Cleave: { motif: 'greataxe' },
	'Blood Frenzy': { motif: 'drop' },
	'Chain Lightning': { motif: 'bolt' },
	'Raise Bones': { motif: 'skull' },
	Volley: { motif: 'arrow' },
	'Hunter’s Mark': { motif: 'eye' },
	Entangle: { motif: 'thorn' },
	'Wild Shape 1': { motif: 'wolf' },
	'Wild Shape 2': { motif: 'bear' },
	'Wild Shape 3': { motif: 'dragon' },

	'Healing Draught': { motif: 'potion' },
	'Mana Phial': { motif: 'phial' },
	'Throwing Knives': { motif: 'dagger', copies: 3 },
	'Oak Buckler': { motif: 'buckler' },
	'Boots of Haste': { motif: 'boot' },
	'Iron Sword': { motif: 'sword' },
	'Trophy Skull': { motif: 'hornedSkull' },
	'Ring of Embers': { motif: 'ring' },
	'Moonstone Amulet': { motif: 'amulet' },
	'Yew Longbow': { motif: 'bow' },
	'War Horn': { motif: 'horn' },
	'Tome of Storms': { motif: 'book' },
	'Plate Armor': { motif: 'armor' },
	'Staff of the Grove': { motif: 'staff' },
	Gatebreaker: { motif: 'hammer' },
	'Sands of Delay': { motif: 'hourglass' },
	'Phoenix Feather': { motif: 'feather' },
	'Crown of Command': { motif: 'crown' },
	'Dragonbone Blade': { motif: 'dragon', crossed: 'sword' },
};

/** The levels of an ability share a motif, and show it once for each level. */
export function emblemFor(name: string): Emblem | undefined {
	const [, ability, level] = /^(.+) (\d)$/.exec(name) ?? [];
	const shared = EMBLEMS[ability];
	return EMBLEMS[name] ?? (shared && { ...shared, copies: Number(level) });
}
