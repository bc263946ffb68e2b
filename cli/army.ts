import type { SkippedLine } from '../core/lists/read.ts';
import { __ } from '../core/shared/i18n.ts';
import type { Command } from './arguments.ts';
import { listChecker, note } from './list-checker.ts';

export const army: Command = {
	operands: ['FILE', 'LIST'],
	options: ['format'],
	async run([file, list], options) {
		const check = await listChecker(file, [list], options);
		const { entries, verdict, unknown, warnings, skipped, reasons } = await check(list);
		for (const line of skipped) note(list, line.line, whySkipped(line));
		for (const { line, reason } of reasons) note(list, line, reason);
		return { entries, total: verdict.total, unknown, warnings: entries.length ? warnings : [] };
	},
};

function whySkipped({ text, reason, question }: SkippedLine): string {
	if (reason) return `${reason} ${text}`;
	if (!question) return __('Skipped as a heading or comment: %s', text);
	const names = question.suggestions.map(({ label }) => label).join('; ');
	// translators: 1 is the names of cards, and 2 a line of a list.
	return __('Skipped as a heading or comment, though it mentions %1$s: %2$s', names, text);
}
