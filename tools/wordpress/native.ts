import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** A cheap host. An upload may be just large enough for the zip, and router.php holds other requests to 1 MB. */
const PHP_SETTINGS = [
	'memory_limit=128M',
	'upload_max_filesize=2M',
	'post_max_size=2064K',
	'opcache.revalidate_freq=0',
];
const MARIADB_SETTINGS = [
	'--no-defaults',
	'--max-allowed-packet=4M',
	'--innodb-log-file-size=16M',
	'--innodb-flush-log-at-trx-commit=0',
	'--innodb-file-per-table=0',
	'--debug-no-sync',
	...(process.getuid?.() === 0 ? ['--user=root'] : []),
];

/** The installer turns pretty permalinks on if its own request to the site succeeds, so that fails. */
const INSTALL = `
	add_filter( 'pre_http_request', static fn() => new WP_Error( 'offline' ) );
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	wp_install( 'My WordPress Website', '${LOGIN.user}', 'admin@example.com', true, '', '${LOGIN.password}' );`;

/** Waits for 0.1 s of quiet: a closed browser's last requests run on, and would spoil a reset. */
const AWAIT_REQUESTS = `
DELIMITER //
BEGIN NOT ATOMIC
	DECLARE tries INT DEFAULT 500;
	DECLARE quiet INT DEFAULT 0;
	WHILE tries > 0 AND quiet < 10 DO
		DO SLEEP( 0.01 );
		SET quiet = IF( EXISTS ( SELECT 1 FROM information_schema.PROCESSLIST WHERE DB = 'wordpress' ), 0, quiet + 1 );
		SET tries = tries - 1;
	END WHILE;
END//
DELIMITER ;`;

interface NativeServer extends Server {
	/** Returns what puts the database back as it is now, and moves the site to a path such as `/blog`. */
	saveDatabase(): (path: string) => Pick<Server, 'url' | 'dir'>;
}

/**
 * Installs WordPress on PHP's own server and a private MariaDB, with plain permalinks. All files
 * go in `workDir`, and `env` adds to PHP's environment.
 */
export async function startNative(
	workDir: string,
	env: Record<string, string> = {},
): Promise<NativeServer> {
	if (!hasNative) throw new Error('Native WordPress needs PHP with mysqli, and MariaDB.');
	const webRoot = join(workDir, 'www');
	let dir = webRoot;
	const socket = join(workDir, 'db.sock');
	const stops: (() => Promise<void>)[] = [];
	const stop = async () => void (await Promise.all(stops.map((stopOne) => stopOne())));
	try {
		stops.push(await startMariadb(workDir, socket));
		copyWordPress(dir);
		const port = await freePort();
		const url = `http://${HOST}:${port}`;
		const constants = { DB_HOST: `localhost:${socket}` };
		writeConfig(dir, constants);
		const startPhp = () =>
			startDaemon({
				command: [
					'php',
					...PHP_SETTINGS.flatMap((setting) => ['-d', setting]),
					...['-S', `${HOST}:${port}`, '-t', webRoot, join(import.meta.dirname, 'router.php')],
				],
				env: { PHP_CLI_SERVER_WORKERS: '4', ...env },
				listensOn: { host: HOST, port },
				log: join(workDir, 'php.log'),
			});
		let stopPhp = await startPhp();
		stops.push(() => stopPhp());
		const halt = async () => {
			await stopPhp();
			return async () => void (stopPhp = await startPhp());
		};
		await runPhp(
			{ url, dir },
			INSTALL,
			`define( 'WP_INSTALLING', true ); define( 'WP_SITEURL', '${url}' );`,
		);
		const client = ['--no-defaults', `--socket=${socket}`, '--user=root'];
		const saveDatabase = () => {
			const whole = ['--add-drop-database', '--databases', 'wordpress'];
			const dump = execFileSync('mariadb-dump', [...client, ...whole], { maxBuffer: Infinity });
			return (path: string) => {
				const input = `${AWAIT_REQUESTS}
${dump}
					UPDATE wp_options SET option_value = '${url}${path}' WHERE option_name IN ( 'home', 'siteurl' );`;
				execFileSync('mariadb', client, { input });
				dir = move(dir, webRoot, path);
				return { url: url + path, dir };
			};
		};
		return { url, dir, constants, halt, stop, saveDatabase };
	} catch (error) {
		await stop();
		throw error;
	}
}

/** Makes `dir` the only thing under `root`, or `root` itself if `path` is empty. */
function move(dir: string, root: string, path: string): string {
	const target = join(root, path);
	renameSync(dir, `${root}-moving`);
	rmSync(root, { recursive: true, force: true });
	mkdirSync(dirname(target), { recursive: true });
	renameSync(`${root}-moving`, target);
	return target;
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
		// Two installs at once would clear each other's files out of a shared temporary folder.
		const options = [
			`--datadir=${folder}`,
			`--tmpdir=${folder}`,
			'--auth-root-authentication-method=normal',
		];
		execFileSync(installDb!, [...MARIADB_SETTINGS, ...options, '--skip-test-db'], {
			stdio: 'pipe',
		});
		mkdirSync(join(folder, 'wordpress'));
	});
}
