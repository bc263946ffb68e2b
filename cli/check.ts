import { placeLine } from '../core/builder/rules/situation.ts';
import type { ListEntry } from '../core/lists/read.ts';
import { __ } from '../core/shared/i18n.ts';
import { Refusal } from '../core/shared/refusal.ts';
import type { Command } from './arguments.ts';
import { listChecker, note } from './list-checker.ts';
import { listFiles } from './list-files.ts';

/** The search for one misspelt name takes as long as checking dozens of lists. */
const LISTS_WITH_NEAR_NAMES = 20;

export const check: Command = {
	operands: ['FILE', 'LIST…'],
	options: ['format'],
	async run([cardFile, ...paths], options) {
		const files = await listFiles(paths, [cardFile, options.preset ?? cardFile]);
		if (!files.length) {
			throw new Refusal(
				'no-lists',
				__('There is no list in “%s”. Check the path.', paths.join(', ')),
			);
		}
		const checkList = await listChecker(cardFile, files, options);
		const lists = [];
		for (const file of files) {
			try {
				const found = await checkList(file, files.length <= LISTS_WITH_NEAR_NAMES);
				const { situation, verdict, warnings, unknown } = found;
				for (const { line, reason } of [...found.skipped, ...found.reasons]) {
					if (reason) note(file, line, reason);
				}
				const entries = situation.lines.map((line) => {
					const { card, quantity, section } = placeLine(situation, line);
					return { id: card.id, name: card.name, quantity, section };
				});
				lists.push({
					file,
					legal: verdict.legal,
					total: verdict.total,
					entries,
					warnings,
					unknown,
				});
			} catch (error) {
				// One bad file must not cost the others their results.
				if (!(error instanceof Refusal) || files.length === 1) throw error;
				note(file, null, error.message);
				process.exitCode = 1;
				const warnings = [{ text: error.message, cards: [] }];
				lists.push({ file, legal: false, total: 0, entries: [], warnings, unknown: [] });
			}
		}
		return { format: 1, lists, usage: usageIn(lists) };
	},
};

/** The most used first. */
function usageIn(lists: { entries: Omit<ListEntry, 'section'>[] }[]) {
	const usage = new Map<string, { id: string; name: string; lists: number; copies: number }>();
	for (const { entries } of lists) {
		for (const { id, name, quantity } of entries) {
			if (!usage.has(id)) usage.set(id, { id, name, lists: 0, copies: 0 });
			usage.get(id)!.copies += quantity;
		}
		for (const id of new Set(entries.map((entry) => entry.id))) usage.get(id)!.lists++;
	}
	return [...usage.values()].sort(
		(a, b) => b.lists - a.lists || b.copies - a.copies || (a.id < b.id ? -1 : 1),
	);
}
