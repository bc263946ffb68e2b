import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { freePort, runPhp } from '../../tools/wordpress/server.ts';
import { authorize, restUrl } from '../../tools/wordpress/setup.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'kb-start-'));
const dir = join(dataDir, 'wordpress');
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

/** Runs the tool behind `npm start` until it is ready or has given up. */
async function start(port, env = {}) {
	const child = spawn(process.execPath, [join(ROOT, 'tools/start.ts')], {
		env: { ...process.env, PORT: String(port), KB_DATA_DIR: dataDir, ...env },
	});
	const closed = once(child, 'close').then(([status]) => status);
	const interrupt = () => (child.kill('SIGINT'), closed);
	onTestFinished(interrupt);
	let output = '';
	const ready = new Promise((resolve) => {
		for (const stream of [child.stdout, child.stderr]) {
			stream.on('data', (text) => (output += text).includes('Ctrl-C') && resolve('running'));
		}
	});
	const status = await Promise.race([ready, closed]);
	return { status, output, interrupt, dir, url: `http://127.0.0.1:${port}` };
}

const get = async (url) => (await fetch(url)).text();

it('sets a demo site up once, and keeps the changes to it on another port', async () => {
	const first = await start(await freePort());
	expect(first.output).toContain(`ready at ${first.url}/`);
	expect(first.output).toContain('admin / password');
	const front = await get(first.url);
	expect(front).toMatch(/alignfull.*<kb-builder.*<li>/);
	expect(front).not.toContain('wp-block-post-title"');

	expect(first.output).toContain('player / password');
	const form = new URLSearchParams({ log: 'player', pwd: 'password' });
	const login = await fetch(`${first.url}/wp-login.php`, {
		method: 'POST',
		body: form,
		redirect: 'manual',
	});
	expect(login.status).toBe(302);
	const gallery = await get(first.url + /href="([^"]+)">Gallery</.exec(front)[1]);
	expect(gallery).toMatch(/Gath Warband \S*invented[^]*Invented Demo Player/);

	const rival = await start(await freePort());
	expect(rival).toMatchObject({ status: 1, output: expect.stringContaining('KB_DATA_DIR') });

	await runPhp(first, `update_option( 'blogname', 'Changed by the owner' );`);
	const headers = { Authorization: await authorize(first, 'admin') };
	const databases = (site) => restUrl(site, '/kingdom-builder/v1/databases');
	const { settings } = await (await fetch(`${databases(first)}/demo`)).json();
	expect(settings.features).toMatchObject({ cardPages: true, accounts: true, publishing: true });
	const published = await fetch(`${databases(first)}/demo/published`, { headers });
	expect((await published.json()).armies.map(({ format }) => format)).toEqual(
		Array(3).fill('beginner'),
	);
	expect((await fetch(`${databases(first)}/demo`, { method: 'DELETE', headers })).status).toBe(200);
	expect(await first.interrupt()).toBe(0);

	const view = join(dir, 'wp-content/plugins/kingdom-builder/build/view.js');
	writeFileSync(view, 'an older build');
	const second = await start(await freePort());
	const page = await get(second.url);
	expect(page).toContain('Changed by the owner');
	expect(page).not.toContain(first.url);
	const slugs = (await (await fetch(databases(second))).json()).map(({ database }) => database);
	expect(slugs).toContain('spells');
	expect(slugs).not.toContain('demo');
	expect(await get(`${second.url}/?pagename=game-masters-sheet`)).toContain('<kb-reference');
	expect(readFileSync(view, 'utf8')).toBe(readFileSync(join(ROOT, 'build/view.js'), 'utf8'));
	expect(existsSync(join(dir, 'wp-content/debug.log'))).toBe(false);
}, 600_000);

it('names a busy port and the way round it', async () => {
	const taken = createServer().listen(0, '127.0.0.1');
	onTestFinished(() => void taken.close());
	await once(taken, 'listening');
	const { port } = taken.address();
	const { status, output } = await start(port);
	expect(status).toBe(1);
	expect(output).toMatch(new RegExp(`^Port ${port} is in use.*PORT=\\d+ npm start\\n$`));
});

it.each([
	[{ PORT: 'eighty' }, 'PORT is "eighty"'],
	[{ WORDPRESS_DIR: dataDir }, 'holds no WordPress'],
])('refuses %o', async (env, message) => {
	const result = await start(await freePort(), env);
	expect(result).toMatchObject({ status: 1, output: expect.stringContaining(message) });
});
