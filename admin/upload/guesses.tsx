import { SelectControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import { __ } from '../../core/i18n.ts';
import type { Doubt, Reading, Sheet } from '../../core/intake/types.ts';
import { INPUT } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';
import { headingsOf, type Choices } from './use-reading.ts';

interface Props {
	sheet?: Sheet;
	reading?: Reading;
	/** Whether the cards were refused for want of names. */
	nameless: boolean;
	choices: Choices;
	onChange: (choices: Choices) => void;
}

/** Puts the reader's guesses to the owner. */
export function Guesses({ sheet, reading, nameless, choices, onChange }: Props) {
	// The reader drops a doubt once it is settled, but the owner may want to change their mind.
	const [answered, setAnswered] = useState<Doubt[]>([]);
	const doubts = [...answered, ...(sheet?.doubts ?? [])].filter(
		(doubt, place, all) => all.findIndex(({ what }) => what === doubt.what) === place,
	);
	const names = reading?.columns.find(({ key }) => key === 'name');
	const nameIndex = choices.nameIndex ?? names?.index;
	const askName = nameless || 'nameIndex' in choices || (names && fold(names.header) !== 'name');
	if (!doubts.length && !askName) return null;

	const labels = {
		encoding: __('Text encoding'),
		delimiter: __('Column separator'),
		headerRow: __('Header row'),
		quotes: __('Quotation marks'),
	};
	function answer({ what, choices: offered }: Doubt, chosen: string) {
		const choice = offered.find(({ value }) => String(value) === chosen);
		setAnswered(doubts);
		// Only another separator moves the columns that the other choices point at.
		const kept = what === 'delimiter' ? { mapping: {} } : choices;
		onChange({ ...kept, sheet: { ...choices.sheet, [what]: choice?.value } });
	}
	function chooseName(chosen: string) {
		const mapping = { ...choices.mapping, [chosen]: { leaveOut: false } };
		onChange({ ...choices, mapping, nameIndex: Number(chosen) });
	}
	return (
		<Section level={3} title={__('Check how the file was read')}>
			{doubts.map((doubt) => (
				<SelectControl
					{...INPUT}
					key={doubt.what}
					label={labels[doubt.what]}
					help={doubt.why}
					value={String(choices.sheet[doubt.what] ?? doubt.choices[0].value)}
					options={doubt.choices.map(({ value, label }) => ({ value: String(value), label }))}
					onChange={(chosen) => answer(doubt, chosen)}
				/>
			))}
			{askName && sheet && (
				<SelectControl
					{...INPUT}
					label={__('Name column')}
					value={String(nameIndex ?? '')}
					options={[
						{ value: '', label: __('Choose the column with the cards’ names'), disabled: true },
						...headingsOf(sheet).map((label, index) => ({ value: String(index), label })),
					]}
					onChange={chooseName}
				/>
			)}
		</Section>
	);
}
