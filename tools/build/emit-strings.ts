import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Compiler } from 'webpack';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { extractMessages, messagesAsPhp } from './strings.ts';

/** A webpack plugin that writes `strings/ENTRY.php` from every source file the entry can load. */
export function emitStrings(entry: string) {
	return (compiler: Compiler): void => {
		const { sources, WebpackError } = compiler.webpack;
		compiler.hooks.thisCompilation.tap('emitStrings', (compilation) => {
			compilation.hooks.finishModules.tap('emitStrings', (modules) => {
				const files = [...modules]
					.flatMap((module) => module.nameForCondition() ?? [])
					.filter((file) => /\.tsx?$/.test(file))
					.map((file) => ({ file, path: relative(ROOT, file) }))
					.filter(({ path }) => !path.includes('node_modules'));
				try {
					const messages = files.flatMap(({ file, path }) =>
						extractMessages(path, readFileSync(file, 'utf8')),
					);
					const php = new sources.RawSource(messagesAsPhp(messages));
					compilation.emitAsset(`strings/${entry}.php`, php);
				} catch (error) {
					if (!(error instanceof Problem)) throw error;
					compilation.errors.push(new WebpackError(error.message));
				}
			});
		});
	};
}
