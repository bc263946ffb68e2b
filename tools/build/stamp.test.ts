import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ROOT } from '../paths.ts';

const SCHEMA = 'core/settings/settings.schema.json';

it('builds again after an edit to the schema alone, and not before', async () => {
	const checkout = mkdtempSync(join(tmpdir(), 'kb-stamp-'));
	onTestFinished(() => rmSync(checkout, { recursive: true }));
	for (const path of [SCHEMA, 'tools/paths.ts', 'tools/build/stamp.ts']) {
		cpSync(join(ROOT, path), join(checkout, path));
	}
	const { unlessBuilt } = await import(join(checkout, 'tools/build/stamp.ts'));
	const build = vi.fn(() => mkdirSync(join(checkout, 'build'), { recursive: true }));

	await unlessBuilt(build);
	await unlessBuilt(build);
	expect(build).toHaveBeenCalledTimes(1);
	appendFileSync(join(checkout, SCHEMA), '\n');
	await unlessBuilt(build);
	expect(build).toHaveBeenCalledTimes(2);
});
