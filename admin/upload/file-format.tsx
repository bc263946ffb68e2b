import { __ } from '../../core/shared/i18n.ts';
import { DELIMITERS, delimiterName, ENCODINGS } from '../../core/intake/index.ts';
import type { Sheet } from '../../core/intake/types.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { CheckboxControl, SelectControl, TextControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';

type Options = NonNullable<Recipe['sheetOptions']>;

interface Props {
	/** Absent if the file could not be read at all. */
	sheet?: Sheet;
	/** False for a workbook. */
	isText: boolean;
	options?: Options;
	onChange: (options: Options) => void;
}

/** Overrules what the reader detects, whether or not it had doubts. */
export function FileFormat({ sheet, isText, options = {}, onChange }: Props) {
	const set = (change: Options) => {
		const entries = Object.entries({ ...options, ...change });
		onChange(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
	};
	// Only JSON has a header that is in no row.
	const isJson = sheet?.headerRow === 0 && sheet.header.slice(0, sheet.parts && -1).some(Boolean);
	const isDelimited = isText && !isJson;
	const automatic = { value: '', label: __('Detect') };
	return (
		<Disclosure
			title={__('File format')}
			hint={sheet && (isJson ? `JSON · ${sheet.encoding}` : describe(sheet, isText))}
		>
			<div className="kb-pair">
				{isText && (
					<SelectControl
						label={__('Text encoding')}
						value={options.encoding ?? ''}
						options={[automatic, ...ENCODINGS.map((value) => ({ value, label: value }))]}
						onChange={(encoding) => set({ encoding: encoding || undefined })}
					/>
				)}
				{isDelimited && (
					<SelectControl
						label={__('Column separator')}
						value={options.delimiter ?? ''}
						options={[
							automatic,
							...DELIMITERS.map((value) => ({ value, label: delimiterName(value) })),
						]}
						onChange={(delimiter) => set({ delimiter: delimiter || undefined })}
					/>
				)}
				{!isJson && (
					<TextControl
						type="number"
						min={0}
						label={__('Header row')}
						help={__(
							'Leave this empty to have the header row found for you. Enter 0 if the file has none.',
						)}
						value={options.headerRow ?? ''}
						onChange={(row) => set({ headerRow: /^\d+$/.test(row) ? Number(row) : undefined })}
					/>
				)}
			</div>
			{isDelimited && (
				<CheckboxControl
					label={__('Quotation marks are ordinary characters')}
					checked={options.quotes === false}
					onChange={(ordinary) => set({ quotes: ordinary ? false : undefined })}
				/>
			)}
		</Disclosure>
	);
}

function describe({ encoding, delimiter, headerRow }: Sheet, isText: boolean): string {
	const header = headerRow ? __('header in row %s', headerRow) : __('no header');
	return [...(isText ? [encoding, delimiterName(delimiter)] : ['XLSX']), header].join(' · ');
}
