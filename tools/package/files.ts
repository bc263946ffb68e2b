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
	'presets/*.json',
];

/** What the installed plugin holds, as paths from the root of the checkout. */
export function pluginFiles(): string[] {
	return globSync(SHIPPED, { cwd: ROOT })
		.map((path) => path.replaceAll('\\', '/'))
		.filter((path) => !/\.tsx?$/.test(path))
		.filter((path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile())
		.sort();
}

/** A copy and not a link, so that deleting the plugin in WordPress cannot reach the checkout. */
export function copyPlugin(siteDir: string): void {
	const target = join(siteDir, 'wp-content/plugins', PLUGIN_SLUG);
	rmSync(target, { recursive: true, force: true });
	for (const path of pluginFiles()) cpSync(join(ROOT, path), join(target, path));
}
