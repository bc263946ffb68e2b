import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { build } from '../build/build.ts';
import { bundledPackages } from '../build/bundled-packages.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { writeWhole } from '../write-file.ts';
import { PLUGIN_SLUG, pluginFiles, sourceFiles } from './files.ts';
import { SIZE_LIMITS } from './limits.ts';
import { notices } from './notices.ts';

/** Builds the plugin, writes the zip that an owner uploads and returns its path. */
export const freshZip = (): Promise<string> => writeZip(PLUGIN_SLUG, [], SIZE_LIMITS.zip);

/** The same with the scripts' source, for the plugin directory. Sites download it, so it may be larger. */
export const freshSourceZip = (): Promise<string> =>
	writeZip(`${PLUGIN_SLUG}-with-source`, sourceFiles(), SIZE_LIMITS.sourceZip);

async function writeZip(name: string, extras: string[], limit: number): Promise<string> {
	await build();
	const paths = [...pluginFiles(), ...extras];
	const files = {
		...Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path))])),
		'GPL-3.0.txt': readFileSync(join(import.meta.dirname, 'GPL-3.0.txt')),
		'THIRD-PARTY-NOTICES.txt': strToU8(notices(bundledPackages())),
	};
	const path = join(ROOT, 'dist', `${name}.zip`);
	try {
		writeWhole(path, pack(files, limit));
	} catch (error) {
		// An older zip must not pass for this one.
		rmSync(path, { force: true });
		throw error;
	}
	return path;
}

/** Zips `files` under the plugin's folder. The same files always give the same bytes. */
export function pack(files: Record<string, Uint8Array>, limit = SIZE_LIMITS.zip): Uint8Array {
	const inFolder = Object.entries(files).map(([path, bytes]) => [`${PLUGIN_SLUG}/${path}`, bytes]);
	const zip = zipSync(Object.fromEntries(inFolder), { level: 9, mtime: new Date(2020, 0, 1) });
	if (zip.length < limit) return zip;
	const largest = Object.entries(files)
		.sort(([, a], [, b]) => b.length - a.length)
		.slice(0, 5)
		.map(([path, bytes]) => `\n  ${path}: ${bytes.length} bytes`);
	throw new Problem(
		`The zip would be ${zip.length} bytes, and must stay under ${limit / 1e6} MB. Its largest files:${largest.join('')}`,
	);
}
