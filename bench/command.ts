import { parseArgs } from 'node:util';
import { LIMITS } from '../core/shared/limits.ts';
import { Problem } from '../tools/problem.ts';
import type { Options } from './row.ts';

const SIZES = '300,3000,30000';
/** Too many to fit in the page, so that the rest are fetched as they are at 30,000. */
const QUICK_SIZES = '2000';
/** Fewer would not fill the list, and could not be scrolled. */
const FEWEST = 100;

const USAGE =
	'Usage: npm run bench -- [--json] [--only WORD,…] [--sizes 300,3000] [--quick] [--no-build]';

interface Command {
	options: Options;
	groups: string[];
	json: boolean;
	build: boolean;
}

/** @param known The groups of rows that `--only` may name. */
export function readCommand(args: string[], known: string[]): Command {
	const { json = false, quick = false, only, ...values } = parse(args);
	const asked = only?.split(',') ?? known;
	const unknown = asked.find((name) => !known.includes(name));
	if (unknown !== undefined) {
		throw new Problem(`No rows are called "${unknown}". Choose from ${known.join(', ')}.`);
	}
	const sizes = (values.sizes ?? (quick ? QUICK_SIZES : SIZES)).split(',').map(Number);
	if (!sizes.every((size) => Number.isInteger(size) && size >= FEWEST && size <= LIMITS.cards)) {
		throw new Problem(
			`--sizes takes numbers of cards from ${FEWEST} to ${LIMITS.cards}, such as ${SIZES}.`,
		);
	}
	return {
		options: { sizes: [...new Set(sizes)].sort((a, b) => a - b), quick },
		groups: known.filter((name) => asked.includes(name)),
		json,
		build: !values['no-build'],
	};
}

function parse(args: string[]) {
	const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
	try {
		const options = { json: flag, quick: flag, 'no-build': flag, only: text, sizes: text };
		return parseArgs({ args, options }).values;
	} catch (error) {
		throw new Problem(`${(error as Error).message}\n${USAGE}`);
	}
}
