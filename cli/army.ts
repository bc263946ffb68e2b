import { costOf, roundTotal } from '../core/cards/values.ts';
import { __ } from '../core/i18n.ts';
import { readList } from '../core/lists/read.ts';
import { UsageError, type Command } from './arguments.ts';
import { readText, STANDARD_INPUT } from './files.ts';
import { loadSpreadsheet } from './spreadsheet.ts';

export const army: Command = {
	operands: ['FILE', 'LIST'],
	async run([file, list], options) {
		if (file === STANDARD_INPUT && list === STANDARD_INPUT) {
			throw new UsageError(__('Only one of FILE and LIST can be standard input.'));
		}
		const { settings, cards, problems } = await loadSpreadsheet(file, options);
		const { entries, unknown, skipped } = readList(await readText(list), cards, settings);

		// The result has no place for these, and none should pass unseen.
		for (const { row, message } of problems) note(file, row, message);
		for (const { line, text } of skipped) {
			note(list, line, __('Skipped as a heading or comment: %s', text));
		}
		for (const { line, reason } of unknown) note(list, line, reason);

		const costs = new Map(cards.map((card) => [card.id, costOf(card, settings)]));
		const total = entries.reduce((sum, { id, quantity }) => sum + costs.get(id)! * quantity, 0);
		return {
			entries,
			total: roundTotal(total),
			unknown: unknown.map(({ line, text, suggestions }) => ({
				line,
				text,
				suggestions: suggestions.map(({ label }) => label),
			})),
			warnings: [],
		};
	},
};

function note(path: string, line: number | null, message: string): void {
	console.error(`${line === null ? path : `${path}:${line}`}: ${message}`);
}
