import { RadioControl } from '@wordpress/components';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Mode, Plan } from '../../core/revise/index.ts';
import { DifferenceView } from '../shared/difference.tsx';
import { Section } from '../shared/section.tsx';
import { PairRename, Renames } from './renames.tsx';
import type { ReviewState } from './use-review.ts';

interface Props {
	review: ReviewState;
	plan: Plan;
	before: Settings;
}

/** What an upload does to the live cards. */
export function Changes({ review, plan, before }: Props) {
	const { mode, recipe, setRecipe } = review;
	return (
		<Section level={3} title={__('What changes')}>
			<RadioControl
				label={__('Cards that this file lacks')}
				hideLabelFromVision
				selected={mode}
				options={[
					{ value: 'replace', label: __('Replace the cards: those not in this file are removed') },
					{ value: 'update', label: __('Add and update, as for an expansion: the others stay') },
				]}
				onChange={(chosen) => setRecipe({ ...recipe, mode: chosen as Mode })}
			/>
			<Renames {...{ review, plan }} />
			<PairRename {...{ review, plan }} />
			<DifferenceView difference={plan.difference} before={before} after={plan.settings} />
		</Section>
	);
}
