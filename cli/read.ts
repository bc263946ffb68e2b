import type { Command } from './arguments.ts';
import { loadSpreadsheet } from './spreadsheet.ts';

export const read: Command = {
	operands: ['FILE'],
	async run([file], options) {
		const { settings, cards, problems } = await loadSpreadsheet(file, options);
		const keys = ['id', 'name', ...settings.fields.map(({ key }) => key)];
		return {
			format: 1,
			fields: settings.fields.map(({ key, label, type }) => ({ key, label, type })),
			cards: cards.map((card) => Object.fromEntries(keys.map((key) => [key, card[key] ?? null]))),
			problems: problems.map(({ row, column, message }) => ({ row, column, message })),
		};
	},
};
