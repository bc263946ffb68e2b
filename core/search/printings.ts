import type { Catalog } from '../cards/catalog.ts';
import type { Card } from '../cards/types.ts';
import { cardKeyReader } from '../rules/fields.ts';
import { CardIndex } from './card-index.ts';
import type { Filter, Sort } from './filter.ts';
import { wordFields } from './printed.ts';
import { type Mask, SearchResult } from './result.ts';

/** An index whose results hold, and count, each card once, however many of its printings match. */
export class PrintingIndex extends CardIndex {
	/** For each card, the places of its printings. */
	readonly groups: number[][] = [];
	/** By a printing's place, that of its card in `groups`. */
	readonly groupAt: Uint32Array;
	private readonly byKey = new Map<string, number>();
	private readonly keyOf: (card: Card) => string;

	constructor({ cards, settings }: Catalog) {
		super(cards, settings.fields, wordFields(settings), settings.symbols);
		this.keyOf = cardKeyReader(settings);
		this.groupAt = new Uint32Array(cards.length);
		const { sameCard } = settings;
		let group = 0;
		cards.forEach((card, place) => {
			// Printings mostly stand together, and a key takes far longer to make than this look.
			const follows =
				place && sameCard?.every((key) => key in card && card[key] === cards[place - 1][key]);
			if (!follows) {
				const key = this.keyOf(card);
				group = this.byKey.get(key) ?? this.groups.push([]) - 1;
				this.byKey.set(key, group);
			}
			this.groups[(this.groupAt[place] = group)].push(place);
		});
	}

	override get size(): number {
		return this.groups.length;
	}

	/** Undefined for a card that has left the game. */
	groupOf(card: Card): number | undefined {
		return this.byKey.get(this.keyOf(card));
	}

	override run(filters: Filter[], allowed?: Mask, sort?: Sort | null): PrintingResult {
		return new PrintingResult(this, this.active(filters), allowed, sort && this.order(sort));
	}
}

/** Its `cards` are the first matching printing of each card. */
export class PrintingResult extends SearchResult {
	declare readonly index: PrintingIndex;
	/** For each printing, whether it matches. */
	readonly matched: Mask;
	/** For each group, its place in `cards`, or -1. */
	readonly rowOf: Int32Array;

	constructor(index: PrintingIndex, filters: Filter[], allowed?: Mask, order?: Uint32Array | null) {
		super(index, filters, allowed, order);
		const { inside } = this.matching;
		const matched = (this.matched = new Uint8Array(index.cards.length));
		const rowOf = (this.rowOf = new Int32Array(index.size).fill(-1));
		let rows = 0;
		for (let at = 0; at < inside.length; at++) {
			const group = index.groupAt[inside[at]];
			matched[inside[at]] = 1;
			if (rowOf[group] < 0) this.cards[(rowOf[group] = rows++)] = this.cards[at];
		}
		this.cards.length = rows;
	}
}
