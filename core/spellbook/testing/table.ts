import { finder, play } from '../../../demo/spellbook/characters.ts';
import { RULE_SETS } from '../../../presets/spellbook/index.ts';
import { Catalog } from '../../cards/catalog.ts';
import { readSpreadsheet } from '../../intake/index.ts';
import { act } from '../act.ts';
import { castersOf } from '../caster.ts';
import { SpellList } from '../spell-list.ts';

export const [THIRD, FIFTH] = RULE_SETS;

const DEMO_FILE = new URL('../../../demo/spellbook/spells.csv', import.meta.url);

/** The elements' tests read it in a browser. */
export const THIRD_CSV =
	DEMO_FILE.protocol === 'file:'
		? process.getBuiltinModule('node:fs').readFileSync(DEMO_FILE, 'utf8')
		: await (await fetch(DEMO_FILE)).text();

/** Invented, and laid out as a 5e list is. */
export const FIFTH_CSV = `Name,Level,School,Classes
Spark,0,Evocation,"Sorcerer, Wizard, Warlock"
Glow,0,Evocation,"Cleric, Wizard"
Whisper,0,Illusion,"Bard, Wizard"
Tidy,0,Transmutation,Wizard
Dart,1,Evocation,"Sorcerer, Wizard, Warlock"
Ward,1,Abjuration,"Sorcerer, Wizard, Paladin"
Soothe,1,Evocation,"Bard, Cleric, Druid, Paladin, Ranger"
Doze,1,Enchantment,"Bard, Sorcerer, Wizard"
Blink Step,2,Conjuration,"Sorcerer, Wizard, Warlock"
Hold Still,2,Enchantment,"Cleric, Wizard"
Blast,3,Evocation,"Sorcerer, Wizard"
Banish,4,Abjuration,"Cleric, Wizard"
`;

export async function listOf(csv) {
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv));
	return new SpellList(
		new Catalog({ manifest: { database: 'spells', count: cards.length, settings }, cards }),
	);
}

export const LISTS = { '3.5': await listOf(THIRD_CSV), '5e': await listOf(FIFTH_CSV) };

export const taken = (key, level, more = {}) => ({
	key,
	level,
	specialty: '',
	prohibited: [],
	...more,
});

export const EVOKER = { specialty: 'Evocation', prohibited: ['Enchantment', 'Necromancy'] };

export const source = (kind, name, ...effects) => ({
	id: name,
	kind,
	name,
	active: true,
	effects: effects.map((effect, place) => ({ id: `${name}-${place}`, ...effect })),
});

/** A character that a test changes step by step. Actions are for its first class unless they say. */
export class Seeded {
	constructor(rules, classes, { name = 'Ash', metamagic = [], ...abilities } = {}) {
		this.rules = rules;
		this.find = finder(LISTS[rules.key]);
		this.steps = 0;
		this.character = play(rules, name.toLowerCase(), { name, classes, metamagic, abilities }, []);
		this.classKey = classes[0]?.key;
	}

	get caster() {
		return castersOf(this.character, this.rules).find(({ key }) => key === this.classKey);
	}

	/** @returns The reasons for whatever was refused. */
	try(type, { spells, spell, ...rest } = {}) {
		const named = {
			...(spells && { spells: this.find(spells) }),
			...(spell && { spell: this.find(spell)[0] }),
		};
		const action = { type, classKey: this.classKey, spells: [], ...named, ...rest };
		const { character, report } = act(
			this.character,
			action,
			this.rules,
			`${this.character.id}${this.steps++}`,
		);
		Object.assign(this, { character, report });
		return report.refused.map(({ why }) => why).join(' ');
	}

	do(type, details) {
		const why = this.try(type, details);
		if (why) throw new Error(why);
		return this;
	}

	edit(changes) {
		return this.do('setProfile', { profile: { ...this.character, ...changes } });
	}

	book(id, { spells, ...details } = {}) {
		this.do('saveBook', {
			isNew: true,
			details: { id, name: id, kind: 'standard', pages: 100, own: true, ...details },
		});
		return spells ? this.do('stock', { book: id, spells }) : this;
	}
}
