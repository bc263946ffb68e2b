import { join } from 'node:path';
import wordpress from '@wordpress/scripts/config/webpack.config.js';
import webpack from 'webpack';
import { recordPackages } from './tools/build/bundled-packages.ts';
import { emitChunkList } from './tools/build/chunk-list.ts';
import { emitStrings } from './tools/build/emit-strings.ts';
import { OWNER_ENTRIES, VISITOR_ENTRIES, WORKER_ENTRY } from './tools/build/entries.ts';
import { CACHE } from './tools/paths.ts';

/** These look for blocks under src/. */
const BLOCK_DISCOVERY = ['CopyPlugin', 'PhpFilePathsPlugin'];

const Terser = wordpress.optimization.minimizer[0].constructor;

/** Each is one chunk, which all entries share. An entry must reach it through an `import()`. */
const LIBRARIES = {
	marked: /node_modules[\\/]marked[\\/]/,
	fuse: /node_modules[\\/]fuse\.js[\\/]/,
};

/**
 * A layer gives an entry its own copy of each module, without the exports that only others use.
 * So a page pays for no other product, and two products on one page cannot mix their modules up.
 */
const inLayers = (entries, options) =>
	Object.entries(entries).map(([name, files]) => [
		name,
		{ import: files, layer: name, ...options },
	]);

export default {
	...wordpress,
	entry: Object.fromEntries([
		// The page says where their chunks are: see blocks/shared/view/start.ts.
		...inLayers({ ...VISITOR_ENTRIES, ...WORKER_ENTRY }, { publicPath: '' }),
		...inLayers(OWNER_ENTRIES),
	]),
	output: {
		...wordpress.output,
		chunkLoadingGlobal: 'kingdomBuilderChunks',
		// The hash is in the name, as caches and optimizing plugins drop query strings.
		chunkFilename: ({ chunk }) => `chunks/${chunk.name ?? chunk.runtime}.[contenthash:10].js`,
		clean: true,
	},
	module: {
		rules: [
			// Only types and JSX are compiled away. Every browser that WordPress supports runs the rest.
			{ test: /\.tsx?$/, loader: 'esbuild-loader', options: { target: 'esnext' } },
			{
				enforce: 'pre',
				test: /\.ts$/,
				include: join(import.meta.dirname, 'web-components'),
				loader: join(import.meta.dirname, 'tools/build/minify-literals.ts'),
			},
			{
				enforce: 'pre',
				test: /\.ts$/,
				include: ['core', 'web-components'].map((folder) => join(import.meta.dirname, folder)),
				use: ['hide-privates', 'inline-limits'].map((name) =>
					join(import.meta.dirname, `tools/build/${name}.ts`),
				),
			},
			{ test: Object.values(LIBRARIES), layer: 'library' },
			...wordpress.module.rules.filter(({ test }) => !test.test('.ts')),
		],
	},
	optimization: {
		// Terser. Webpack's own mixes up variables as it inlines, and esbuild's output is 7% larger.
		// WordPress's settings keep translators' comments, which are read from the source here.
		minimizer: [
			new Terser({
				terserOptions: {
					ecma: 2020,
					compress: { passes: 2, sequences: false, hoist_funs: true },
					format: { comments: false },
				},
				extractComments: false,
			}),
		],
		chunkIds: 'total-size',
		mangleExports: 'size',
		moduleIds: 'size',
		splitChunks: {
			cacheGroups: {
				defaultVendors: false,
				...Object.fromEntries(
					Object.entries(LIBRARIES).map(([name, test]) => [name, { name, test, enforce: true }]),
				),
			},
		},
	},
	cache: {
		type: 'filesystem',
		cacheDirectory: join(CACHE, 'webpack'),
		buildDependencies: { config: [import.meta.filename] },
	},
	performance: false,
	stats: 'errors-warnings',
	plugins: [
		...wordpress.plugins.filter((plugin) => !BLOCK_DISCOVERY.includes(plugin.constructor.name)),
		// Chromium then compiles the builder's functions as they download, and not each at its first call.
		new webpack.BannerPlugin({
			banner: '//# allFunctionsCalledOnLoad',
			raw: true,
			test: /^view\.js$/,
			stage: webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING,
		}),
		emitStrings,
		emitChunkList,
		recordPackages,
	],
};
