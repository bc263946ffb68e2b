import { cpSync, globSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

export const PLUGIN_SLUG = 'kingdom-builder';

const SHIPPED = [
	'{plugin.php,uninstall.php,block.json,readme.txt,LICENSE}',
	'{php,build}/**',
	'demo/*.{csv,svg}',
	'languages/*.{mo,pot}',
	'blocks/*/block.json',
	'core/{shared/limits,settings/settings.schema}.json',
	'presets/{,examples/}*.json',
];

/** The plugin directory asks for the source of minified scripts, and for what compiles it. */
const SOURCES = [
	'{admin,blocks,core,presets,web-components}/**',
	'demo/{install,looks,starters}.ts',
	'tools/{paths,php-literal,problem,write-file}.ts',
	// Webpack names some loaders by path, so all go but those that only start a build.
	'tools/build/!(build|demo-art|stamp).ts',
	'{package.json,tsconfig.json,webpack.config.js}',
];

/** What the plugin needs to run, as paths from the root of the checkout. */
export const pluginFiles = (): string[] => find(SHIPPED);

export const sourceFiles = (): string[] => find(SOURCES);

function find(patterns: string[]): string[] {
	return globSync(patterns, { cwd: ROOT })
		.map((path) => path.replaceAll('\\', '/'))
		.filter((path) => !/\.test\.|\/testing\b/.test(path))
		.filter((path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile())
		.sort();
}

/** A copy and not a link, so that deleting the plugin in WordPress cannot reach the checkout. */
export function copyPlugin(siteDir: string): void {
	const target = join(siteDir, 'wp-content/plugins', PLUGIN_SLUG);
	rmSync(target, { recursive: true, force: true });
	for (const path of pluginFiles()) cpSync(join(ROOT, path), join(target, path));
}
