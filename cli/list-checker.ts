import { readPasted } from '../core/builder/import/read-pasted.ts';
import { judge } from '../core/builder/rules/verdict.ts';
import { budgetWarnings, wordWarnings } from '../core/builder/rules/warnings.ts';
import type { Format, Settings } from '../core/cards/types.ts';
import { budgetIn, startingFormat } from '../core/cards/formats.ts';
import { __ } from '../core/shared/i18n.ts';
import { UsageError, type Options } from './arguments.ts';
import { readText, STANDARD_INPUT } from './files.ts';
import { loadSpreadsheet } from './spreadsheet.ts';

/** For what the result has no place for, and should not pass unseen. */
export function note(path: string, line: number | null, message: string): void {
	console.error(`${line === null ? path : `${path}:${line}`}: ${message}`);
}

/** Reads the cards once, and gives what reads and judges any of the lists. */
export async function listChecker(file: string, lists: string[], options: Options) {
	if (file === STANDARD_INPUT && lists.includes(STANDARD_INPUT)) {
		throw new UsageError(__('Only one of FILE and LIST can be standard input.'));
	}
	const { settings, cards, problems } = await loadSpreadsheet(file, options);
	const asked = options.format === undefined ? undefined : chooseFormat(settings, options.format);
	const byId = new Map(cards.map((card) => [card.id, card]));
	for (const { row, message } of problems) note(file, row, message);

	return async (list: string, nearNames = true) => {
		const how = { formatKey: asked?.key, nearNames };
		const { entries, unknown, skipped, shared } = readPasted(
			await readText(list),
			cards,
			settings,
			how,
		);
		const format = asked ?? chooseFormat(settings, shared?.formatKey ?? undefined);
		const budget = budgetIn(format, settings);
		const lines = entries.map(({ id, quantity, section }) => ({
			card: byId.get(id)!,
			quantity,
			section,
		}));
		const situation = { settings, formatKey: format?.key ?? null, budget, lines, limits: null };
		const verdict = judge(situation);
		const warnings = [...budgetWarnings(verdict, budget), ...wordWarnings(verdict, settings)];
		return {
			situation,
			verdict,
			entries,
			skipped,
			reasons: unknown,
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
	};
}

/** Without a key, the starting format. */
function chooseFormat(settings: Settings, key?: string): Format | undefined {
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
