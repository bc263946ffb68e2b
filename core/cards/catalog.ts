import { distinguishers, distinguishInSteps, fullName } from './labels.ts';
import { byName, comesBefore } from './order.ts';
import { finish, forEachInSteps, type Steps } from '../shared/steps.ts';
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

	/** @param ordered The same cards, if they have been put in order already. */
	constructor({ manifest, cards }: Database, ordered = finish(inOrder(cards))) {
		this.manifest = manifest;
		this.settings = manifest.settings;
		this.cards = ordered;
		this.complete = cards.length >= manifest.count;
	}

	/** A catalog with its look-ups built, so that showing a large one holds nothing up. */
	static *prepare(database: Database): Steps<Catalog> {
		const catalog = new Catalog(database, yield* inOrder(database.cards));
		catalog.byId = yield* mapById(catalog.cards);
		catalog.marks = yield* distinguishInSteps(catalog.cards, catalog.settings);
		return catalog;
	}

	get(id: string): Card | undefined {
		return (this.byId ??= finish(mapById(this.cards))).get(id);
	}

	/** The name, with what tells the card from its namesakes. */
	label(card: Card): string {
		this.marks ??= distinguishers(this.cards, this.settings);
		return fullName(card, this.marks.get(card.id));
	}
}

/** Cards are published in order, but perhaps in that of another language. */
function* inOrder(cards: Card[]): Steps<Card[]> {
	let sorted = true;
	yield* forEachInSteps(cards, (card, place) => {
		sorted &&= !place || comesBefore(cards[place - 1], card);
	});
	return sorted ? [...cards] : [...cards].sort(byName);
}

function* mapById(cards: Card[]): Steps<Map<string, Card>> {
	const byId = new Map<string, Card>();
	yield* forEachInSteps(cards, (card) => byId.set(card.id, card));
	return byId;
}
