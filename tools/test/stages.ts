import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../browser.ts';
import { build } from '../build/build.ts';
import { findProgram, ROOT } from '../paths.ts';
import { hasNative } from '../wordpress/native.ts';
import { type Counts, countVitest, NONE, sum, withOutcome } from './counts.ts';
import { isTooLate, LATER_TURNS } from './turns.ts';

/** `note` says why something did not run. */
export type Outcome = Counts & { note?: string };

/** Checks `paths`, or everything if there are none. */
type Stage = (paths: string[]) => Outcome | Promise<Outcome>;

const orAll = (paths: string[]) => (paths.length ? paths : ['.']);

/** Each counts as one test. They keep to one core each, so they run side by side. */
export const STATIC_CHECKS: Record<string, Stage> = {
	lint: (paths) => nodeCheck('eslint/bin/eslint.js', ['--max-warnings=0', ...orAll(paths)]),
	format: (paths) => nodeCheck('prettier/bin/prettier.cjs', ['--check', ...orAll(paths)]),
	types: () => nodeCheck('typescript/bin/tsc', []),
	phpcs: (paths) => phpCheck('phpcs', paths),
	phpstan: (paths) =>
		phpCheck('phpstan', ['analyse', '--no-progress', '--memory-limit=2G', ...paths]),
};

/** In the order they run. */
export const STAGES: Record<string, Stage> = {
	...STATIC_CHECKS,
	unit: (paths) => vitest('unit', paths),
	elements(paths) {
		findBrowser();
		return counted(
			(report) => node('@web/test-runner/dist/bin.js', paths, { KB_TEST_REPORT: report }),
			(counts: Counts) => counts,
		);
	},
	async wordpress(paths) {
		findBrowser();
		await build();
		const repeats = process.env.KB_THOROUGH
			? undefined
			: 'Tests that repeat others in a second setting were skipped. `npm test -- --thorough` runs them.';
		const note = hasNative
			? repeats
			: 'Tests that need native WordPress were skipped. They need PHP with mysqli, and MariaDB.';
		if (paths.length) return { ...vitest('wordpress', paths), note };
		const { counts, left } = wordpressInTurns();
		const late = left.length
			? `Time ran out, so these files were skipped: ${left.join(', ')}.`
			: '';
		return { ...counts, note: [note, late].filter(Boolean).join('\n') || undefined };
	},
};

/** A file that is left out counts as one skipped test. */
function wordpressInTurns(): { counts: Counts; left: string[] } {
	const exclusions = LATER_TURNS.flat().map((path) => `--exclude=${path}`);
	const done = [vitest('wordpress', exclusions)];
	const left: string[] = [];
	for (const files of LATER_TURNS) {
		if (isTooLate()) left.push(...files);
		else done.push(vitest('wordpress', files));
	}
	return { counts: sum([...done, { skipped: left.length }]), left };
}

function run(command: string, args: string[], env = {}): boolean {
	const options = { cwd: ROOT, env: { ...process.env, ...env } };
	return spawnSync(command, args, { ...options, stdio: ['ignore', 1, 2] }).status === 0;
}

function node(script: string, args: string[], env = {}): boolean {
	return run(process.execPath, [join(ROOT, 'node_modules', script), ...args], env);
}

function oneTest(succeeded: boolean): Counts {
	return { ...NONE, [succeeded ? 'passed' : 'failed']: 1 };
}

/** Prints what the program said once it has ended, so that two checks' lines never mix. */
function check(command: string, args: string[]): Promise<Counts> {
	return new Promise((resolve) =>
		execFile(command, args, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) => {
			process.stdout.write(stdout + stderr);
			resolve(oneTest(!error));
		}),
	);
}

function nodeCheck(script: string, args: string[]): Promise<Counts> {
	return check(process.execPath, [join(ROOT, 'node_modules', script), ...args]);
}

async function phpCheck(tool: string, args: string[]): Promise<Outcome> {
	const skip = (note: string) => ({ ...NONE, skipped: 1, note });
	const program = join(ROOT, 'vendor/bin', tool);
	if (!findProgram(['php'])) return skip(`${tool} was skipped: PHP is not installed.`);
	if (!existsSync(program)) {
		if (!findProgram(['composer'])) return skip(`${tool} was skipped: Composer is not installed.`);
		// As root, Composer would otherwise leave out the plugin that registers the WordPress standard.
		run('composer', ['install', '--no-interaction'], { COMPOSER_ALLOW_SUPERUSER: '1' });
		if (!existsSync(program)) return skip(`${tool} was skipped: "composer install" failed.`);
	}
	return check('php', [program, ...args]);
}

function vitest(project: string, paths: string[]): Counts {
	const args = ['run', `--project=${project}`, '--reporter=default', '--reporter=json', ...paths];
	return counted(
		(report) => node('vitest/vitest.mjs', [...args, `--outputFile.json=${report}`]),
		countVitest,
	);
}

/** Runs a test runner that writes a JSON report, and counts from that report. */
function counted<Report>(
	runner: (reportPath: string) => boolean,
	count: (report: Report) => Counts,
): Counts {
	const folder = mkdtempSync(join(tmpdir(), 'kb-report-'));
	const path = join(folder, 'report.json');
	try {
		const succeeded = runner(path);
		if (!existsSync(path)) return oneTest(false);
		return withOutcome(count(JSON.parse(readFileSync(path, 'utf8'))), succeeded);
	} finally {
		rmSync(folder, { recursive: true });
	}
}
