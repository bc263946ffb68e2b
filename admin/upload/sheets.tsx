import { fold } from '../../core/cards/fold.ts';
import type { Field, Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { namesInBrief } from '../../core/intake/problems.ts';
import { tally } from '../../core/intake/tally.ts';
import type { Reading, Sheet } from '../../core/intake/types.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { CheckboxControl, SelectControl, TextControl } from '../shared/controls.tsx';
import { Paged } from '../shared/paged.tsx';
import { Section } from '../shared/section.tsx';
import {
	choiceFor,
	freshKey,
	headingsOf,
	sameHeading,
	withColumn,
	withSkipped,
} from './choices.ts';

/** No sheet's name is empty, and no field's key starts with a colon. */
const [ALL, NEW_FIELD, NOWHERE] = ['', ':new', ':none'];

interface Props {
	sheet: Sheet;
	recipe: Recipe;
	onChange: (recipe: Recipe) => void;
}

interface NameProps extends Props {
	reading?: Reading;
	/** The fields from before this upload. */
	known?: Field[];
	/** What the owner calls a new field of the sheets' names. */
	label?: string;
	onLabel: (label: string) => void;
}

/** Which sheets or files are read, and what becomes of their names. */
export function Sheets(props: NameProps) {
	const { sheet, recipe, onChange } = props;
	const { sheets = [], parts = [], left = [] } = sheet;
	if (sheets.length < 2 && !parts.length) return null;
	return (
		<Section level={3} title={sheets.length > 1 ? __('Sheets') : __('Files')}>
			{sheets.length > 1 && (
				<SelectControl
					label={__('Which sheet holds the cards?')}
					value={recipe.allSheets ? ALL : (recipe.sheet ?? sheet.sheet)}
					options={[
						...sheets.map((name) => ({ value: name, label: name })),
						{ value: ALL, label: __('All sheets, as one game') },
					]}
					onChange={(name) =>
						onChange({
							...recipe,
							sheet: name || undefined,
							allSheets: !name || undefined,
							sheetOptions: undefined,
							skipRows: parts.length
								? recipe.skipRows?.filter(({ header }) => header !== sheet.header.at(-1))
								: recipe.skipRows,
						})
					}
				/>
			)}
			{parts.length > 1 && <Parts {...props} />}
			{left.length > 0 && (
				<p className="kb-muted">
					{_n(
						'%1$s sheet is not read: %2$s',
						'%1$s sheets are not read: %2$s',
						left.length,
						namesInBrief(left),
					)}
				</p>
			)}
			{parts.length > 0 && <NameField {...props} />}
		</Section>
	);
}

/** Unticking one leaves out the rows that have its name. */
function Parts({ sheet, recipe, onChange }: Props) {
	const header = sheet.header.at(-1)!;
	const counts = [...tally(sheet.rows.map(({ cells }) => cells.at(-1)!))];
	// Rows are left out by the first column with a heading, which may be one of the file's own.
	const isAmbiguous = headingsOf(sheet).filter((one) => sameHeading(one, header)).length > 1;
	const skipped = recipe.skipRows
		?.find((rule) => sameHeading(rule.header, header))
		?.values.map(fold);
	return (
		<Paged items={counts} size={24}>
			{(page) => (
				<div className="kb-values" role="group" aria-label={__('Sheets and files to read')}>
					{page.map(([name, count]) => (
						<CheckboxControl
							key={name}
							label={_n('%2$s (%1$s row)', '%2$s (%1$s rows)', count, name)}
							checked={isAmbiguous || !skipped?.includes(fold(name))}
							disabled={isAmbiguous}
							onChange={(read) =>
								onChange({ ...recipe, skipRows: withSkipped(recipe.skipRows, header, name, !read) })
							}
						/>
					))}
				</div>
			)}
		</Paged>
	);
}

function NameField({ sheet, reading, recipe, known = [], label, onLabel, onChange }: NameProps) {
	const index = sheet.header.length - 1;
	const column = reading?.columns.find((one) => one.index === index);
	if (!reading || !column || column.key === 'name') return null;
	const isFree = ({ key }: Field) =>
		!reading.columns.some((other) => other !== column && other.key === key);
	const fields = known.filter((field) => isFree(field) && findField(reading.settings, field.key));
	const isLeftOut = choiceFor(recipe, sheet, index)?.leaveOut ?? column.key === null;
	const value = isLeftOut ? NOWHERE : column.known ? column.key! : NEW_FIELD;
	function choose(chosen: string) {
		const key = chosen === NEW_FIELD ? freshKey(column!.header, reading!.settings) : chosen;
		onChange(
			withColumn(
				recipe,
				sheet,
				index,
				chosen === NOWHERE ? { leaveOut: true, key: undefined } : { leaveOut: false, key },
			),
		);
	}
	return (
		<div className="kb-pair kb-narrow">
			<SelectControl
				label={
					sheet.sheets && sheet.sheets.length > 1
						? __('Each sheet’s name goes to')
						: __('Each file’s name goes to')
				}
				value={value}
				options={[
					{ value: NEW_FIELD, label: __('A new field') },
					...fields.map((field) => ({ value: field.key, label: field.label })),
					{ value: NOWHERE, label: __('No field') },
				]}
				onChange={choose}
			/>
			{value === NEW_FIELD && (
				<TextControl
					label={__('Name of that field')}
					help={__('Such as Faction or Set.')}
					maxLength={60}
					value={label ?? column.header}
					onChange={onLabel}
				/>
			)}
		</div>
	);
}

/** Labels a new field of the sheets' names. Its key still matches the column on the next upload. */
export function withSheetLabel(
	settings: Settings,
	sheet: Sheet,
	{ columns }: Reading,
	typed = '',
): Settings {
	const [column, label] = [
		columns.find(({ index }) => index === sheet.header.length - 1),
		typed.trim(),
	];
	if (!sheet.parts || !column || column.known || !label) return settings;
	return {
		...settings,
		fields: settings.fields.map((field) =>
			field.key === column.key ? { ...field, label } : field,
		),
	};
}
