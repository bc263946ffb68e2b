import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build as esbuild } from 'esbuild';
import { buildContent } from '../content/build.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { compileTranslations } from '../translations/compile.ts';
import { packDemoArt } from './demo-art.ts';
import { STYLESHEETS } from './entries.ts';
import { unlessBuilt } from './stamp.ts';

const WP_SCRIPTS = join(ROOT, 'node_modules/@wordpress/scripts/bin/wp-scripts.js');

/** Brings build/ up to date. */
export const build = (): Promise<void> => unlessBuilt(compile);

async function compile(): Promise<void> {
	const webpack = spawn(process.execPath, [WP_SCRIPTS, 'build'], {
		cwd: ROOT,
		stdio: 'inherit',
		env: { ...process.env, NODE_ENV: 'production' },
	});
	const [status] = await once(webpack, 'exit');
	if (status !== 0) throw new Problem('The build failed.');

	await esbuild({ entryPoints: STYLESHEETS, outdir: join(ROOT, 'build'), minify: true });
	buildContent();
	packDemoArt();
	compileTranslations(join(ROOT, 'languages'));
}
