export type Counts = Record<'passed' | 'failed' | 'skipped', number>;

/** The line in which Vitest, or @web/test-runner, sums up. */
const SUMMARY = /^ +Tests {2}.*|\d+\/\d+ test files \| .*/gm;

/** Reads a script's output. One that sums nothing up, such as a linter, counts as one test. */
export function countTests(output: string, succeeded: boolean): Counts {
	const summary = output.match(SUMMARY)?.at(-1) ?? (succeeded ? '1 passed' : '');
	const count = (word: string) => Number(summary.match(`(\\d+) ${word}`)?.[1] ?? 0);
	return {
		passed: count('passed'),
		// A run can go wrong outside any test, as in an import or a hook.
		failed: Math.max(count('failed'), Number(!succeeded)),
		skipped: count('skipped') + count('todo'),
	};
}
