import { expect, it } from 'vitest';
import { SPELLS } from '../../presets/reference/index.ts';
import { readSpreadsheet } from '../intake/index.ts';
import { Entries } from './entries.ts';

// The facts are those of SRD 5.1. The texts are made up.
const CSV = `Name,Level,School,Classes,Concentration,Ritual,Text
Alarm,1,Abjuration,"Ranger, Wizard",No,Yes,It rings.
Bless,1,Enchantment,"Cleric, Paladin",Yes,No,Better than any cantrip.
Fireball,3,Evocation,"Sorcerer, Wizard",No,No,It burns.
Ray of Frost,0,Evocation,"Sorcerer, Wizard",No,No,It chills.
Sacred Flame,0,Evocation,Cleric,No,No,It shines.`;
const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(CSV), {
	settings: SPELLS,
});
const entries = new Entries({ manifest: { settings, count: cards.length }, cards });

it.each([
	['cantrip', 'Ray of Frost, Sacred Flame, Bless'],
	['Cantrips', 'Ray of Frost, Sacred Flame'],
	['wizard', 'Alarm, Fireball, Ray of Frost'],
	['evoc', 'Fireball, Ray of Frost, Sacred Flame'],
	['ritual', 'Alarm'],
	['concentration', 'Bless'],
	['wizard cantrip', 'Ray of Frost'],
	['wizard burns', 'Fireball'],
	['wizard -ritual', 'Fireball, Ray of Frost'],
	['level 3', 'Fireball'],
	['yes', ''],
	['zard', ''],
	['level:cantrip', 'Ray of Frost, Sacred Flame'],
	['level:"Cantrip" class:cleric', 'Sacred Flame'],
	['-level:cantrip', 'Alarm, Bless, Fireball'],
	['level>cantrip', 'Alarm, Bless, Fireball'],
	['level:cantrip level:3', 'Fireball, Ray of Frost, Sacred Flame'],
])('%s finds %j', (query, names) => {
	const found = entries.find({ view: 'browse', query });
	expect([found.cards.map(({ name }) => name).join(', '), found.mistakes]).toEqual([names, []]);
});
