import type { Format, Settings } from '../core/cards/types.ts';
import { __ } from '../core/shared/i18n.ts';
import { readList } from '../core/lists/read.ts';
import { judge } from '../core/builder/rules/verdict.ts';
import { budgetWarnings, wordWarnings } from '../core/builder/rules/warnings.ts';
import { UsageError, type Command } from './arguments.ts';
import { readText, STANDARD_INPUT } from './files.ts';
import { loadSpreadsheet } from './spreadsheet.ts';

export const army: Command = {
	operands: ['FILE', 'LIST'],
	options: ['format'],
	async run([file, list], options) {
		if (file === STANDARD_INPUT && list === STANDARD_INPUT) {
			throw new UsageError(__('Only one of FILE and LIST can be standard input.'));
		}
		const { settings, cards, problems } = await loadSpreadsheet(file, options);
		const format = chooseFormat(settings, options.format);
		const { entries, unknown, skipped } = readList(await readText(list), cards, settings);

		// The result has no place for these, and none should pass unseen.
		for (const { row, message } of problems) note(file, row, message);
		for (const { line, text } of skipped) {
			note(list, line, __('Skipped as a heading or comment: %s', text));
		}
		for (const { line, reason } of unknown) note(list, line, reason);

		const byId = new Map(cards.map((card) => [card.id, card]));
		const lines = entries.map(({ id, quantity }) => ({ card: byId.get(id)!, quantity }));
		const budget = format ? format.budget : settings.budget;
		const situation = { settings, formatKey: format?.key ?? null, budget, lines, limits: null };
		const verdict = judge(situation);
		const { total } = verdict;
		const warnings = lines.length
			? [...budgetWarnings(verdict, budget), ...wordWarnings(verdict, settings)]
			: [];
		return {
			entries,
			total,
			unknown: unknown.map(({ line, text, suggestions }) => ({
				line,
				text,
				suggestions: suggestions.map(({ label }) => label),
			})),
			warnings: warnings.map(({ text, cards: breaking }) => ({
				text,
				cards: breaking.map(({ id, name }) => ({ id, name })),
			})),
		};
	},
};

/** Without a key, the format that has the default budget. */
function chooseFormat({ formats = [], budget }: Settings, key?: string): Format | undefined {
	if (key === undefined) return formats.find((format) => format.budget === budget);
	const format = formats.find((other) => other.key === key);
	if (format) return format;
	const keys = formats.map((other) => other.key).join(', ');
	throw new UsageError(
		keys
			? __('There is no format “%1$s”. The formats are: %2$s.', key, keys)
			: __('There is no format “%s”. Give a preset that has formats, with --preset.', key),
	);
}

function note(path: string, line: number | null, message: string): void {
	console.error(`${line === null ? path : `${path}:${line}`}: ${message}`);
}
