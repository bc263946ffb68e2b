import { defineConfig } from 'vitest/config';

/** File by file, WordPress's components take ten seconds to import. They must share one React. */
const PREBUNDLED = [
	'@wordpress/components',
	'@wordpress/element',
	'react',
	'react-dom',
	'react/jsx-runtime',
	'react/jsx-dev-runtime',
];

export default defineConfig({
	test: {
		// A worker keeps its modules from file to file, and with them its WordPress site.
		isolate: false,
		// The timeouts are bounds on hangs, not on speed.
		projects: [
			{
				extends: true,
				test: {
					name: 'unit',
					include: ['{admin,bench,blocks,cli,core,demo,extension,presets,tools}/**/*.test.ts'],
					maxWorkers: '50%',
					testTimeout: 60_000,
				},
			},
			{
				extends: true,
				test: {
					name: 'screen',
					include: ['admin/**/*.test.tsx'],
					environment: 'jsdom',
					deps: { optimizer: { client: { enabled: true, include: PREBUNDLED } } },
					maxWorkers: '50%',
					testTimeout: 60_000,
				},
			},
			{
				extends: true,
				test: {
					name: 'built',
					include: ['tests/**/*.test.ts'],
					globalSetup: 'tests/support/prepare-run.ts',
					setupFiles: 'tests/support/prepare-worker.ts',
					maxWorkers: 2,
					sequence: { groupOrder: 1 },
					testTimeout: 300_000,
					hookTimeout: 300_000,
					expect: { poll: { timeout: 15_000 } },
				},
			},
		],
	},
});
