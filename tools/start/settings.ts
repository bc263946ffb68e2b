import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, userPath } from '../paths.ts';
import { Problem } from '../problem.ts';
import { freePort } from '../wordpress/server.ts';

/** The port in `PORT`, once it is known to be free. */
export async function claimPort(): Promise<number> {
	const port = Number(process.env.PORT || 8881);
	if (!Number.isInteger(port) || port < 1 || port > 65535) {
		throw new Problem(`PORT is "${process.env.PORT}". It must be a number from 1 to 65535.`);
	}
	return freePort(port).catch((error: NodeJS.ErrnoException) => {
		const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
		const other = port === 8882 ? 8883 : 8882;
		throw new Problem(`Port ${port} ${cause}. Choose another, as in: PORT=${other} npm start`);
	});
}

/** The folder in `KB_DATA_DIR`, held until we exit: two servers on one SQLite file would damage it. */
export function claimDataDir(): string {
	const chosen = process.env.KB_DATA_DIR;
	const folder = chosen ? userPath(chosen) : join(ROOT, '.data');
	const lock = join(folder, 'server.pid');
	const holder = existsSync(lock) && Number(readFileSync(lock, 'utf8'));
	if (holder && holder !== process.pid && isRunning(holder)) {
		throw new Problem(
			`Another "npm start" (process ${holder}) is using ${folder}. Stop it, or set KB_DATA_DIR to another folder.\n` +
				`If none is running, delete ${lock}.`,
		);
	}
	try {
		mkdirSync(folder, { recursive: true });
		writeFileSync(lock, String(process.pid));
	} catch (error) {
		const { code } = error as NodeJS.ErrnoException;
		throw new Problem(`Cannot write to ${folder} (${code}). Set KB_DATA_DIR to another folder.`);
	}
	process.on('exit', () => rmSync(lock, { force: true }));
	return folder;
}

function isRunning(pid: number): boolean {
	try {
		process.kill(pid, 0);
	} catch {
		return false;
	}
	// A killed process answers until its parent collects it, which in a container may be never.
	const status = `/proc/${pid}/status`;
	return !existsSync(status) || !/^State:\s+Z/m.test(readFileSync(status, 'utf8'));
}
