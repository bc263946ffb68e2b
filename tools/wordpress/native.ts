import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder, findProgram } from '../paths.ts';
import { startDaemon } from './daemon.ts';
import { copyWordPress, writeConfig } from './files.ts';
import { freePort, HOST, LOGIN, runPhp, type Server } from './server.ts';

const php = findProgram(['php']);
const mariadb = findProgram(['mariadbd'], ['/usr/sbin', '/usr/libexec']);
const installDb = findProgram(['mariadb-install-db']);

/** Whether this machine has PHP with mysqli, and MariaDB. */
export const hasNative =
	process.platform !== 'win32' &&
	Boolean(php && mariadb && installDb) &&
	spawnSync('php', ['-r', 'exit( extension_loaded( "mysqli" ) ? 0 : 1 );']).status === 0;

/** A cheap host. A request may be just large enough to carry a zip of under 1 MB. */
const PHP_SETTINGS = [
	'memory_limit=128M',
	'upload_max_filesize=1M',
	'post_max_size=1040K',
	'opcache.revalidate_freq=0',
];
const MARIADB_SETTINGS = [
	'--no-defaults',
	'--max-allowed-packet=4M',
	'--innodb-log-file-size=16M',
	'--innodb-flush-log-at-trx-commit=0',
	...(process.getuid?.() === 0 ? ['--user=root'] : []),
];

/** The installer turns pretty permalinks on if its own request to the site succeeds, so that fails. */
const INSTALL = `
	add_filter( 'pre_http_request', static fn() => new WP_Error( 'offline' ) );
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	wp_install( 'My WordPress Website', '${LOGIN.user}', 'admin@example.com', true, '', '${LOGIN.password}' );`;

/**
 * Installs WordPress on PHP's own server and a private MariaDB, with plain permalinks. All files
 * go in `workDir`. `path` is a subdirectory to serve the site from, such as `/blog`.
 */
export async function startNative(workDir: string, path = ''): Promise<Server> {
	if (!hasNative) throw new Error('Native WordPress needs PHP with mysqli, and MariaDB.');
	const webRoot = join(workDir, 'www');
	const dir = join(webRoot, path);
	const socket = join(workDir, 'db.sock');
	const stops: (() => Promise<void>)[] = [];
	const stop = async () => void (await Promise.all(stops.map((stopOne) => stopOne())));
	try {
		stops.push(await startMariadb(workDir, socket));
		copyWordPress(dir);
		const port = await freePort();
		const url = `http://${HOST}:${port}${path}`;
		const constants = { DB_HOST: `localhost:${socket}` };
		writeConfig(dir, constants);
		stops.push(
			await startDaemon({
				command: [
					'php',
					...PHP_SETTINGS.flatMap((setting) => ['-d', setting]),
					...['-S', `${HOST}:${port}`, '-t', webRoot, join(import.meta.dirname, 'router.php')],
				],
				env: { PHP_CLI_SERVER_WORKERS: '4', KB_SITE_PATH: path },
				listensOn: { host: HOST, port },
				log: join(workDir, 'php.log'),
			}),
		);
		await runPhp(
			{ url, dir },
			INSTALL,
			`define( 'WP_INSTALLING', true ); define( 'WP_SITEURL', '${url}' );`,
		);
		return { url, dir, constants, stop };
	} catch (error) {
		await stop();
		throw error;
	}
}

function startMariadb(workDir: string, socket: string): Promise<() => Promise<void>> {
	const data = join(workDir, 'db');
	cpSync(emptyDatabase(), data, { recursive: true });
	return startDaemon({
		command: [
			mariadb!,
			...MARIADB_SETTINGS,
			...[`--datadir=${data}`, `--tmpdir=${workDir}`, `--socket=${socket}`, '--skip-networking'],
		],
		listensOn: { path: socket },
		log: join(workDir, 'mariadb.log'),
	});
}

function emptyDatabase(): string {
	const version = /\d+\.\d+\.\d+/.exec(execFileSync(mariadb!, ['--version'], { encoding: 'utf8' }));
	return cachedFolder(`mariadb-${version}`, (folder) => {
		const options = [`--datadir=${folder}`, '--auth-root-authentication-method=normal'];
		execFileSync(installDb!, [...MARIADB_SETTINGS, ...options, '--skip-test-db'], {
			stdio: 'pipe',
		});
		mkdirSync(join(folder, 'wordpress'));
	});
}
