import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Compiler } from 'webpack';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { extractMessages, type Message, messagesAsPhp } from './strings.ts';

/** A webpack plugin that writes `strings/ENTRY.php` from the source files in each entry's layer. */
export function emitStrings(compiler: Compiler): void {
	const { sources, WebpackError } = compiler.webpack;
	compiler.hooks.thisCompilation.tap('emitStrings', (compilation) => {
		const found: Record<string, Message[]> = {};
		const messagesIn = (file: string) =>
			(found[file] ??= extractMessages(relative(ROOT, file), readFileSync(file, 'utf8')));

		compilation.hooks.finishModules.tap('emitStrings', (modules) => {
			try {
				for (const entry of compilation.entries.keys()) {
					const messages = [...modules]
						.flatMap((module) => (module.layer === entry && module.nameForCondition()) || [])
						.filter((file) => /\.tsx?$/.test(file))
						.flatMap(messagesIn);
					const php = new sources.RawSource(messagesAsPhp(messages));
					compilation.emitAsset(`strings/${entry}.php`, php);
				}
			} catch (error) {
				if (!(error instanceof Problem)) throw error;
				compilation.errors.push(new WebpackError(error.message));
			}
		});
	});
}
