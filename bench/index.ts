import { spawnSync } from 'node:child_process';
import { cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { Problem, runTool } from '../tools/problem.ts';
import { readCommand } from './command.ts';
import { GROUPS } from './groups.ts';
import { notRun, type Row } from './row.ts';
import { Stage } from './stage.ts';
import { toTable } from './table.ts';

// Only the result goes to stdout, so that `--json` can be piped.
await runTool(async () => {
	const { options, groups, json, build } = readCommand(process.argv.slice(2), Object.keys(GROUPS));
	if (build) {
		const script = join(ROOT, 'tools/build.ts');
		const { status } = spawnSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });
		if (status !== 0) throw new Problem('There is nothing to measure until the build succeeds.');
	}
	const memory = Math.round(totalmem() / 2 ** 30);
	console.error(
		`${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.versions.node}`,
	);

	const stage = new Stage(options);
	const rows: Row[] = [];
	try {
		for (const name of groups) {
			const start = performance.now();
			try {
				rows.push(...(await GROUPS[name](stage)));
			} catch (error) {
				// Minutes of other rows are worth keeping.
				console.error(error);
				rows.push(notRun(name, stage.largest, 'it failed, as reported above'));
				process.exitCode = 1;
			}
			await stage.closeVisits();
			const seconds = Math.round((performance.now() - start) / 1000);
			console.error(`${name}: ${seconds} s, load average ${loadavg()[0].toFixed(1)}`);
		}
	} finally {
		await stage.close();
	}
	console.log(json ? JSON.stringify({ rows }, null, '\t') : toTable(rows));
});
