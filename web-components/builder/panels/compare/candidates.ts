import { type Army, blankArmy } from '../../../../core/builder/army/army.ts';
import type { SharedArmy } from '../../../../core/builder/link/army.ts';
import { toContents } from '../../../../core/builder/link/receive.ts';
import { starterContents } from '../../../../core/builder/starters/contents.ts';
import { __ } from '../../../../core/shared/i18n.ts';
import { titleOf } from '../../army-title.ts';
import type { BuildState } from '../../state.ts';

/** The id under which the army in the address is compared. */
export const SHARED = '#shared';

export interface Candidate {
	army: Army;
	source: 'shared' | 'own' | 'starter';
	/** Unlike any other's. */
	title: string;
}

/** The lists that can be compared: a shared one, the player's own from the newest, and the starters. */
export function candidatesOf(state: BuildState, shared?: SharedArmy): Candidate[] {
	const { armies, catalog } = state;
	const taken = new Set<string>();
	function candidate(source: Candidate['source'], army: Army): Candidate {
		const name = titleOf(army, state);
		const usual = {
			own: name,
			/* translators: %s: the name of a list that came in a link. */
			shared: __('%s (shared)', name),
			/* translators: %s: the name of a ready-made list. */
			starter: __('%s (starter)', name),
		}[source];
		let title = usual;
		for (let number = 2; taken.has(title); number++) title = __('%1$s %2$s', usual, number);
		taken.add(title);
		return { army, source, title };
	}
	return [
		...(shared
			? [candidate('shared', { ...blankArmy(SHARED), ...toContents(shared, catalog) })]
			: []),
		...armies
			.filter(({ deleted, entries }) => !deleted && entries.length)
			.sort((a, b) => b.updated - a.updated)
			.map((army) => candidate('own', army)),
		...(catalog.settings.starters ?? []).map((starter, place) =>
			candidate('starter', { ...blankArmy(`#${place}`), ...starterContents(starter, catalog) }),
		),
	];
}
