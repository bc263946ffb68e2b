import { useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Doubt, Sheet } from '../../core/intake/types.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { SelectControl } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { headingsOf, nameIndexOf, withNameColumn } from './choices.ts';

interface Props {
	sheet: Sheet;
	recipe: Recipe;
	/** Whether the cards were refused for want of names. */
	nameless: boolean;
	onChange: (recipe: Recipe) => void;
}

/** What the file could not settle. */
export function Questions({ sheet, recipe, nameless, onChange }: Props) {
	// The reader drops a doubt once it is settled, but the owner may want to change their mind.
	const [answered, setAnswered] = useState<Doubt[]>([]);
	const [named, setNamed] = useState(false);
	const questions = {
		encoding: __('Which text encoding looks right?'),
		delimiter: __('What separates the columns?'),
		headerRow: __('Which row names the columns?'),
		quotes: __('How should quotation marks be read?'),
	};
	const doubts = [...answered, ...sheet.doubts].filter(
		({ what }, place, all) => all.findIndex((other) => other.what === what) === place,
	);
	if (!doubts.length && !nameless && !named) return null;

	function answer({ what, choices }: Doubt, chosen: string) {
		const choice = choices.find(({ value }) => String(value) === chosen);
		setAnswered(doubts);
		onChange({ ...recipe, sheetOptions: { ...recipe.sheetOptions, [what]: choice?.value } });
	}
	return (
		<Section level={3} title={__('Check how the file was read')}>
			{doubts.map((doubt) => (
				<SelectControl
					key={doubt.what}
					label={questions[doubt.what]}
					help={doubt.why}
					value={String(recipe.sheetOptions?.[doubt.what] ?? doubt.choices[0].value)}
					options={doubt.choices.map(({ value, label }) => ({ value: String(value), label }))}
					onChange={(chosen) => answer(doubt, chosen)}
				/>
			))}
			{(nameless || named) && (
				<SelectControl
					label={__('Which column holds the names?')}
					value={String(nameIndexOf(recipe, sheet))}
					options={[
						{ value: '-1', label: __('Choose a column'), disabled: true },
						...headingsOf(sheet).map((label, index) => ({ value: String(index), label })),
					]}
					onChange={(index) => {
						setNamed(true);
						onChange(withNameColumn(recipe, sheet, Number(index)));
					}}
				/>
			)}
		</Section>
	);
}
