import { Server as HttpServer } from 'node:http';
import { Server as NetServer } from 'node:net';
import type { RunCLIArgs } from '@wp-playground/cli';
import { copyWordPress, writeConfig } from './files.ts';
import { freePort, HOST, type Server } from './server.ts';

export interface EmbeddedOptions {
	dir: string;
	port?: number;
	php?: string;
	/** A subdirectory to serve the site from, such as `/blog`. */
	path?: string;
}

/** Boots WordPress on PHP-WASM and SQLite in `dir`, and installs it unless it is there already. */
export async function startEmbedded(options: EmbeddedOptions): Promise<Server> {
	const { dir, php = '8.3', path = '' } = options;
	copyWordPress(dir);
	writeConfig(dir);
	keepToLoopback();
	const { runCLI } = await import('@wp-playground/cli');
	const port = options.port ?? (await freePort());
	const url = `http://${HOST}:${port}${path}`;
	const playground = await runCLI({
		command: 'server',
		port,
		'site-url': url,
		php: php as RunCLIArgs['php'],
		workers: 2,
		verbosity: 'quiet',
		redis: false,
		memcached: false,
		wordpressInstallMode: 'install-from-existing-files-if-needed',
		'mount-before-install': [{ hostPath: dir, vfsPath: '/wordpress' }],
	});
	// Playground answers its first request, whatever it is, with a redirect.
	await (await fetch(`${url}/`, { redirect: 'manual' })).arrayBuffer();
	let stop = async (): Promise<void> => playground[Symbol.asyncDispose]();
	const halt = async () => {
		await stop();
		stop = async () => {};
		return async () => void ({ stop } = await startEmbedded({ ...options, port }));
	};
	return { url, dir, constants: {}, halt, stop: () => stop() };
}

/** Playground has no option for the host: it takes every interface, and goes public in a Codespace. */
function keepToLoopback(): void {
	delete process.env.CODESPACE_NAME;
	HttpServer.prototype.listen = function (this: HttpServer, ...args: unknown[]) {
		if (typeof args[0] === 'number' && typeof args[1] !== 'string') args.splice(1, 0, HOST);
		return Reflect.apply(NetServer.prototype.listen, this, args);
	};
}
