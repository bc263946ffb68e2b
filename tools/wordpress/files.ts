import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { unzipSync } from 'fflate';
import { cachedFolder, ROOT, userPath } from '../paths.ts';
import { phpLiteral } from '../php-literal.ts';
import { Problem } from '../problem.ts';

const BUILDS = join(ROOT, 'node_modules/@wp-playground/wordpress-builds');

/** What belongs to one installation, and so is never copied from another. */
const INSTALLATION =
	/^(\.git|wp-config\.php|wp-content\/(database|uploads|mu-plugins|[^/]+\.(php|log)))$/;

/** The WordPress to run: `WORDPRESS_DIR`, or else the one from npm. It is only ever read. */
export function wordpressSource(): string {
	if (!process.env.WORDPRESS_DIR) return unpackedWordPress();
	const folder = userPath(process.env.WORDPRESS_DIR);
	if (existsSync(join(folder, 'wp-includes/version.php'))) return folder;
	throw new Problem(
		`WORDPRESS_DIR is ${folder}, which holds no WordPress. Name the folder that has wp-includes in it.`,
	);
}

function unpackedWordPress(): string {
	const { version } = JSON.parse(readFileSync(join(BUILDS, 'package.json'), 'utf8'));
	return cachedFolder(`wordpress-builds-${version}`, (folder) => {
		// The zip lacks the static assets, which the package keeps beside it.
		cpSync(join(BUILDS, 'public/wp-beta'), folder, { recursive: true });
		const entries = unzipSync(readFileSync(join(BUILDS, 'src/wordpress/wp-beta.zip')));
		for (const [path, bytes] of Object.entries(entries)) {
			if (path.endsWith('/')) continue;
			mkdirSync(dirname(join(folder, path)), { recursive: true });
			writeFileSync(join(folder, path), bytes);
		}
	});
}

/** Puts WordPress in `dir`, in place of any other version. The site's own content stays. */
export function copyWordPress(dir: string): void {
	const source = wordpressSource();
	const identity = source + readFileSync(join(source, 'wp-includes/version.php'), 'utf8');
	const stamp = join(dir, '.copied-from');
	if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== identity) {
		for (const core of ['wp-admin', 'wp-includes']) {
			rmSync(join(dir, core), { recursive: true, force: true });
		}
		cpSync(source, dir, {
			recursive: true,
			dereference: true,
			filter: (path) => !INSTALLATION.test(relative(source, path).replaceAll('\\', '/')),
		});
		writeFileSync(stamp, identity);
	}
	cpSync(join(import.meta.dirname, 'offline.php'), join(dir, 'wp-content/mu-plugins/offline.php'));
}

export type Constants = Record<string, string | number | boolean>;

const CONSTANTS: Constants = {
	DB_NAME: 'wordpress',
	DB_USER: 'root',
	DB_PASSWORD: '',
	DB_HOST: 'localhost',
	DB_CHARSET: 'utf8mb4',
	DB_COLLATE: '',
	WP_DEBUG: true,
	WP_DEBUG_LOG: true,
	WP_DEBUG_DISPLAY: false,
	// Application Passwords need this where there is no HTTPS.
	WP_ENVIRONMENT_TYPE: 'local',
	WP_HTTP_BLOCK_EXTERNAL: true,
	AUTOMATIC_UPDATER_DISABLED: true,
	DISABLE_WP_CRON: true,
	CONCATENATE_SCRIPTS: false,
	FS_METHOD: 'direct',
};

export function writeConfig(dir: string, constants: Constants = {}): void {
	const definitions = Object.entries({ ...CONSTANTS, ...constants }).map(
		([name, value]) => `defined( '${name}' ) || define( '${name}', ${phpLiteral(value)} );`,
	);
	const lines = [
		'<?php',
		// PHP-WASM optimizes each file for its opcode cache on every request, which doubles the time.
		"ini_get( 'opcache.file_cache_only' ) && ini_set( 'opcache.enable', '0' );",
		...definitions,
		"$table_prefix = 'wp_';",
		"defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );",
		"require_once ABSPATH . 'wp-settings.php';",
	];
	writeFileSync(join(dir, 'wp-config.php'), lines.join('\n') + '\n');
}
