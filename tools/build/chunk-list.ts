import type { Compiler } from 'webpack';
import { VISITOR_ENTRIES } from './entries.ts';

/** A webpack plugin that writes `chunks.json`: all that each visitors' script may ask for later. */
export function emitChunkList(compiler: Compiler): void {
	const { sources, Compilation } = compiler.webpack;
	compiler.hooks.thisCompilation.tap('emitChunkList', (compilation) => {
		// Late, when the names have their final hashes.
		const when = { name: 'emitChunkList', stage: Compilation.PROCESS_ASSETS_STAGE_REPORT };
		compilation.hooks.processAssets.tap(when, () => {
			const lists = Object.keys(VISITOR_ENTRIES).map((entry) => {
				const first = compilation.entrypoints.get(entry)!.getEntrypointChunk();
				const files = [...first.getAllReferencedChunks()].flatMap((chunk) => [
					...(chunk === first ? [] : chunk.files),
					...chunk.auxiliaryFiles,
				]);
				return [entry, [...new Set(files)].sort()];
			});
			const json = JSON.stringify(Object.fromEntries(lists));
			compilation.emitAsset('chunks.json', new sources.RawSource(json));
		});
	});
}
