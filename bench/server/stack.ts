import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchTransport } from '../../core/publish/index.ts';
import { startSite } from '../../tests/support/site.ts';
import { freePort, HOST, runPhp } from '../../tools/wordpress/server.ts';
import { authorize } from '../../tools/wordpress/setup.ts';
import { POOLS, startNginx, startPool } from './daemons.ts';

export type Stack = Awaited<ReturnType<typeof assemble>>;

type Stop = () => Promise<void>;

export const block = (database: string): string =>
	`<!-- wp:kingdom-builder/builder ${JSON.stringify({ database })} /-->`;

/** Lends `work` a WordPress behind nginx and two PHP pools, with nginx's cache off at first. */
export async function withStack<T>(work: (stack: Stack) => Promise<T>): Promise<T> {
	const workDir = mkdtempSync(join(tmpdir(), 'kb-stack-'));
	const stops: Stop[] = [];
	try {
		return await work(await assemble(workDir, stops));
	} finally {
		for (const stop of stops.reverse()) await stop();
		rmSync(workDir, { recursive: true, force: true, maxRetries: 5 });
	}
}

async function assemble(workDir: string, stops: Stop[]) {
	// The site's own PHP server sets things up, and takes no part in what is measured.
	const site = await startSite({ kind: 'native' });
	stops.push(site.stop);
	for (const name of POOLS) stops.push(await startPool(workDir, name));

	const port = await freePort();
	const url = `http://${HOST}:${port}`;
	let stopNginx = await startNginx({ workDir, root: site.dir, port, cache: false });
	stops.push(() => stopNginx());
	const opcache = await runPhp(
		{ url, dir: site.dir },
		`update_option( 'home', '${url}' );
		update_option( 'siteurl', '${url}' );
		echo function_exists( 'opcache_get_status' ) && opcache_get_status( false ) ? 'on' : 'off';`,
	);
	assert.equal(opcache, 'on', 'php-fpm has no opcode cache. Install the opcache extension.');
	const lines = (file: string) =>
		readFileSync(join(workDir, file), 'utf8').split('\n').filter(Boolean);

	return {
		site,
		url,
		workDir,
		/** The administrator's way in, through nginx. */
		transport: fetchTransport({
			restUrl: `${url}/index.php?rest_route=/`,
			headers: { Authorization: await authorize(site, 'admin'), Connection: 'close' },
		}),
		async turnCacheOn(): Promise<void> {
			await stopNginx();
			stopNginx = await startNginx({ workDir, root: site.dir, port, cache: true });
		},
		/** For each pool, the status and query of every request that it has answered. */
		answered: (): string[][] => POOLS.map((name) => lines(`${name}.access`)),
		/** What nginx and PHP have complained of. */
		logged: (): string[] => [
			...lines('nginx.errors'),
			...site.debugLog().split('\n').filter(Boolean),
		],
	};
}
