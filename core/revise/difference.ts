import type { Card, Settings } from '../cards/types.ts';
import type { CardChange, CellChange, Contents, Difference } from './types.ts';

export function diffCards(before: Contents, after: Contents): Difference {
	const keys = [...after.settings.fields.map(({ key }) => key), '_image', '_back'];
	const olds = new Map(before.cards.map((card) => [card.id, card]));
	const added: Card[] = [];
	const changed: CardChange[] = [];
	for (const card of after.cards) {
		const old = olds.get(card.id);
		olds.delete(card.id);
		const cells = old ? changedCells(old, card, keys) : [];
		if (!old) added.push(card);
		else if (cells.length) changed.push({ before: old, after: card, cells });
	}
	const names = Object.keys({ ...before.settings, ...after.settings }) as (keyof Settings)[];
	return {
		added,
		removed: [...olds.values()],
		changed,
		unchanged: after.cards.length - added.length - changed.length,
		fieldsAdded: fieldsOnlyIn(after.settings, before.settings),
		fieldsRemoved: fieldsOnlyIn(before.settings, after.settings),
		settingsChanged: names.filter((name) => !isSame(before.settings[name], after.settings[name])),
	};
}

export function changesNothing({ added, removed, changed, settingsChanged }: Difference): boolean {
	return ![added, removed, changed, settingsChanged].some((list) => list.length);
}

export function changedCells(before: Card, after: Card, keys: string[]): CellChange[] {
	const cells: CellChange[] = [];
	for (const key of keys) {
		const from = valueOf(before, key);
		const to = valueOf(after, key);
		if (!isSame(from, to)) cells.push({ key, from, to });
	}
	return cells;
}

/** A field's key may be `constructor`, which every object seems to have. */
export const valueOf = (card: Card, key: string) =>
	(Object.hasOwn(card, key) ? card[key] : null) ?? null;

/** Compares JSON values, whatever the order of their properties. Absent, null and `[]` are one. */
export function isSame(a: unknown, b: unknown): boolean {
	if (a === b || (isAbsent(a) && isAbsent(b))) return true;
	if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
	if (Array.isArray(a) && Array.isArray(b))
		return a.length === b.length && a.every((item, place) => isSame(item, b[place]));
	return Object.keys({ ...a, ...b }).every((key) =>
		isSame(Reflect.get(a, key), Reflect.get(b, key)),
	);
}

const isAbsent = (value: unknown) => value == null || (Array.isArray(value) && !value.length);

function fieldsOnlyIn({ fields }: Settings, other: Settings) {
	return fields.filter(({ key }) => !other.fields.some((field) => field.key === key));
}
