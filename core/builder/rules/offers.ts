import type { Card, Settings } from '../../cards/types.ts';
import { costOf } from '../../cards/values.ts';
import { cardKeyReader } from '../../rules/fields.ts';
import { listedTest } from '../../rules/layout.ts';
import { memo } from '../../shared/memo.ts';
import { type Demand, demandsOf } from './demands.ts';
import { type PlacedLine, placeLine, type Situation } from './situation.ts';
import { type Sight, sightOf } from './traits.ts';

/** One more copy of a card, in one section. */
export interface Offer {
	line: PlacedLine;
	/** The section's key, unless it is the one that Add uses. */
	chosen?: string;
	/** What it adds to the total. */
	cost: number;
	/** Equal for the printings of a card. */
	key: string;
	listed: boolean;
	/** One for each rule. Offers that no rule can tell apart share the very same array. */
	traits: string[];
}

interface Offers {
	demands: Demand[];
	/** One for each of those. */
	sights: Sight[];
	/** Takes the key of a section that the player may choose, or undefined for the one that Add uses. */
	offerIn: (chosen: string | undefined) => (card: Card) => Offer;
}

function prepare(settings: Settings, formatKey: string | null): Offers {
	const { demands } = demandsOf(settings, formatKey);
	const sights = demands.map((demand) => sightOf(demand, settings));
	const [keyOf, isListed] = [cardKeyReader(settings), listedTest(settings)];
	const known = new Map<string, string[]>();
	const offerIn = (chosen?: string) =>
		memo((card: Card): Offer => {
			const line = placeLine({ settings, formatKey }, { card, quantity: 1, section: chosen });
			const own = sights.map(({ trait }, rule) =>
				line.seen || demands[rule].section ? (line.seen ? '' : '-') + trait(line) : '',
			);
			const name = own.join('\n');
			if (!known.has(name)) known.set(name, own);
			const cost = line.counted ? costOf(card, settings) : 0;
			return {
				line,
				chosen,
				cost,
				key: keyOf(card),
				listed: isListed(card),
				traits: known.get(name)!,
			};
		});
	return { demands, sights, offerIn: memo(offerIn, new Map()) };
}

const prepared = memo((settings: Settings) =>
	memo((formatKey: string | null) => prepare(settings, formatKey), new Map()),
);

/** A format's rules, and what they see of each card, which is worked out once for all lists. */
export const offersOf = ({ settings, formatKey }: Situation): Offers =>
	prepared(settings)(formatKey);
