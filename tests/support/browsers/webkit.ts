import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { findProgram } from '../../../tools/paths.ts';
import { startDaemon } from '../../../tools/wordpress/daemon.ts';
import { freePort, HOST } from '../../../tools/wordpress/server.ts';
import { type OtherBrowser, WINDOW } from './driver.ts';

const CONTROL = '\uE009';

const isInstalled = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram([name]));

/** WebKitGTK on a screen of its own, through plain WebDriver. It has Safari's engine, but is not Safari. */
export const webkit: OtherBrowser = {
	name: 'WebKit',
	missing: isInstalled ? undefined : 'webkit2gtk-driver, xvfb and xauth',
	async start() {
		const port = await freePort();
		const home = mkdtempSync(join(inject('sitesFolder'), 'webkit-'));
		const kill = await startDaemon({
			command: [
				...[
					'xvfb-run',
					'-n',
					`${port}`,
					'-s',
					`-screen 0 ${WINDOW.width}x${WINDOW.height}x24 -nolisten tcp`,
				],
				...['WebKitWebDriver', `--host=${HOST}`, `--port=${port}`],
			],
			listensOn: { host: HOST, port },
			log: join(home, 'log'),
			env: { HOME: home, TMPDIR: home },
		});

		async function stopDriver() {
			await kill();
			// Xvfb, whose screen has the port's number, got no time to remove these.
			for (const path of [`.X${port}-lock`, `.X11-unix/X${port}`])
				rmSync(join('/tmp', path), { force: true });
		}

		let address = `http://${HOST}:${port}/session`;
		async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
			const response = await fetch(address + path, { method, body: JSON.stringify(body) });
			const { value } = await response.json();
			if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
			return value;
		}
		const act = (type: string, actions: object[]) =>
			send('/actions', { actions: [{ type, id: type, actions }] });
		const keys = (type: string, ...values: string[]) => values.map((value) => ({ type, value }));
		const press = (key: string) => [...keys('keyDown', key), ...keys('keyUp', key)];

		address += `/${(await send('', { capabilities: {} })).sessionId}`;
		await send('/window/rect', { x: 0, y: 0, ...WINDOW });
		return {
			goto: (url) => send('/url', { url }),
			evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
			click: (x, y) =>
				act('pointer', [
					{ type: 'pointerMove', x, y },
					{ type: 'pointerDown', button: 0 },
					{ type: 'pointerUp', button: 0 },
				]),
			type: (text) => act('key', [...text].flatMap(press)),
			paste: () =>
				act('key', [...keys('keyDown', CONTROL), ...press('v'), ...keys('keyUp', CONTROL)]),
			screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
			stop: () => send('', undefined, 'DELETE').finally(stopDriver),
		};
	},
};
