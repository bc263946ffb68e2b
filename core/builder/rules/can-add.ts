import type { CardTest } from '../../rules/evaluate.ts';
import { offersOf } from './offers.ts';
import type { Situation } from './situation.ts';
import { Standing } from './standing.ts';

/**
 * Whether one more copy, in the section that Add uses, fits the budget, breaks no most, and breaks
 * none further. No least counts: a list that is being built is short of most of them.
 */
export function canAdd(situation: Situation): CardTest {
	const [standing, offerOf] = [new Standing(situation), offersOf(situation).offerIn(undefined)];
	return (card) => standing.admits(offerOf(card));
}
