import type { Format, Settings } from '../core/cards/types.ts';
import type { SkippedLine } from '../core/lists/read.ts';
import { __ } from '../core/shared/i18n.ts';
import { readPasted } from '../core/builder/import/read-pasted.ts';
import { startingFormat } from '../core/rules/layout.ts';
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
		const asked = options.format === undefined ? undefined : chooseFormat(settings, options.format);
		const pasted = readPasted(await readText(list), cards, settings, { formatKey: asked?.key });
		const { entries, unknown, skipped, shared } = pasted;
		const format = asked ?? chooseFormat(settings, shared?.formatKey ?? undefined);

		// The result has no place for these, and none should pass unseen.
		for (const { row, message } of problems) note(file, row, message);
		for (const line of skipped) note(list, line.line, whySkipped(line));
		for (const { line, reason } of unknown) note(list, line, reason);

		const byId = new Map(cards.map((card) => [card.id, card]));
		const lines = entries.map(({ id, quantity, section }) => ({
			card: byId.get(id)!,
			quantity,
			section,
		}));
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
			unknown: unknown.map(({ line, text, suggestions, optional }) => ({
				line,
				text,
				suggestions: suggestions.map(({ label }) => label),
				optional,
			})),
			warnings: warnings.map(({ text, cards: breaking }) => ({
				text,
				cards: breaking.map(({ id, name }) => ({ id, name })),
			})),
		};
	},
};

function whySkipped({ text, reason, question }: SkippedLine): string {
	if (reason) return `${reason} ${text}`;
	if (!question) return __('Skipped as a heading or comment: %s', text);
	const names = question.suggestions.map(({ label }) => label).join('; ');
	// translators: 1 is the names of cards, and 2 a line of a list.
	return __('Skipped as a heading or comment, though it mentions %1$s: %2$s', names, text);
}

/** Without a key, the starting format. */
export function chooseFormat(settings: Settings, key?: string): Format | undefined {
	if (key === undefined) return startingFormat(settings) ?? undefined;
	const { formats = [] } = settings;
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
