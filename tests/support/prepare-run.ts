import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../../tools/build/build.ts';

/** Builds the plugin, and gives the workers' sites a folder that goes when the run ends. */
export default async function ({ provide }) {
	await build();
	const folder = realpathSync(mkdtempSync(join(tmpdir(), 'kb-')));
	provide('sitesFolder', folder);
	return () => rm(folder, { recursive: true, force: true, maxRetries: 10 });
}
