import type { Catalog } from '../../cards/catalog.ts';
import type { Field, Settings, Value } from '../../cards/types.ts';
import { showValue } from '../../cards/values.ts';
import { __, locale } from '../../shared/i18n.ts';
import { type Entry, toEntry } from './army.ts';

/** One way in which a card differs from what the player last saw of it. */
export type CardChange = { id: string; name: string } & (
	| { type: 'removed' | 'returned' }
	| { type: 'renamed'; from: string }
	| { type: 'value'; field: Field; from: Value; to: Value }
);

/** Changes of cost come first, since they decide whether the army can still be played. */
export function findChanges(entries: Entry[], catalog: Catalog): CardChange[] {
	if (!catalog.complete) return [];
	const isCost = (change: CardChange): number =>
		+(change.type === 'value' && change.field.key === catalog.settings.costField);
	// A card in two sections has changed once.
	const byCard = new Map<string, CardChange[]>();
	for (const entry of entries) {
		if (!byCard.get(entry.id)?.length) byCard.set(entry.id, changesOf(entry, catalog));
	}
	return [...byCard.values()].flat().sort((a, b) => isCost(b) - isCost(a));
}

function changesOf({ id, name: saved, values, gone }: Entry, catalog: Catalog): CardChange[] {
	const card = catalog.get(id);
	if (!card) return gone ? [] : [{ type: 'removed', id, name: saved }];
	const changes: CardChange[] = [];
	const note = (change: object): number =>
		changes.push({ id, name: catalog.label(card), ...change } as CardChange);
	if (gone) note({ type: 'returned' });
	if (card.name !== saved) note({ type: 'renamed', from: saved });
	for (const field of catalog.settings.fields) {
		const [from, to] = [values[field.key], card[field.key] ?? null];
		// A column that is new, or has only changed its type, is no change to the card.
		if (from !== undefined && showValue(from, '') !== showValue(to, '')) {
			note({ type: 'value', field, from, to });
		}
	}
	return changes;
}

/** The entries as they are once the player has accepted the changes. */
export function renewed(entries: Entry[], catalog: Catalog): Entry[] {
	const changed = new Set(findChanges(entries, catalog).map(({ id }) => id));
	return entries
		.filter(({ id }) => changed.has(id))
		.map((entry) => {
			const card = catalog.get(entry.id);
			return card ? toEntry(card, entry.quantity) : { ...entry, gone: true };
		});
}

export function describeChange(change: CardChange, { nullLabel }: Settings): string {
	const { name } = change;
	if (change.type === 'renamed') return __('%1$s is now called %2$s', change.from, name);
	if (change.type !== 'value') {
		return change.type === 'removed'
			? __('%s has left the game', name)
			: __('%s is back in the game', name);
	}
	const { label, type } = change.field;
	const [from, to] = [change.from, change.to].map((value) => showValue(value, nullLabel));
	// translators: a card's name, then a field such as "Text".
	if (type === 'text') return __('%1$s: %2$s changed', name, label);
	// translators: "Grunt 2 → 3 gold".
	if (type === 'number') return __('%1$s %2$s → %3$s %4$s', name, from, to, asUnit(label));
	// translators: "Grunt: Faction Gath → Sylvan".
	return __('%1$s: %2$s %3$s → %4$s', name, label, from, to);
}

/** "Gold" reads as "gold" after a number. "HP" keeps its capitals, as German nouns do. */
function asUnit(label: string): string {
	return /^\p{Lu}\P{Lu}+$/u.test(label) && !locale().startsWith('de')
		? label.toLocaleLowerCase(locale())
		: label;
}
