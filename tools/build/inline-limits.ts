import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoaderContext } from 'webpack';
import { ROOT } from '../paths.ts';

const FILE = join(ROOT, 'core/shared/limits.json');

/** A webpack loader that writes each `LIMITS.name` as its number, so that few bundles hold them all. */
export default function inlineLimits(this: LoaderContext<object>, code: string): string {
	if (!code.includes('LIMITS.')) return code;
	this.addDependency(FILE);
	const limits = JSON.parse(readFileSync(FILE, 'utf8'));
	return code.replace(/(?<![\w.])LIMITS\.(\w+)/g, (whole, name: string) =>
		typeof limits[name] === 'number' ? `(${limits[name]})` : whole,
	);
}
