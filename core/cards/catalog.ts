import { distinguishers, fullName } from './labels.ts';
import { byName } from './order.ts';
import type { Card, Database, Manifest, Settings } from './types.ts';

/** A database ready to show: in alphabetical order, with look-ups built on first use. */
export class Catalog {
	readonly manifest: Manifest;
	readonly settings: Settings;
	readonly cards: Card[];
	/** False while the rest of a large database is loading. */
	readonly complete: boolean;
	private byId?: Map<string, Card>;
	private marks?: Map<string, string>;

	constructor({ manifest, cards }: Database) {
		this.manifest = manifest;
		this.settings = manifest.settings;
		// Cards are published nearly in order, so this takes about one comparison a card.
		this.cards = [...cards].sort(byName);
		this.complete = cards.length >= manifest.count;
	}

	get(id: string): Card | undefined {
		if (!this.byId) {
			this.byId = new Map();
			for (const card of this.cards) this.byId.set(card.id, card);
		}
		return this.byId.get(id);
	}

	/** The name, with what tells the card from its namesakes. */
	label(card: Card): string {
		this.marks ??= distinguishers(this.cards, this.settings);
		return fullName(card, this.marks.get(card.id));
	}
}
