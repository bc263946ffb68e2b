// Runs every `test:…` script of package.json, and ends with the totals.
import { exec } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import project from '../package.json' with { type: 'json' };
import { ROOT } from './paths.ts';
import { countTests, type Counts } from './test/counts.ts';

const LONGEST = 'test:built';
const others = Object.keys(project.scripts).filter(
	(name) => name.startsWith('test:') && name !== LONGEST,
);
const lines: string[] = [];
const total: Counts = { passed: 0, failed: 0, skipped: 0 };

/** Prints what the script said once it has ended, so that two scripts' lines never mix. */
function run(name: string): Promise<void> {
	const started = Date.now();
	return new Promise((resolve) =>
		exec(`npm run -s ${name} 2>&1`, { cwd: ROOT, maxBuffer: Infinity }, (error, output) => {
			const counts = countTests(stripVTControlCharacters(output), !error);
			for (const key of ['passed', 'failed', 'skipped'] as const) total[key] += counts[key];
			const seconds = Math.round((Date.now() - started) / 1000);
			lines.push(`${name.padEnd(14)} ${counts.passed} ok, ${counts.failed} not ok (${seconds} s)`);
			console.log(`── ${lines.at(-1)} ──\n${output}`);
			resolve();
		}),
	);
}

console.log('Running every test. Each script’s output follows when it ends.\n');
const longest = run(LONGEST);
for (const name of others) await run(name);
await longest;

console.log(`${lines.join('\n')}\n`);
if (total.skipped)
	console.log(`${total.skipped} skipped. Some need PHP, Composer, MariaDB, Firefox or WebKit.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
// CI installs everything, so there a skipped test is a fault.
process.exitCode = total.failed || (total.skipped && process.env.CI) ? 1 : 0;
