import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

/**
 * A patch that creates these files, which must end in a line break. Zipped one by one they would
 * take half as much again, and the plugin directory allows no archive within the zip.
 */
export function sourcePatch(paths: string[]): string {
	return paths
		.map((path) => {
			const lines = readFileSync(join(ROOT, path), 'utf8').split('\n').slice(0, -1);
			const added = lines.map((line) => `+${line}\n`).join('');
			return `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n${added}`;
		})
		.join('');
}
