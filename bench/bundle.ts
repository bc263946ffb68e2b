import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** A module of this folder as a classic script, whose exports become the global `name`. */
export function bundle(path: string, name: string): string {
	return buildSync({
		entryPoints: [join(import.meta.dirname, path)],
		bundle: true,
		minify: true,
		write: false,
		globalName: name,
		footer: { js: `globalThis.${name} = ${name};` },
		logLevel: 'error',
	}).outputFiles[0].text;
}
