import { expect, it } from 'vitest';
import { countTests } from './counts.ts';

const vitest = (tests) => ` Test Files  1 failed | 7 passed (8)\n      Tests  ${tests}\n`;
const elements = (files, tests) => `Chrome: |███| ${files}/9 test files | ${tests}\n`;

it.each([
	['a linter that passes', '', true, [1, 0, 0]],
	['a linter that fails', '3 passed is no summary', false, [0, 1, 0]],
	['skipped tests', vitest('2 failed | 1 passed | 1 skipped | 1 todo (5)'), false, [1, 2, 2]],
	['a file that failed to load', vitest('40 passed (40)'), false, [40, 1, 0]],
	[
		'the last of several progress lines',
		elements(1, '3 passed, 0 failed') + elements(9, '50 passed, 0 failed, 2 skipped'),
		true,
		[50, 0, 2],
	],
])('counts %s', (_, output, succeeded, [passed, failed, skipped]) => {
	expect(countTests(output, succeeded)).toEqual({ passed, failed, skipped });
});
