import { dirname, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';
import { ROOT } from '../paths.ts';

/** What each folder may import besides itself: other folders or files, and packages. */
const ALLOWED: Record<string, { folders: string[]; packages?: RegExp }> = {
	core: {
		folders: ['core/settings/settings.schema.json'],
		packages: /^(@cfworker\/json-schema|csv-parse|fflate|fuse\.js|numfmt|saxen)(\/|$)/,
	},
	presets: { folders: ['core'] },
	demo: { folders: ['core', 'presets'] },
	'web-components': { folders: ['core'], packages: /^(lit|idb-keyval|marked|uqr)(\/|$)/ },
	blocks: {
		folders: ['web-components', 'admin/shared', 'core', 'presets', 'block.json'],
		packages: /^(@wordpress\/|react$)/,
	},
	admin: { folders: ['core', 'presets', 'demo'], packages: /^(@wordpress\/|react$)/ },
	cli: { folders: ['core', 'presets', 'package.json'], packages: /^node:/ },
	extension: {
		folders: ['web-components', 'core', 'presets'],
		packages: /^(lit|idb-keyval)(\/|$)/,
	},
};

const fromRoot = (path: string) => relative(ROOT, path).replaceAll(sep, '/');

export const importDirection: Rule.RuleModule = {
	meta: { type: 'problem', schema: [] },
	create(context) {
		const [home] = fromRoot(context.filename).split('/');
		if (!(home in ALLOWED)) return {};
		const { folders, packages } = ALLOWED[home];

		function isAllowed(source: string): boolean {
			if (!source.startsWith('.')) return packages?.test(source) ?? false;
			const target = fromRoot(resolve(dirname(context.filename), source));
			return [home, ...folders].some((folder) => `${target}/`.startsWith(`${folder}/`));
		}

		return {
			':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
				node: Rule.Node & { value: string },
			) {
				if (isAllowed(node.value)) return;
				const message = `${home}/ may not import ${node.value}. See tools/lint/import-direction.ts.`;
				context.report({ node, message });
			},
		};
	},
};
