import { parse } from 'csv-parse/browser/esm/sync';
import { fold } from '../cards/fold.ts';
import type { Card, Field } from '../cards/types.ts';
import type { CardOptions, Reading, Sheet, SheetOptions } from './types.ts';

export type * from './types.ts';

export async function readSheet(bytes: Uint8Array, options: SheetOptions = {}): Promise<Sheet> {
	const { encoding = 'utf-8', delimiter = ',' } = options;
	const text = new TextDecoder(encoding).decode(bytes);
	const [header, ...body] = parse(text, {
		delimiter,
		relax_quotes: true,
		relax_column_count: true,
	});
	const rows = body.map((cells, place) => ({
		number: place + 2,
		cells: cells.map((c) => c.trim()),
	}));
	return {
		encoding,
		delimiter,
		quotes: true,
		headerRow: 1,
		header,
		rows,
		doubts: [],
		problems: [],
	};
}

export function readCards(sheet: Sheet, options: CardOptions = {}): Reading {
	const keys = sheet.header.map((header) => fold(header).replace(/\W+/g, '_'));
	const fields = keys.map((key, place): Field => ({
		key,
		label: sheet.header[place],
		type: 'text',
	}));
	const settings = options.settings ?? {
		format: 1,
		title: options.title ?? '',
		fields,
		costField: null,
		nullLabel: '–',
		budget: null,
		imagePattern: '/images/{name}.jpg',
	};
	const cards = sheet.rows
		.filter(({ cells }) => cells[keys.indexOf('name')])
		.map(({ cells }) => {
			const card: Card = { id: fold(cells[keys.indexOf('name')]).replace(/\W+/g, '-'), name: '' };
			for (const { key, type } of settings.fields) {
				const cell = cells[keys.indexOf(key)] || null;
				card[key] = type === 'number' && cell && !isNaN(+cell) ? +cell : cell;
			}
			return card;
		});
	const columns = keys.map((key, index) => ({
		index,
		header: sheet.header[index],
		key,
		known: false,
		samples: [],
	}));
	return { settings, cards, problems: [], columns };
}

export async function readSpreadsheet(
	bytes: Uint8Array,
	options: SheetOptions & CardOptions = {},
): Promise<Reading> {
	return readCards(await readSheet(bytes, options), options);
}
