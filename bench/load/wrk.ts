import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from '../../tools/paths.ts';

export const wrk = findProgram(['wrk']);
export const VISITORS = 8;

/** A bound on hangs. The load ends as soon as the work beside it does. */
const LONGEST = '60s';

/** One body, and how often a visitor got it from one address. */
export interface Answer {
	path: string;
	status: number;
	times: number;
	body(): string;
}

export interface Load {
	answers: Answer[];
	seconds: number;
	/** Connections that failed or timed out. */
	broken: number;
}

export interface Addresses {
	page: string;
	current: string;
	oldest: string;
}

export const pathOf = (url: string): string => url.slice(new URL(url).origin.length);

/** Keeps visitors coming for as long as `work` takes. What they got is kept under `workDir`. */
export async function underLoad(
	workDir: string,
	{ page, current, oldest }: Addresses,
	work: () => Promise<void>,
): Promise<Load> {
	const folder = mkdtempSync(join(workDir, 'answers-'));
	const running = promisify(execFile)(wrk!, [
		...[`-t${VISITORS}`, `-c${VISITORS}`, `-d${LONGEST}`, '--timeout', '10s'],
		...['-s', join(import.meta.dirname, 'visitor.lua'), new URL(page).origin],
		...['--', folder, ...[page, current, oldest].map(pathOf)],
	]);
	const [{ stdout }] = await Promise.all([
		running,
		work().finally(() => running.child.kill('SIGINT')),
	]);

	const answers = [...stdout.matchAll(/^answer (\S+) (\d+) (\d+) (\S+)$/gm)].map(
		([, file, times, status, path]) => ({
			path,
			status: Number(status),
			times: Number(times),
			body: () => readFileSync(join(folder, file), 'utf8'),
		}),
	);
	const [requests, microseconds, broken] = /^total (.+)$/m.exec(stdout)![1].split(' ').map(Number);
	assert.equal(total(answers), requests, 'Every answer that wrk counted must have been saved.');
	return { answers, seconds: microseconds / 1e6, broken };
}

export const total = (answers: Answer[]): number =>
	answers.reduce((sum, { times }) => sum + times, 0);
