import { Catalog } from '../../cards/catalog.ts';
import { fold } from '../../cards/fold.ts';
import type { Card, Field } from '../../cards/types.ts';
import { listedTest } from '../../rules/layout.ts';
import { memo } from '../../shared/memo.ts';

/** Lists and counts only the cards that the builder offers, but still finds the others by id. */
class ListedCatalog extends Catalog {
	private readonly whole: Catalog;

	constructor(whole: Catalog) {
		const isListed = listedTest(whole.settings);
		const [cards, others]: Card[][] = [[], []];
		for (const card of whole.cards) (isListed(card) ? cards : others).push(card);
		const fields = whole.settings.fields.map((field) => withoutTheirOptions(field, cards, others));
		const count = whole.manifest.count - others.length;
		super(
			{ manifest: { ...whole.manifest, count, settings: { ...whole.settings, fields } }, cards },
			cards,
		);
		this.whole = whole;
	}

	override get(id: string): Card | undefined {
		return this.whole.get(id);
	}

	override label(card: Card): string {
		return this.whole.label(card);
	}
}

/** An option that no card has yet is the owner's wish, and stays. */
function withoutTheirOptions(field: Field, listed: Card[], unlisted: Card[]): Field {
	if (!field.options) return field;
	const compared = (value: unknown): string =>
		field.caseSensitive ? `${value}` : fold(`${value}`);
	const [kept, hidden] = [listed, unlisted].map(
		(cards) => new Set([...new Set(cards.flatMap((card) => card[field.key] ?? []))].map(compared)),
	);
	const options = field.options.filter(
		(one) => kept.has(compared(one)) || !hidden.has(compared(one)),
	);
	return { ...field, options };
}

export const listedCatalog = memo((catalog: Catalog): Catalog =>
	catalog.settings.unlisted ? new ListedCatalog(catalog) : catalog,
);
