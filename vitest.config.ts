import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './tools/test/slowest-first.ts';

export default defineConfig({
	test: {
		sequence: { sequencer: SlowestFirst },
		projects: [
			{
				test: {
					name: 'unit',
					include: [
						'{admin,bench,blocks,cli,core,demo,extension,presets,tools}/**/*.test.{ts,tsx}',
					],
					maxWorkers: '100%',
					// A bound on hangs, not on speed.
					testTimeout: 60_000,
				},
			},
			{
				test: {
					name: 'wordpress',
					include: ['tests/**/*.test.ts'],
					// Each file boots a WordPress, and most a browser too.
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
