import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { hasNative } from '../support/site.ts';

const KEYS = ['name', 'cards', 'ours', 'peer', 'peerName', 'unit', 'target', 'met'];

// The benchmark throws where a result differs from a naive filter's. No time is judged here.
it('runs the benchmark, and prints only JSON', async () => {
	const args = ['bench/index.ts', '--quick', '--json', '--no-build'];
	const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT });
	const { rows } = JSON.parse(stdout);
	for (const row of rows) {
		expect(Object.keys(row).sort()).toEqual(KEYS.toSorted());
		if (row.ours === null) expect(row.met).toBeNull();
		else expect(row.ours).toBeTypeOf('number');
	}
	const peers = rows.map(({ peerName }) => peerName);
	expect(peers).toEqual(
		expect.arrayContaining(['ItemsJS', 'uFuzzy', 'FlexSearch', 'MiniSearch', 'Fuse']),
	);
	if (!hasNative) return;
	expect(peers).toContain('DataTables');
	for (const name of ['Scripts that hold React', 'Repeat visit', 'Full-size images', 'Elements']) {
		expect(rows.find((row) => row.name.startsWith(name))).toMatchObject({ met: true });
	}
});
