import { statSync } from 'node:fs';
import { freshExtensionZip } from './extension/zip.ts';
import { freshSourceZip, freshZip } from './package/zip.ts';
import { runTool } from './problem.ts';

await runTool(async () => {
	for (const write of [freshZip, freshSourceZip, freshExtensionZip]) {
		const path = await write();
		console.log(`Wrote ${path} (${Math.round(statSync(path).size / 1000)} kB).`);
	}
});
