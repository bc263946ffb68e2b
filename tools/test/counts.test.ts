import { expect, it } from 'vitest';
import { countVitest, summary } from './counts.ts';

const file = (status, ...tests) => ({
	status,
	assertionResults: tests.map((status) => ({ status })),
});

it('never counts a skipped test as passed', () => {
	const testResults = [
		file('passed', 'passed', 'skipped', 'todo'),
		file('failed', 'failed', 'failed'),
	];
	expect(summary(countVitest({ testResults }))).toBe('1 passed, 2 failed, 2 skipped');
});

it('counts a file that failed to load, or whose set-up failed, as a failure', () => {
	const testResults = [file('failed'), file('failed', 'skipped')];
	expect(summary(countVitest({ testResults }))).toBe('0 passed, 2 failed, 1 skipped');
});
