import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compiler, Module } from 'webpack';
import { CACHE } from '../paths.ts';
import { writeWhole } from '../write-file.ts';
import { ENTRIES } from './entries.ts';

const recordOf = (entry: string) => join(CACHE, 'bundled', `${entry}.json`);

/** The folder of the npm package that `file` is in, if it is in one. */
export function packageFolder(file: string): string | undefined {
	return /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
}

/** A webpack plugin that records which packages have code in the entry's output. */
export function recordPackages(entry: string) {
	return (compiler: Compiler): void => {
		compiler.hooks.afterEmit.tap('recordPackages', ({ chunks, chunkGraph }) => {
			const folders = [...chunks]
				.flatMap((chunk) => chunkGraph.getChunkModules(chunk))
				// Webpack merges modules where it can.
				.flatMap((module: Module & { modules?: Module[] }) => module.modules ?? module)
				.flatMap((module) => packageFolder(module.nameForCondition() ?? '') ?? []);
			writeWhole(recordOf(entry), JSON.stringify([...new Set(folders)]));
		});
	};
}

/** The folders of the packages in the last build. */
export function bundledPackages(): string[] {
	const read = (entry: string): string[] => JSON.parse(readFileSync(recordOf(entry), 'utf8'));
	return [...new Set(Object.keys(ENTRIES).flatMap(read))];
}
