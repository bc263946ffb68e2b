import { statSync } from 'node:fs';
import { freshZip } from './package/zip.ts';
import { runTool } from './problem.ts';

await runTool(async () => {
	const path = await freshZip();
	console.log(`Wrote ${path} (${Math.round(statSync(path).size / 1000)} kB).`);
});
