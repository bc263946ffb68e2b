import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect, type NetConnectOpts } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Runs a command in a process group that ends when its standard input closes. So the server and
 * its workers go when we do, even if we are killed.
 */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@" </dev/null';

export interface DaemonOptions {
	command: string[];
	listensOn: NetConnectOpts;
	log: string;
	env?: Record<string, string>;
}

/** Starts a throwaway server, waits until it takes connections, and returns what stops it. */
export async function startDaemon(options: DaemonOptions): Promise<() => Promise<void>> {
	const log = openSync(options.log, 'a');
	const child = spawn('sh', ['-c', TETHER, 'sh', ...options.command], {
		detached: true,
		stdio: ['pipe', log, log],
		env: { ...process.env, ...options.env },
	});
	closeSync(log);
	const exited = once(child, 'exit');
	const stop = async () => {
		child.stdin?.destroy();
		await exited;
	};
	const deadline = Date.now() + 120_000;
	while (!(await accepts(options.listensOn))) {
		if (child.exitCode !== null || child.signalCode || Date.now() > deadline) {
			await stop();
			throw new Error(`${options.command[0]} did not start:\n${readFileSync(options.log, 'utf8')}`);
		}
		await sleep(50);
	}
	return stop;
}

function accepts(address: NetConnectOpts): Promise<boolean> {
	const socket = connect(address);
	return once(socket, 'connect')
		.then(
			() => true,
			() => false,
		)
		.finally(() => socket.destroy());
}
