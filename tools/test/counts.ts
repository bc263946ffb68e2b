import { writeFileSync } from 'node:fs';
import type { Reporter, TestSession, TestSuiteResult } from '@web/test-runner';
import type { JsonTestResults } from 'vitest/reporters';

export interface Counts {
	passed: number;
	failed: number;
	skipped: number;
}

export const NONE: Counts = { passed: 0, failed: 0, skipped: 0 };

export function sum(all: Partial<Counts>[]): Counts {
	const total = (key: keyof Counts) => all.reduce((n, counts) => n + (counts[key] ?? 0), 0);
	return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

export function summary({ passed, failed, skipped }: Counts): string {
	return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/** A run that went wrong outside any test, as in an import or a hook, still counts as a failure. */
export function withOutcome(counts: Counts, succeeded: boolean): Counts {
	return succeeded ? counts : { ...counts, failed: Math.max(counts.failed, 1) };
}

export function countVitest({ testResults }: JsonTestResults): Counts {
	return sum(
		testResults.map((file) => {
			const tests = file.assertionResults.map(({ status }) => ({
				[status === 'passed' || status === 'failed' ? status : 'skipped']: 1,
			}));
			return withOutcome(sum(tests), file.status !== 'failed');
		}),
	);
}

function countSuite({ tests, suites }: TestSuiteResult): Counts {
	const own = tests.map((test) => ({
		[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']: 1,
	}));
	return sum([...own, ...suites.map(countSuite)]);
}

function countSession({ testResults, passed = false }: TestSession): Counts {
	return withOutcome(testResults ? countSuite(testResults) : NONE, passed);
}

/** Makes @web/test-runner write its counts to the file that `KB_TEST_REPORT` names. */
export function countingReporter(): Reporter {
	return {
		onTestRunFinished({ sessions }) {
			const report = process.env.KB_TEST_REPORT;
			if (report) writeFileSync(report, JSON.stringify(sum(sessions.map(countSession))));
		},
	};
}
