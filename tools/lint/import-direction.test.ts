import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();
const faults = async (filePath, code) => (await eslint.lintText(code, { filePath }))[0].messages;

it.each([
	['core/cards/a.ts', "import '../../web-components/shared/bus.ts';", 'from web-components/'],
	['core/cards/a.ts', "export * from '../../presets/index.ts';", 'from presets/'],
	['core/cards/a.ts', "import '../../php/answers.schema.json';", 'from php/'],
	['core/a.ts', "import 'node:fs';", 'this package'],
	['core/a.ts', "export { html } from 'lit';", 'this package'],
	['web-components/builder/a.ts', "await import('@wordpress/element');", 'this package'],
	['admin/a.tsx', "import '../web-components/builder/army/army.ts';", 'from web-components/'],
	['cli/a.ts', "import '../admin/index.tsx';", 'from admin/'],
	['core/spellbook/a.ts', "import '../builder/army/army.ts';", 'The spellbook may not'],
	['blocks/army/a.ts', "import '../../core/reference/place.ts';", 'The builder may not'],
	['extension/a.ts', "import '../core/spellbook/day.ts';", 'The HUD may not'],
	['core/intake/a.ts', "import '../reference/dice/roll.ts';", 'Shared code may not'],
	['blocks/shared/a.ts', "export type A = import('../army/a.ts').A;", 'Shared code may not'],
	['admin/shared/a.ts', "import '../../core/builder/army/army.ts';", 'Shared code may not'],
	['admin/rules/a.ts', "import '../fields/tab.tsx';", 'from a tab'],
	['admin/shared/a.ts', "import '../fields/fields.css';", 'from a tab'],
	['core/shared/limits.ts', "export type { A } from './derived-name.ts';", 'circle'],
	['core/cards/fold.ts', "await import('../intake/index.ts');", 'circle'],
])('%s may not say %s', async (path, code, reason) => {
	expect(await faults(path, code)).toMatchObject([
		{ ruleId: 'project/import-direction', message: expect.stringContaining(reason) },
	]);
});

it.each([
	['core/a.ts', 'document.title'],
	['core/a.ts', 'globalThis.indexedDB'],
	['core/a.ts', 'localStorage.length'],
	['core/a.ts', 'process.argv'],
	['extension/core/a.ts', 'document.title'],
])('%s may not read %s', async (path, global) => {
	const found = await faults(path, `export default ${global};`);
	expect(found.map(({ ruleId }) => ruleId)).toContain('no-restricted-globals');
});

it.each([
	['core/builder/a.ts', "import '../shared/i18n.ts'; import 'fuse.js'; export default URL;"],
	['blocks/army/a.ts', "import '../../web-components/builder/a.ts'; import '@wordpress/blocks';"],
	['admin/screen/a.ts', "import '../rules/tab.tsx'; import '../../core/spellbook/day.ts';"],
])('%s may say %s', async (path, code) => {
	expect(await faults(path, code)).toEqual([]);
});
