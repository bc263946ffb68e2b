import type { Settings } from '../cards/types.ts';
import { nodesOf } from '../rules/tree.ts';
import { Refusal } from '../shared/refusal.ts';
import { phrasesIn } from './phrases.ts';
import { type Place, placesIn } from './schema.ts';

export const hasLeader = ({ leader, sections }: Settings): boolean =>
	Boolean(leader?.length || sections?.some(({ leads }) => leads));

/** The rules and phrases that speak of the leader. */
export function pathsNeedingLeader(settings: Settings): Place['path'][] {
	const phrases = phrasesIn(settings).filter(
		({ tree }) =>
			!(tree instanceof Refusal) &&
			nodesOf(tree).some((node) => (node.type === 'held' ? node.of : node.type) === 'leader'),
	);
	const rules = placesIn(settings).filter(({ schema }) => schema.needsLeader);
	return [...rules, ...phrases].map(({ path }) => path);
}
