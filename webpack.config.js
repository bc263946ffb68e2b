import { join } from 'node:path';
import wordpressConfigs from '@wordpress/scripts/config/webpack.config.js';
import { recordPackages } from './tools/build/bundled-packages.ts';
import { ENTRIES } from './tools/build/entries.ts';
import { emitStrings } from './tools/build/emit-strings.ts';

const [script, module] = wordpressConfigs;

/** These look for blocks under src/. Ours are named in ENTRIES. */
const BLOCK_DISCOVERY = ['CopyPlugin', 'PhpFilePathsPlugin', 'BlockJsonDependenciesPlugin'];

/** These hold one compilation's state, so each entry needs its own. */
const STATEFUL = ['DependencyExtractionWebpackPlugin'];

const MINIFY_LITERALS = {
	enforce: 'pre',
	test: /\.ts$/,
	include: join(import.meta.dirname, 'web-components'),
	loader: join(import.meta.dirname, 'tools/build/minify-literals.ts'),
};

// One compilation for each entry, so that any can be rebuilt while the others stay in place.
export default Object.entries(ENTRIES).map(([name, { source, type }]) => {
	const base = { script, module }[type];
	const ownFile = new RegExp(`^(chunks/|strings/)?${name}[.-]`);
	return {
		...base,
		name,
		entry: { [name]: source },
		output: {
			...base.output,
			uniqueName: `kingdom_builder_${name}`,
			// The hash is in the name, as caches and optimizing plugins drop query strings.
			chunkFilename: `chunks/${name}-[name].[contenthash:10].js`,
			clean: { keep: (path) => !ownFile.test(path) },
		},
		module: { ...base.module, rules: [...base.module.rules, MINIFY_LITERALS] },
		optimization: {
			...base.optimization,
			mangleExports: 'size',
			moduleIds: 'size',
			splitChunks: { cacheGroups: { defaultVendors: false } },
		},
		performance: false,
		stats: 'errors-warnings',
		plugins: [
			...base.plugins
				.filter((plugin) => !BLOCK_DISCOVERY.includes(plugin.constructor.name))
				.map((plugin) =>
					STATEFUL.includes(plugin.constructor.name) ? new plugin.constructor() : plugin,
				),
			emitStrings(name),
			recordPackages(name),
		],
	};
});
