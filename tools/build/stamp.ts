import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

const STAMP = join(ROOT, 'build/.stamp');

/** Files of every kind, so that a new kind of input cannot be missed. */
const SOURCES = [
	'{admin,blocks,core,demo,presets,tools,web-components}/**/*.*',
	'languages/*.po',
	'{*.json,webpack.config.js}',
];
const OUTPUTS = ['build/**/*.*', 'languages/*.mo', '.cache/bundled-packages.json'];

function fingerprint(patterns: string[]): string {
	const hash = createHash('sha256');
	for (const path of globSync(patterns, { cwd: ROOT }).sort()) {
		if (!path.includes('.test.')) hash.update(path).update(readFileSync(join(ROOT, path)));
	}
	return hash.digest('hex');
}

/** Does a whole build, unless neither its sources nor its results have changed since the last. */
export async function unlessBuilt(build: () => Promise<void>): Promise<void> {
	const sources = fingerprint(SOURCES);
	const stamp = (): string => sources + fingerprint(OUTPUTS);
	if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;
	rmSync(STAMP, { force: true });
	await build();
	writeFileSync(STAMP, stamp());
}
