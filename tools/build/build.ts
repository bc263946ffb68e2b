import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { build as esbuild } from 'esbuild';
import { buildContent } from '../content/build.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { compileTranslations } from '../translations/compile.ts';
import { writeWhole } from '../write-file.ts';
import { packDemoArt } from './demo-art.ts';
import { STYLESHEETS } from './entries.ts';
import { packLooks } from './looks.ts';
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

	await esbuild({
		entryPoints: STYLESHEETS,
		outdir: join(ROOT, 'build'),
		bundle: true,
		minify: true,
	});
	listFiles();
	buildContent();
	packDemoArt();
	packLooks();
	compileTranslations(join(ROOT, 'languages'));
}

/** For php/Build.php, which tells the owner of any that an upload has lost. */
function listFiles(): void {
	const files = globSync('**/*.{js,css,php}', { cwd: join(ROOT, 'build') });
	const paths = files.map((path) => path.replaceAll('\\', '/')).sort();
	writeWhole(join(ROOT, 'build/files.json'), JSON.stringify(paths));
}
