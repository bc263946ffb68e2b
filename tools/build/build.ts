import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build as esbuild } from 'esbuild';
import { buildContent } from '../content/build.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { compileTranslations } from '../translations/compile.ts';
import { packDemoArt } from './demo-art.ts';
import { ENTRIES, STYLESHEETS } from './entries.ts';
import { unlessBuilt } from './stamp.ts';

const WP_SCRIPTS = join(ROOT, 'node_modules/@wordpress/scripts/bin/wp-scripts.js');

/** Builds the named entries, or all of them, into build/. */
export async function build(names: string[] = []): Promise<void> {
	const unknown = names.find((name) => !Object.hasOwn(ENTRIES, name));
	if (unknown) {
		throw new Problem(
			`There is no entry "${unknown}". Choose from ${Object.keys(ENTRIES).join(', ')}.`,
		);
	}
	await (names.length ? compile(names) : unlessBuilt(() => compile([])));
}

async function compile(names: string[]): Promise<void> {
	const chosen = names.map((name) => `--config-name=${name}`);
	const webpack = spawn(
		process.execPath,
		[WP_SCRIPTS, 'build', '--experimental-modules', ...chosen],
		{ cwd: ROOT, stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } },
	);
	const [status] = await once(webpack, 'exit');
	if (status !== 0) throw new Problem('The build failed.');

	for (const [name, source] of Object.entries(STYLESHEETS)) {
		if (names.length && !existsSync(join(ROOT, source))) continue;
		await esbuild({
			absWorkingDir: ROOT,
			entryPoints: [source],
			outfile: `build/${name}`,
			minify: true,
		});
	}
	buildContent();
	packDemoArt();
	compileTranslations(join(ROOT, 'languages'));
}
