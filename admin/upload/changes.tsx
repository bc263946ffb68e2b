import { RadioControl } from '@wordpress/components';
import type { Settings } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { Mode, Plan } from '../../core/revise/index.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { DifferenceView } from '../shared/difference.tsx';
import { Paged } from '../shared/paged.tsx';
import { Section } from '../shared/section.tsx';
import type { ReviewState } from './use-review.ts';

interface Props {
	review: ReviewState;
	plan: Plan;
	before: Settings;
}

/** What an upload does to the live cards. */
export function Changes({ review, plan, before }: Props) {
	const { mode, recipe, setRecipe, renames: answers, setRenames } = review;
	const { renames } = plan;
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
			{renames.length > 0 && (
				<div className="kb-callout" role="group" aria-label={__('Likely renames')}>
					<p>
						<strong>
							{_n('%s card seems to be renamed.', '%s cards seem to be renamed.', renames.length)}
						</strong>{' '}
						{__(
							'A ticked card keeps working in saved armies and old lists. Untick it if it is a different card.',
						)}
					</p>
					<Paged items={renames} size={10}>
						{(page) =>
							page.map(({ before: { id, name }, after }) => (
								<CheckboxControl
									key={id}
									label={__('“%1$s” is now “%2$s”', name, after.name)}
									checked={answers[id] !== false}
									onChange={(accepted) => setRenames({ ...answers, [id]: accepted })}
								/>
							))
						}
					</Paged>
				</div>
			)}
			<DifferenceView difference={plan.difference} before={before} after={plan.settings} />
		</Section>
	);
}
