import { parseArgs } from 'node:util';
import { __ } from '../core/shared/i18n.ts';

/** A command line that makes no sense, as opposed to a file that does not. */
export class UsageError extends Error {}

const OPTIONS = {
	preset: { type: 'string' },
	'name-column': { type: 'string' },
	encoding: { type: 'string' },
	delimiter: { type: 'string' },
	'header-row': { type: 'string' },
	sheet: { type: 'string' },
	'all-sheets': { type: 'boolean' },
	format: { type: 'string' },
	site: { type: 'string' },
	database: { type: 'string' },
	update: { type: 'boolean' },
	replace: { type: 'boolean' },
	'dry-run': { type: 'boolean' },
	force: { type: 'boolean' },
	note: { type: 'string' },
	help: { type: 'boolean', short: 'h' },
	version: { type: 'boolean', short: 'v' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export interface Command {
	/** What each word after the command stands for. The last may end in “…”, for one or more. */
	operands: string[];
	/** The options that not every command takes. */
	options?: (keyof Options)[];
	/** Resolves to the result, which is printed as JSON. */
	run(operands: string[], options: Options): Promise<unknown>;
}

export function parseArguments(args: string[]): { words: string[]; options: Options } {
	// Parsed leniently and checked here, since Node's own messages are for programmers.
	const parsed = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
	for (const token of parsed.tokens) {
		if (token.kind !== 'option') continue;
		if (!Object.hasOwn(OPTIONS, token.name)) {
			throw new UsageError(__('There is no option “%s”.', token.rawName));
		}
		const takesValue = OPTIONS[token.name as keyof Options].type === 'string';
		if (takesValue && (!token.value || (!token.inlineValue && token.value.startsWith('--')))) {
			throw new UsageError(__('The option “%s” needs a value.', token.rawName));
		}
		// Or `--force=false` would force.
		if (!takesValue && token.value !== undefined) {
			throw new UsageError(__('The option “%s” takes no value.', token.rawName));
		}
	}
	return { words: parsed.positionals, options: parsed.values as Options };
}
