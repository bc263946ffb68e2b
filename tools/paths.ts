import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const CACHE = join(ROOT, '.cache');

/** npm runs scripts in the checkout, but a path that a user types is relative to where they are. */
export function userPath(path: string): string {
	return resolve(process.env.INIT_CWD ?? '.', path);
}

/** The first of `names` that is on PATH or in one of `extraFolders`. */
export function findProgram(names: string[], extraFolders: string[] = []): string | undefined {
	const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders].filter(Boolean);
	const endings = process.platform === 'win32' ? ['.exe', '.bat'] : [''];
	return names
		.flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
		.find((path) => existsSync(path) && statSync(path).isFile());
}

/** A folder in the cache, filled once. It appears whole, so several processes may race for it. */
export function cachedFolder(name: string, fill: (folder: string) => void): string {
	const folder = join(CACHE, name);
	if (existsSync(folder)) return folder;
	mkdirSync(CACHE, { recursive: true });
	const draft = mkdtempSync(`${folder}-draft-`);
	try {
		fill(draft);
		renameSync(draft, folder);
	} catch (error) {
		rmSync(draft, { recursive: true, force: true });
		if (!existsSync(folder)) throw error;
	}
	return folder;
}
