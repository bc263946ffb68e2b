import type { Field, FieldType, Look } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';

/** A field is known by its key and its label, and has these besides. */
export type PropertyName = Exclude<keyof Field, 'key' | 'label'>;

export interface FieldProperty<Value = unknown> {
	/** In History, and on its control. */
	label: string;
	/** What its absence means, if anything. */
	usual?: Value;
	/** The types of field that have a use for it. All when absent. */
	types?: FieldType[];
	/** For History, where a yes or no, a list or the value itself will not do. */
	show?(value: Value): string;
	problem?(value: Value): string | undefined;
	/** How the owner sets it under the field's Details, if there. */
	control?: {
		kind: 'checkbox' | 'text' | 'lines' | 'range' | 'menu';
		help: string;
		label?: string;
		options?: { value: string; label: string }[];
	};
}

export const typeNames = (): Record<FieldType, string> => ({
	text: __('Text'),
	number: __('Number'),
	choice: __('Choice'),
	list: __('List'),
});

/** Every property in the schema, in the owner's order. A missing one is a type error. */
const table = (): { [Name in PropertyName]: FieldProperty<Required<Field>[Name]> } => ({
	type: { label: __('Type'), show: (type) => typeNames()[type] },
	filter: { label: __('Filter'), usual: true },
	column: { label: __('Column'), usual: false },
	pinned: { label: __('One-press filter'), usual: false, types: ['number', 'choice', 'list'] },
	looks: {
		label: __('Colours and icons'),
		types: ['choice', 'list', 'number'],
		show: (looks) => looks.map((look) => describeLook(look.value, look)).join('; '),
	},
	options: {
		label: __('Options'),
		types: ['choice', 'list'],
		control: {
			kind: 'lines',
			help: __(
				'Write one option on each line. The filter offers these first, then any other value on the cards.',
			),
		},
	},
	range: {
		label: __('Range'),
		types: ['number'],
		show: (range) => range.join('–'),
		problem: rangeProblem,
		control: {
			kind: 'range',
			help: __(
				'The filter offers every whole number between them, and any other value on the cards.',
			),
		},
	},
	separator: {
		label: __('Separator'),
		usual: ',',
		types: ['list'],
		show: (separator) => `“${separator}”`,
		problem: (separator) =>
			separator ? undefined : __('Enter what stands between the items, such as “;”.'),
		control: {
			kind: 'text',
			help: __('Enter what stands between the items in a cell. It can be a space.'),
		},
	},
	caseSensitive: {
		label: __('Case-sensitive'),
		usual: false,
		types: ['list'],
		control: { kind: 'checkbox', help: __('“pot” and “POT” are then different items.') },
	},
	markup: {
		label: __('Markup'),
		types: ['text'],
		control: {
			kind: 'menu',
			label: __('Show as'),
			help: __('Emphasis, breaks, lists and simple tables are shown. Other tags are dropped.'),
			options: [
				{ value: '', label: __('Plain text') },
				{ value: 'markdown', label: 'Markdown' },
				{ value: 'html', label: 'HTML' },
			],
		},
	},
	zeroLabel: { label: __('Shown for 0') },
	aliases: {
		label: __('Other headers'),
		control: {
			kind: 'lines',
			help: __(
				'Write one header on each line. In an upload, a column with any of these headers fills this field.',
			),
		},
	},
});

export const fieldProperties = () => Object.entries(table()) as [PropertyName, FieldProperty][];

export const isFor = (type: FieldType, { types }: FieldProperty) => types?.includes(type) ?? true;

export function rangeProblem(range: [number, number]): string | undefined {
	if (range[0] > range[1]) return __('The range runs backwards. Put the lowest number first.');
	if (range.every(Number.isSafeInteger)) return undefined;
	return __('Enter a whole number for each end of the range, or leave both empty.');
}

/** A value or a symbol with how it is drawn, for History. */
export const describeLook = (name: string, { color, icon, image }: Omit<Look, 'value'>): string =>
	[name, color, image ?? icon].filter(Boolean).join(' ');
