import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram } from '../../tools/paths.ts';
import { startDaemon } from '../../tools/wordpress/daemon.ts';
import { hasNative } from '../../tools/wordpress/native.ts';
import { HOST } from '../../tools/wordpress/server.ts';

export const POOLS = ['pool-1', 'pool-2'];

const SYSTEM_FOLDERS = ['/usr/sbin', '/usr/local/sbin'];
const isRoot = process.getuid?.() === 0;

/** Debian puts PHP's version in the name. */
const { stdout: version } = spawnSync('php', [
	'-r',
	'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;',
]);
const fpm = findProgram([`php-fpm${version}`, 'php-fpm'], SYSTEM_FOLDERS);
const nginx = findProgram(['nginx'], SYSTEM_FOLDERS);

/** What the machine lacks of a production server. */
export function missingPrograms(): string[] {
	return Object.entries({ 'PHP with mysqli and MariaDB': hasNative, 'php-fpm': fpm, nginx })
		.filter(([, found]) => !found)
		.map(([name]) => name);
}

/** A php-fpm of its own, so pools share no memory. It logs each request's query to `NAME.access`. */
export function startPool(workDir: string, name: string) {
	const file = (ending: string) => join(workDir, `${name}.${ending}`);
	const config = [
		'[global]',
		`error_log = ${file('log')}`,
		`[${name}]`,
		`listen = ${file('sock')}`,
		'pm = static',
		'pm.max_children = 2',
		`access.log = ${file('access')}`,
		'access.format = "%s %q"',
	];
	writeFileSync(file('conf'), config.join('\n'));
	return startDaemon({
		command: [
			fpm!,
			...['--nodaemonize', '--fpm-config', file('conf')],
			...(isRoot ? ['--allow-to-run-as-root'] : []),
			...['-d', 'memory_limit=128M', '-d', 'opcache.enable=1'],
			// The site's files are new, and PHP would compile them afresh for their first seconds.
			...['-d', 'opcache.file_update_protection=0'],
		],
		listensOn: { path: file('sock') },
		log: file('log'),
	});
}

export interface NginxOptions {
	workDir: string;
	root: string;
	port: number;
	cache: boolean;
}

/** Runs site.conf, with this site's port and folders. Errors go to `nginx.errors`. */
export function startNginx({ workDir, root, port, cache }: NginxOptions) {
	const site = readFileSync(join(import.meta.dirname, 'site.conf'), 'utf8')
		.replace('listen 80;', `listen ${HOST}:${port};`)
		.replace('/var/www/html', root)
		.replace('/var/cache/nginx', workDir)
		.replace('fastcgi_cache wordpress;', cache ? '$&' : '')
		.replaceAll('/run/php', workDir)
		.replaceAll('/etc/nginx', nginxFolder());
	const temporary = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'].map(
		(kind) => `${kind}_temp_path ${join(workDir, kind)};`,
	);
	const config = join(workDir, 'nginx.conf');
	writeFileSync(
		config,
		`daemon off;
		${isRoot ? 'user root;' : ''}
		worker_processes 2;
		pid ${join(workDir, 'nginx.pid')};
		error_log ${join(workDir, 'nginx.errors')} error;
		events {}
		http {
			include ${nginxFolder()}/mime.types;
			access_log off;
			sendfile on;
			${temporary.join('\n')}
			${site}
		}`,
	);
	return startDaemon({
		command: [nginx!, '-p', workDir, '-c', config],
		listensOn: { host: HOST, port },
		log: join(workDir, 'nginx.log'),
	});
}

/** Where nginx's own `mime.types` and `fastcgi.conf` are. */
function nginxFolder(): string {
	const built = spawnSync(nginx!, ['-V'], { encoding: 'utf8' }).stderr;
	return dirname(/--conf-path=(\S+)/.exec(built)?.[1] ?? '/usr/local/nginx/conf/nginx.conf');
}
