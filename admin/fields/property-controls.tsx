import type { Field } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { CheckboxControl, SelectControl, TextControl } from '../shared/controls.tsx';
import { Fault, LinesInput, readTypedNumber, showNumber, useTyped } from '../shared/inputs.tsx';

interface Props<Value> {
	label: string;
	help: string;
	options?: { value: string; label: string }[];
	usual?: unknown;
	value: Value;
	problem?: string;
	onChange: (value: Value | undefined) => void;
}

/** A control for each kind that a field's property can ask for. */
export const CONTROLS = {
	checkbox: ({ label, help, usual, value, onChange }: Props<boolean | undefined>) => (
		<CheckboxControl
			{...{ label, help }}
			checked={value ?? false}
			onChange={(checked) => onChange(checked === Boolean(usual) ? undefined : checked)}
		/>
	),
	menu: ({ label, help, options, value = '', onChange }: Props<string | undefined>) => (
		<SelectControl
			{...{ label, help, options, value }}
			onChange={(chosen) => onChange(chosen || undefined)}
		/>
	),
	// Spaces count, and `\n` stands for a line break.
	text: ({ label, help, problem, value = '', onChange }: Props<string | undefined>) => (
		<TextControl
			label={label}
			aria-invalid={Boolean(problem)}
			help={problem ? <span className="kb-invalid">{problem}</span> : help}
			value={value.replaceAll('\n', '\\n')}
			onChange={(typed) => onChange(typed.replaceAll('\\n', '\n'))}
		/>
	),
	lines: LinesInput,
	range: Range,
};

function Range({ help, problem, ...range }: Props<Field['range']>) {
	const { value, onChange } = useTyped(range, readRange, (ends) =>
		[0, 1].map((end) => showNumber(ends?.[end])),
	);
	return (
		<div className="kb-range">
			{[__('Lowest'), __('Highest')].map((label, end) => (
				<TextControl
					key={end}
					label={label}
					aria-invalid={Boolean(problem)}
					value={value[end]}
					onChange={(typed) => onChange(value.with(end, typed))}
				/>
			))}
			<Fault problem={problem} />
			{!problem && <p className="kb-muted">{help}</p>}
		</div>
	);
}

function readRange(typed: string[]): Field['range'] {
	const [lowest, highest] = typed.map(readTypedNumber);
	return lowest === null && highest === null ? undefined : [lowest ?? NaN, highest ?? NaN];
}
