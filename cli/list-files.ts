import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { resolvePath, STANDARD_INPUT } from './files.ts';

/** What operating systems and editors leave in a folder. */
const LITTER = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$)|~$/i;

/**
 * The files that the paths stand for, each once. Those of a folder come in the order of their
 * names, which no locale changes, and never include the `others`.
 */
export async function listFiles(paths: string[], others: string[]): Promise<string[]> {
	const skipped = new Set(others.map(resolvePath));
	const files = new Map<string, string>();
	const visit = async (path: string, mayBeFolder: boolean): Promise<void> => {
		const whole = resolvePath(path);
		// What is no folder is read as a file, which says what is wrong with it.
		const inside = mayBeFolder && (await readdir(whole, { withFileTypes: true }).catch(() => null));
		if (!inside) return void files.set(whole, files.get(whole) ?? path);
		for (const entry of inside.sort((a, b) => (a.name < b.name ? -1 : 1))) {
			const own = join(path, entry.name);
			if (LITTER.test(entry.name) || skipped.has(resolvePath(own))) continue;
			await visit(own, entry.isDirectory());
		}
	};
	for (const path of paths) await visit(path, path !== STANDARD_INPUT);
	return [...files.values()];
}
