import { Catalog } from '../cards/catalog.ts';
import type { Field } from '../cards/types.ts';
import { printedFields } from '../search/printed.ts';
import { __ } from '../shared/i18n.ts';
import { HIGHEST_SPELL_LEVEL } from './rule-set.ts';
import { findSpellFields, readSpell, sameName, type Spell, type SpellFields } from './spells.ts';

const MOVED = 'lists_and_levels';

/** A drawn card shows its first text with no label, which suits the description but not a material or a save. */
function descriptionFirst({ settings, cards }: Catalog): Field[] {
	const [name, ...rest] = settings.fields;
	const letters = ({ key }: Field): number =>
		cards.reduce((sum, card) => sum + String(card[key] ?? '').length, 0);
	const longest = printedFields(settings)
		.filter((field) => field.type === 'text' && field !== name)
		.sort((a, b) => letters(b) - letters(a))
		.slice(0, 1);
	return [name, ...new Set([...longest, ...rest])];
}

/** A database read as spells. */
export class SpellList {
	readonly catalog: Catalog;
	readonly fields: SpellFields | null;
	/** In alphabetical order, without the cards that have no level. */
	readonly all: Spell[];
	private readonly byId: Map<string, Spell>;

	constructor(catalog: Catalog) {
		const fields = findSpellFields(catalog.settings.fields, catalog.cards);
		this.catalog = catalog;
		this.fields = fields;
		this.all = catalog.cards.flatMap((card) => {
			const spell = fields && readSpell(card, fields);
			return spell ? [{ ...spell, name: catalog.label(card) }] : [];
		});
		this.byId = new Map(this.all.map((spell) => [spell.id, spell]));
	}

	get(id: string): Spell | undefined {
		return this.byId.get(id);
	}

	named(name: string): Spell | undefined {
		return this.all.find((spell) => sameName(spell.name, name));
	}

	/** Every class and domain that some spell names. */
	get listNames(): string[] {
		return [...new Set(this.all.flatMap(({ lists }) => lists.map(([name]) => name)))].sort();
	}

	/** Today's versions of the held spells that have changed. */
	changedAmong(held: Spell[]): Spell[] {
		return held.flatMap((spell) => {
			const now = this.get(spell.id);
			return now && JSON.stringify(now) !== JSON.stringify(spell) ? [now] : [];
		});
	}

	/** The cards with one class's level for each as their cost, to be shown, sorted and filtered by. */
	catalogFor(levelOf: (spell: Spell) => number): Catalog {
		const { manifest, settings } = this.catalog;
		const key = 'level';
		const level: Field = {
			key,
			label: __('Level'),
			type: 'number',
			range: [0, HIGHEST_SPELL_LEVEL],
		};
		// A bare level gives way, and a column of lists that has the same key moves aside.
		const bare = this.fields?.classes && this.fields.level;
		const [name, ...rest] = descriptionFirst(this.catalog)
			.filter((field) => field !== bare)
			.map((field) => ({
				...field,
				column: field === this.fields?.school,
				...(field.key === key && { key: MOVED, label: __('Lists') }),
			}));
		const cards = this.all.map((spell) => {
			const card = this.catalog.get(spell.id)!;
			return { ...card, [MOVED]: card[key], [key]: levelOf(spell) };
		});
		const shown = {
			...settings,
			fields: [name, level, ...rest],
			costField: key,
			features: { ...settings.features, views: false },
		};
		const count = this.catalog.complete ? cards.length : manifest.count;
		return new Catalog({ manifest: { ...manifest, count, settings: shown }, cards }, cards);
	}
}
