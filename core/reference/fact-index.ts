import { fold } from '../cards/fold.ts';
import type { Card, Field, Settings, Value } from '../cards/types.ts';
import { CardIndex } from '../search/card-index.ts';
import { ANY_TEXT, type Filter } from '../search/filter.ts';
import type { Mask } from '../search/result.ts';
import { __ } from '../shared/i18n.ts';

const YES = /^(?:yes|y|true|x|✓|✔)$/;
const NO = /^(?:no|n|false)$/;

/** What a reader would call an entry with this value: `Evocation`, `Cantrip`, or `Ritual` for a yes. */
function wordsFor({ label, type, zeroLabel }: Field, value: Value): string[] {
	if (value === null) return [];
	if (typeof value === 'number') {
		// Only a rank: a 3 should not find every monster with 3 of something.
		return zeroLabel ? [value ? `${label} ${value}` : zeroLabel] : [];
	}
	const text = fold(String(value));
	if (NO.test(text) || text === fold(__('No'))) return [];
	const isYes = type !== 'number' && (YES.test(text) || text === fold(__('Yes')));
	return isYes ? [label] : [value].flat();
}

/** An index in which a plain word also finds the entries that it describes, as `wizard` does a spell. */
export class FactIndex extends CardIndex {
	private facts?: Map<Card, string>;

	constructor(cards: Card[], { fields, symbols }: Settings) {
		super(cards, fields, undefined, symbols);
	}

	override mask(filter: Filter): Mask {
		const mask = super.mask(filter);
		if (filter.field !== ANY_TEXT) return mask;
		const isDescribed = this.describedBy(String(filter.value));
		return mask.map((hit, place) => hit || Number(isDescribed(this.cards[place])));
	}

	/** Tests whether a word begins one of an entry's facts' words, or is the plural of one. */
	describedBy(word: string): (card: Card) => boolean {
		const facts = (this.facts ??= this.gatherFacts());
		const start = ` ${fold(word)}`;
		const singular = start.length > 4 && start.endsWith('s') ? `${start.slice(0, -1)} ` : start;
		return (card) => facts.get(card)!.includes(start) || facts.get(card)!.includes(singular);
	}

	private gatherFacts(): Map<Card, string> {
		const fields = [...this.fields.values()].filter(({ type }) => type !== 'text');
		const write = (card: Card) =>
			fields.flatMap((field) => wordsFor(field, card[field.key] ?? null)).map(fold);
		return new Map(this.cards.map((card) => [card, ` ${write(card).join(' \n ')} `]));
	}
}
