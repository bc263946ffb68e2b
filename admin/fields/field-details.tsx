import { Button, CheckboxControl, SelectControl, TextControl } from '@wordpress/components';
import type { Field } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Fault, LinesInput, readTypedNumber, showNumber, useTyped } from '../shared/inputs.tsx';
import { INPUT, NO_MARGIN } from '../shared/controls.ts';
import type { FieldProps } from './field-row.tsx';

export function FieldDetails(props: FieldProps) {
	const { field, published, place, count, actions } = props;
	const set = (parts: Partial<Field>) => actions.set({ ...field, ...parts });
	return (
		<div className="kb-row-details" role="group" aria-label={published.label}>
			<div className="kb-field-parts">
				{field.type === 'text' && field.key !== 'name' && (
					<SelectControl
						{...INPUT}
						label={__('Show as')}
						help={__(
							'Emphasis, breaks, lists and simple tables are shown. Other tags are dropped.',
						)}
						value={field.markup ?? ''}
						options={[
							{ value: '', label: __('Plain text') },
							{ value: 'markdown', label: 'Markdown' },
							{ value: 'html', label: 'HTML' },
						]}
						onChange={(markup) => set({ markup: markup || undefined })}
					/>
				)}
				{field.type === 'number' && (
					<Range
						value={field.range}
						problem={props.rangeProblem}
						onChange={(range) => set({ range })}
					/>
				)}
				{(field.type === 'choice' || field.type === 'list') && (
					<LinesInput
						label={__('Options')}
						help={__(
							'One a line. The filter offers these first, then any other value on the cards.',
						)}
						value={field.options}
						onChange={(options) => set({ options })}
					/>
				)}
				{field.type === 'list' && (
					<div className="kb-stack">
						<TextControl
							{...INPUT}
							label={__('Separator')}
							aria-invalid={Boolean(props.separatorProblem)}
							help={
								props.separatorProblem ? (
									<span className="kb-invalid">{props.separatorProblem}</span>
								) : (
									__('What splits a cell into items. It can be a space.')
								)
							}
							value={(field.separator ?? ',').replaceAll('\n', '\\n')}
							onChange={(typed) => set({ separator: typed.replaceAll('\\n', '\n') })}
						/>
						<CheckboxControl
							{...NO_MARGIN}
							label={__('Case-sensitive')}
							help={__('“pot” and “POT” are then different items.')}
							checked={field.caseSensitive ?? false}
							onChange={(checked) => set({ caseSensitive: checked || undefined })}
						/>
					</div>
				)}
				<LinesInput
					label={__('Other headers')}
					help={__(
						'One a line. An upload also gives this field a column with one of these headers.',
					)}
					value={field.aliases}
					problem={props.aliasesProblem}
					onChange={(aliases) => set({ aliases })}
				/>
			</div>
			<div className="kb-actions">
				<label className="kb-field-position">
					{__('Position')}
					<select
						value={place}
						onChange={({ target }) => actions.move(field, Number(target.value))}
					>
						{Array.from({ length: count }, (_, index) => (
							<option key={index} value={index}>
								{index + 1}
							</option>
						))}
					</select>
				</label>
				{field.key !== 'name' && (
					<Button
						variant="secondary"
						size="compact"
						isDestructive
						onClick={() => actions.remove(field)}
					>
						{__('Remove this field')}
					</Button>
				)}
			</div>
		</div>
	);
}

interface RangeProps {
	value: Field['range'];
	problem?: string;
	onChange: (range: Field['range']) => void;
}

function Range({ problem, ...range }: RangeProps) {
	const { value, onChange } = useTyped(range, readRange, (ends) =>
		[0, 1].map((end) => showNumber(ends?.[end])),
	);
	return (
		<div className="kb-range">
			{[__('Lowest'), __('Highest')].map((label, end) => (
				<TextControl
					{...INPUT}
					key={end}
					label={label}
					aria-invalid={Boolean(problem)}
					value={value[end]}
					onChange={(typed) => onChange(value.with(end, typed))}
				/>
			))}
			<Fault problem={problem} />
			{!problem && (
				<p className="kb-muted">
					{__(
						'The filter offers every whole number between them, and any other value on the cards.',
					)}
				</p>
			)}
		</div>
	);
}

function readRange(typed: string[]): Field['range'] {
	const [lowest, highest] = typed.map(readTypedNumber);
	return lowest === null && highest === null ? undefined : [lowest ?? NaN, highest ?? NaN];
}
