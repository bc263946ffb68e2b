import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { BROWSER_FLAGS, findBrowser } from './tools/browser.ts';

export default {
	files: 'web-components/**/*.test.ts',
	hostname: '127.0.0.1',
	nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
	// One page at a time: pages share their storage, and only the front one has focus.
	concurrency: 1,
	browserStartTimeout: 120_000,
	testsStartTimeout: 120_000,
	testsFinishTimeout: 300_000,
	testFramework: { config: { timeout: 20_000 } },
	browsers: [
		chromeLauncher({ launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS } }),
	],
	plugins: [esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' })],
};
