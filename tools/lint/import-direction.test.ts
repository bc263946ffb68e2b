import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();
const broken = async (filePath, code) =>
	(await eslint.lintText(code, { filePath }))[0].messages.map(({ ruleId }) => ruleId);

it.each([
	['core/builder/army/a.ts', "import '../../web-components/shared/bus.ts';"],
	['core/builder/army/a.ts', "export * from '../../presets/index.ts';"],
	['core/a.ts', "import 'node:fs';"],
	['core/a.ts', "export { html } from 'lit';"],
	['web-components/builder/army/a.ts', "await import('@wordpress/element');"],
	['admin/a.tsx', "import '../web-components/army/army.ts';"],
	['cli/a.ts', "import '../admin/index.tsx';"],
])('%s may not say %s', async (path, code) => {
	expect(await broken(path, code)).toEqual(['project/import-direction']);
});

it.each(['document.title', 'globalThis.indexedDB', 'localStorage.length', 'process.argv'])(
	'core/ may not read %s',
	async (global) => {
		expect(await broken('core/a.ts', `export default ${global};`)).toContain(
			'no-restricted-globals',
		);
	},
);

it.each([
	[
		'core/builder/army/a.ts',
		"import '../i18n.ts'; import 'fuse.js'; export default new TextDecoder();",
	],
	['blocks/builder/a.ts', "import '../../web-components/a.ts'; import '@wordpress/blocks';"],
])('%s may say %s', async (path, code) => {
	expect(await broken(path, code)).toEqual([]);
});
