import { RadioControl } from '@wordpress/components';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { SelectControl } from '../shared/controls.tsx';
import { NumberInput } from '../shared/inputs.tsx';
import { Section } from '../shared/section.tsx';
import { costFieldOf, type Setup, setupProblems } from './setup.ts';

interface Props {
	settings: Settings;
	setup: Setup;
	/** Publish was pressed, so an empty box is a mistake too. */
	insist: boolean;
	onChange: (setup: Setup) => void;
}

/** Asks, because a Cost column is as often what a card costs to play as what it costs to include. */
export function ListLimit({ settings, setup, insist, onChange }: Props) {
	const question = __('Do lists have a budget or a size?');
	const problems = setupProblems(setup, settings);
	const columns = settings.fields.filter(({ type }) => type === 'number');
	const number = (key: 'budget' | 'least' | 'most') => ({
		value: setup[key],
		problem: insist || setup[key] !== null ? problems[key] : undefined,
		onChange: (value: number | null) => onChange({ ...setup, [key]: value }),
	});
	return (
		<Section
			level={3}
			title={question}
			description={__('You can change this, and add other rules, after publishing.')}
		>
			<RadioControl
				label={question}
				hideLabelFromVision
				selected={setup.limit}
				options={[
					{
						value: 'budget',
						label: __('A budget: each card has a cost, and a list may spend so much'),
					},
					{ value: 'size', label: __('A size: a list has so many cards, whatever they cost') },
					{ value: 'none', label: __('No limit for now: the builder only counts the cards') },
				]}
				onChange={(limit) => onChange({ ...setup, limit: limit as Setup['limit'] })}
			/>
			{setup.limit === 'budget' && (
				<div className="kb-pair kb-narrow">
					<SelectControl
						label={__('Column with the cost')}
						value={costFieldOf(setup, settings) ?? ''}
						aria-invalid={insist && Boolean(problems.costField)}
						help={
							!columns.length &&
							__('No column holds numbers. Under Columns, set the cost’s type to Number.')
						}
						options={[
							{ value: '', label: __('Choose a column'), disabled: true },
							...columns.map(({ key, label }) => ({ value: key, label })),
						]}
						onChange={(costField) => onChange({ ...setup, costField })}
					/>
					<NumberInput label={__('Budget')} {...number('budget')} />
				</div>
			)}
			{setup.limit === 'size' && (
				<div className="kb-pair kb-narrow">
					<NumberInput
						label={__('Fewest cards')}
						help={__('For an exact size, enter it in both.')}
						{...number('least')}
					/>
					<NumberInput
						label={__('Most cards')}
						help={__('Leave it empty for no limit.')}
						{...number('most')}
					/>
				</div>
			)}
		</Section>
	);
}
