import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import manifest from '../../extension/manifest.json' with { type: 'json' };
import project from '../../package.json' with { type: 'json' };
import { ROOT } from '../paths.ts';
import { icon } from './icon.ts';
import { localeFiles } from './locales.ts';

const SCRIPTS = ['worker', 'content', 'options', 'menu'];
const PAGES = ['options', 'menu'];

const SHARED = {
	absWorkingDir: ROOT,
	outdir: 'dist',
	bundle: true,
	minify: true,
	write: false,
	metafile: true,
	legalComments: 'none',
	target: `chrome${manifest.minimum_chrome_version}`,
} satisfies BuildOptions;

/** The extension's files by name, and the paths of the sources that went into its scripts. */
export async function buildExtension(languages = join(ROOT, 'extension/languages')) {
	const layer = await build({ ...SHARED, entryPoints: ['extension/content/layer.css'] });
	const { outputFiles, metafile } = await build({
		...SHARED,
		entryPoints: [
			...SCRIPTS.map((name) => ({ in: `extension/${name}/index.ts`, out: name })),
			...PAGES.map((name) => ({ in: `extension/${name}/${name}.css`, out: name })),
		],
		define: { LAYER_CSS: JSON.stringify(layer.outputFiles[0].text) },
	});
	const files: Record<string, string | Uint8Array> = {
		'manifest.json': JSON.stringify({ ...manifest, version: project.version }, null, '\t'),
		...localeFiles(languages),
	};
	for (const { path, contents } of outputFiles) files[basename(path)] = contents;
	for (const name of PAGES)
		files[`${name}.html`] = readFileSync(join(ROOT, `extension/${name}/${name}.html`));
	for (const [size, name] of Object.entries(manifest.icons)) files[name] = icon(Number(size));
	const sources = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
	return { files, sources: [...new Set(sources)].sort() };
}
