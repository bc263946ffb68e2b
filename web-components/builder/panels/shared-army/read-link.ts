import { decodeShare, type SharedArmy } from '../../../../core/builder/link/army.ts';
import { __list } from '../../../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../../../core/shared/refusal.ts';
import { readFragment } from '../../../shared/fragment.ts';
import type { BuildState } from '../../state.ts';

/** The army in the page's address. */
export function readLink(state: BuildState): SharedArmy | Refusal {
	const shared = orRefusal(() => decodeShare(readFragment('army') ?? ''));
	if (shared instanceof Refusal || shared.database === state.catalog.manifest.database)
		return shared;
	const advice = __list(
		state,
		'This army was built with cards that this page does not have. Open the link on the page where it was built.',
	);
	return new Refusal('other-database', advice);
}
