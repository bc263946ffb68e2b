import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';
import ts from 'typescript';
import { ROOT } from '../paths.ts';
import { fileFault, isInLayout, packageFault } from './layout.ts';

const beside = (file: string, source: string) => posix.join(posix.dirname(file), source);

const known = new Map<string, string[]>();

/** The project's files that one imports, be it for a type alone or on demand. */
function importsOf(file: string): string[] {
	if (!known.has(file)) {
		const path = resolve(ROOT, file);
		const text = /\.tsx?$/.test(file) && existsSync(path) ? readFileSync(path, 'utf8') : '';
		const sources = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
		known.set(
			file,
			sources.filter((source) => source.startsWith('.')).map((source) => beside(file, source)),
		);
	}
	return known.get(file)!;
}

function circleFault(file: string, target: string): string | undefined {
	// A map's iterator also visits what is added meanwhile, so this finds the shortest way back.
	const ways = new Map([[target, target]]);
	for (const [at, way] of ways) {
		if (at === file) return `This import closes a circle: ${way}`;
		for (const next of importsOf(at)) if (!ways.has(next)) ways.set(next, `${way} → ${next}`);
	}
	return undefined;
}

export const importDirection: Rule.RuleModule = {
	meta: { type: 'problem', schema: [] },
	create(context) {
		const file = relative(ROOT, context.filename).replaceAll(sep, '/');
		// An editor lints again without restarting.
		known.delete(file);

		function faultOf(source: string): string | undefined {
			if (!source.startsWith('.')) return isInLayout(file) ? packageFault(file, source) : undefined;
			const target = beside(file, source);
			return (isInLayout(file) && fileFault(file, target)) || circleFault(file, target);
		}

		return {
			':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source, TSImportType > Literal'(
				node: Rule.Node & { value: string },
			) {
				const fault = faultOf(node.value);
				if (fault) context.report({ node, message: `${fault}. See tools/lint/layout.ts.` });
			},
		};
	},
};
