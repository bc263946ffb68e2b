import type { Field, FieldType } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { Column, ColumnMapping, Reading, Sheet } from '../../core/intake/types.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { CheckboxControl, SelectControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { Table } from '../shared/table.tsx';
import { choiceFor, freshKey, withColumn } from './choices.ts';

/** No field's key starts with a colon. */
const NEW_FIELD = ':new';

interface Props {
	sheet: Sheet;
	reading: Reading;
	recipe: Recipe;
	/** The fields from before this upload; absent when all are worked out from the file. */
	known?: Field[];
	onChange: (recipe: Recipe) => void;
}

/** The mapping: which field takes each column. */
export function Columns({ sheet, reading: { columns, settings }, recipe, known, onChange }: Props) {
	const change = ({ index }: Column, mapping: ColumnMapping) =>
		onChange(withColumn(recipe, sheet, index, mapping));
	const targets = [
		...(known ?? [{ key: 'name', label: '' }])
			.map(({ key, label }) => ({
				value: key,
				label: key === 'name' ? __('The card’s name') : label,
			}))
			.filter(({ value }) => value === 'name' || findField(settings, value)),
		{ value: NEW_FIELD, label: __('A new field') },
	];
	const types = [
		{ value: 'text', label: __('Text') },
		{ value: 'number', label: __('Number') },
		{ value: 'choice', label: __('Choice') },
		{ value: 'list', label: __('List') },
	];
	return (
		<Disclosure
			title={__('Columns')}
			hint={describe(columns)}
			urgent={columns.some((column) => column.key && !column.known)}
		>
			<p className="kb-muted">
				{__(
					'Published cards are public: anyone can download every ticked column. Untick a column to leave it out, and its cells never leave this browser.',
				)}
			</p>
			<Table
				label={__('Columns')}
				headings={[__('Column'), __('Goes to'), __('Type'), __('Examples')]}
			>
				{columns.map((column) => {
					const { index, header, key, samples } = column;
					const field = findField(settings, key);
					const choice = choiceFor(recipe, sheet, index);
					return (
						<tr key={index} className="kb-mapping">
							<th scope="row">
								<CheckboxControl
									label={header}
									checked={!(choice?.leaveOut ?? key === null)}
									disabled={key === 'name'}
									onChange={(keep) => change(column, { leaveOut: !keep })}
								/>
							</th>
							<td className="kb-muted">
								{key === null ? (
									__('Left out')
								) : (
									<SelectControl
										hideLabelFromVision
										label={__('Field for “%s”', header)}
										value={column.known || key === 'name' ? key : NEW_FIELD}
										options={targets.filter(({ value }) => key !== 'name' || value === key)}
										onChange={(chosen) =>
											change(column, {
												key: chosen === NEW_FIELD ? freshKey(header, settings) : chosen,
											})
										}
									/>
								)}
							</td>
							<td>
								{field && key !== 'name' && (
									<SelectControl
										hideLabelFromVision
										label={__('Type of “%s”', header)}
										value={(choice?.type ?? field.type) as string}
										options={types}
										onChange={(type) => change(column, { type: type as FieldType })}
									/>
								)}
							</td>
							<td className="kb-wide kb-muted">
								<span className="kb-clamp">{samples.join(' · ')}</span>
							</td>
						</tr>
					);
				})}
			</Table>
		</Disclosure>
	);
}

function describe(columns: Column[]): string {
	const kept = columns.filter(({ key }) => key !== null);
	const names = kept.find(({ key }) => key === 'name')?.header ?? '';
	const out = columns.length - kept.length;
	return [
		_n(
			'%1$s column, with the names in “%2$s”.',
			'%1$s columns, with the names in “%2$s”.',
			kept.length,
			names,
		),
		out ? _n('%s is left out.', '%s are left out.', out) : '',
	].join(' ');
}
