import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { build } from '../build/build.ts';
import { bundledPackages } from '../build/bundled-packages.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { writeWhole } from '../write-file.ts';
import { PLUGIN_SLUG, pluginFiles, sourceFiles } from './files.ts';
import { SIZE_LIMITS } from './limits.ts';
import { notices } from './notices.ts';
import { sourcePatch } from './source-patch.ts';

/** Builds the plugin, writes dist/kingdom-builder.zip and returns its path. */
export async function freshZip(): Promise<string> {
	await build();
	const sources = sourceFiles();
	const isCode = (path: string) => /\.(tsx?|css)$/.test(path);
	const paths = [...pluginFiles(), ...sources.filter((path) => !isCode(path))];
	const files = {
		...Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path))])),
		'source.patch': strToU8(sourcePatch(sources.filter(isCode))),
		'GPL-3.0.txt': readFileSync(join(import.meta.dirname, 'GPL-3.0.txt')),
		'THIRD-PARTY-NOTICES.txt': strToU8(notices(bundledPackages())),
	};
	const path = join(ROOT, 'dist', `${PLUGIN_SLUG}.zip`);
	try {
		writeWhole(path, pack(files));
	} catch (error) {
		// An older zip must not pass for this one.
		rmSync(path, { force: true });
		throw error;
	}
	return path;
}

/** Node's zlib packs 3% tighter than fflate's own. */
class ZlibEntry extends ZipPassThrough {
	override compression = 8;
	override mtime = new Date(2020, 0, 1);

	protected override process(whole: Uint8Array): void {
		this.ondata(null, deflateRawSync(whole, { level: 9 }), true);
	}
}

/** Zips `files` under the plugin's folder. The same files always give the same bytes. */
export function pack(files: Record<string, Uint8Array>): Uint8Array {
	const parts: Uint8Array[] = [];
	const archive = new Zip((error, part) => {
		if (error) throw error;
		parts.push(part);
	});
	for (const [path, bytes] of Object.entries(files)) {
		const entry = new ZlibEntry(`${PLUGIN_SLUG}/${path}`);
		archive.add(entry);
		entry.push(bytes, true);
	}
	archive.end();
	const zip = Buffer.concat(parts);
	if (zip.length < SIZE_LIMITS.zip) return zip;
	const largest = Object.entries(files)
		.sort(([, a], [, b]) => b.length - a.length)
		.slice(0, 5)
		.map(([path, bytes]) => `\n  ${path}: ${bytes.length} bytes`);
	throw new Problem(
		`The zip would be ${zip.length} bytes, and must stay under ${SIZE_LIMITS.zip / 1e6} MB. Its largest files:${largest.join('')}`,
	);
}
