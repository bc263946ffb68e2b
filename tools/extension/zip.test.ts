import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { freshExtensionZip } from './zip.ts';

it('zips an extension that has its notices, and no host of its own', async () => {
	const path = await freshExtensionZip();
	const files = unzipSync(readFileSync(path));
	const text = (name) => strFromU8(files[name]);
	const manifest = JSON.parse(text('manifest.json'));
	const named = [
		manifest.background.service_worker,
		manifest.action.default_popup,
		manifest.options_ui.page,
		...Object.values(manifest.icons),
	];
	expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, 'LICENSE']));
	expect(manifest.permissions).toEqual(['scripting', 'storage']);
	expect([manifest.host_permissions, manifest.content_scripts]).toEqual([undefined, undefined]);
	for (const name of ['csv-parse', 'idb-keyval', 'lit-html']) {
		expect(text('THIRD-PARTY-NOTICES.txt')).toMatch(new RegExp(`^${name} \\d`, 'm'));
	}
	expect(text('content.js')).not.toMatch(/indexedDB|fetch\(/);
	expect(readFileSync(path.replace(/zip$/, 'pot'), 'utf8')).toContain('msgid "Average EV"');
});
