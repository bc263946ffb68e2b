import { hasFeature } from '../../../../core/cards/features.ts';
import type { BuildState } from '../../state.ts';

export const offersPublishing = ({ community, catalog }: BuildState): boolean =>
	!!community && hasFeature(catalog.settings, 'publishing');
