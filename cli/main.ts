#!/usr/bin/env node
import { __ } from '../core/shared/i18n.ts';
import { Refusal } from '../core/shared/refusal.ts';
import project from '../package.json' with { type: 'json' };
import { parseArguments, UsageError, type Command } from './arguments.ts';
import { army } from './army.ts';
import { check } from './check.ts';
import { help } from './help.ts';
import { push } from './push.ts';
import { read } from './read.ts';

const COMMANDS = new Map<string, Command>([
	['read', read],
	['army', army],
	['check', check],
	['push', push],
]);

async function respond(argv: string[]): Promise<string> {
	const { words, options } = parseArguments(argv);
	const [name, ...operands] = words;
	if (options.help || name === 'help') return help();
	if (options.version) return project.version;

	const command = COMMANDS.get(name);
	if (!command) {
		const names = [...COMMANDS.keys()].join(', ');
		throw new UsageError(
			name
				? __('There is no command “%1$s”. The commands are: %2$s.', name, names)
				: __('Give a command: %s.', names),
		);
	}
	const spare = operands.length - command.operands.length;
	if (spare < 0 || (spare > 0 && !command.operands.at(-1)!.endsWith('…'))) {
		throw new UsageError(__('Usage: %s', `cards ${name} ${command.operands.join(' ')}`));
	}
	const foreign = [...COMMANDS.values()]
		.flatMap((other) => other.options ?? [])
		.find((option) => option in options && !command.options?.includes(option));
	if (foreign)
		throw new UsageError(__('The command “%1$s” has no option “--%2$s”.', name, foreign));
	return JSON.stringify(await command.run(operands, options), null, 2);
}

function report(error: unknown): void {
	const isUsage = error instanceof UsageError;
	// Anything else is a fault of ours, and its stack belongs in a bug report.
	if (!isUsage && !(error instanceof Refusal)) throw error;
	console.error(`cards: ${error.message}`);
	if (isUsage) console.error(__('Run “cards --help” for the commands and options.'));
	// Unlike process.exit(), this lets pipes drain.
	process.exitCode = isUsage ? 2 : 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	// A reader such as `head` may stop early.
	if (error.code === 'EPIPE') return;
	report(new Refusal('output', __('The result could not be written: %s', error.message)));
});

respond(process.argv.slice(2)).then((text) => process.stdout.write(`${text}\n`), report);
