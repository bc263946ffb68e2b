import { Problem } from './problem.ts';
import { NONE, sum, summary } from './test/counts.ts';
import { type Outcome, STAGES, STATIC_CHECKS } from './test/stages.ts';

const THOROUGH = '--thorough';
if (process.argv.includes(THOROUGH)) process.env.KB_THOROUGH = '1';
const words = process.argv.slice(2).filter((word) => word !== THOROUGH);
const chosen = words.filter((word) => Object.hasOwn(STAGES, word));
const paths = words.filter((word) => !chosen.includes(word));

if (paths.length && chosen.length !== 1) {
	console.error(
		`Usage: npm test -- STAGE… or npm test -- STAGE PATH…, with or without ${THOROUGH}\nThe stages are ${Object.keys(STAGES).join(', ')}.`,
	);
	process.exit(2);
}

const outcomes: Outcome[] = [];
const lines: string[] = [];
const names = chosen.length ? chosen : Object.keys(STAGES);
const checks = names.filter((name) => name in STATIC_CHECKS);
const turns = [checks, ...names.filter((name) => !checks.includes(name)).map((name) => [name])];
for (const together of turns.filter(({ length }) => length)) {
	console.log(`\n── ${together.join(', ')} ──`);
	const started = Date.now();
	await Promise.all(
		together.map(async (name) => {
			const outcome = await attempt(name);
			const seconds = Math.round((Date.now() - started) / 1000);
			outcomes.push(outcome);
			lines.push(`${name.padEnd(10)} ${summary(outcome)} (${seconds} s)`);
		}),
	);
}

const notes = new Set(outcomes.flatMap(({ note }) => note ?? []));
const total = sum(outcomes);
const skipped = total.skipped ? `${total.skipped} skipped\n` : '';
const totals = `${skipped}${total.passed} passed, ${total.failed} failed`;
console.log(['', lines.join('\n'), ...notes, totals].join('\n\n'));
process.exitCode = total.failed ? 1 : 0;

/** A stage that cannot run fails, and the rest still run. */
async function attempt(name: string): Promise<Outcome> {
	try {
		return await STAGES[name](paths);
	} catch (error) {
		if (!(error instanceof Problem)) console.error(error);
		return { ...NONE, failed: 1, note: (error as Error).message };
	}
}
