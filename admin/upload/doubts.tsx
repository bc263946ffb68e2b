import { SelectControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '../../core/i18n.ts';
import type { Doubt, SheetOptions } from '../../core/intake/types.ts';
import { INPUT } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';

interface Props {
	doubts?: Doubt[];
	settled: SheetOptions;
	onChange: (settled: SheetOptions) => void;
}

/** Puts the reader's guesses to the owner. */
export function Doubts({ doubts = [], settled, onChange }: Props) {
	// The reader drops a doubt once it is settled, but the owner may want to change their mind.
	const [answered, setAnswered] = useState<Partial<Record<Doubt['what'], Doubt>>>({});
	const open = Object.fromEntries(doubts.map((doubt) => [doubt.what, doubt]));
	const shown: Doubt[] = Object.values({ ...open, ...answered });
	if (!shown.length) return null;

	const labels = {
		encoding: __('Text encoding'),
		delimiter: __('Column separator'),
		headerRow: __('Row of headings'),
		quotes: __('Quotation marks'),
	};
	function answer(doubt: Doubt, chosen: string) {
		const choice = doubt.choices.find(({ value }) => String(value) === chosen);
		setAnswered({ ...answered, [doubt.what]: doubt });
		onChange({ ...settled, [doubt.what]: choice?.value });
	}
	return (
		<Section level={3} title={__('Check how the file was read')}>
			{shown.map((doubt) => (
				<SelectControl
					{...INPUT}
					key={doubt.what}
					label={labels[doubt.what]}
					help={doubt.why}
					value={String(settled[doubt.what] ?? doubt.choices[0].value)}
					options={doubt.choices.map(({ value, label }) => ({ value: String(value), label }))}
					onChange={(chosen) => answer(doubt, chosen)}
				/>
			))}
		</Section>
	);
}
