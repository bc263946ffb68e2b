import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compiler, Module } from 'webpack';
import { CACHE } from '../paths.ts';
import { writeWhole } from '../write-file.ts';

const RECORD = join(CACHE, 'bundled-packages.json');

/** The folder of the npm package that `file` is in, if it is in one. */
export function packageFolder(file: string): string | undefined {
	return /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
}

/** A webpack plugin that records which packages have code in the output. */
export function recordPackages(compiler: Compiler): void {
	compiler.hooks.afterEmit.tap('recordPackages', ({ chunks, chunkGraph }) => {
		const folders = [...chunks]
			.flatMap((chunk) => chunkGraph.getChunkModules(chunk))
			// Webpack merges modules where it can.
			.flatMap((module: Module & { modules?: Module[] }) => module.modules ?? module)
			.flatMap((module) => packageFolder(module.nameForCondition() ?? '') ?? []);
		writeWhole(RECORD, JSON.stringify([...new Set(folders)]));
	});
}

/** The folders of the packages in the last build. */
export const bundledPackages = (): string[] => JSON.parse(readFileSync(RECORD, 'utf8'));
