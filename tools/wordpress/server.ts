import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type { Constants } from './files.ts';

export const HOST = '127.0.0.1';

/** A running, installed WordPress. */
export interface Server {
	/** The home address, without a closing slash. */
	url: string;
	/** The folder that holds wp-config.php. */
	dir: string;
	/** What this server added to wp-config.php. */
	constants: Constants;
	/** Stops the web server, and returns what starts it again at the same address. */
	halt(): Promise<() => Promise<void>>;
	stop(): Promise<void>;
}

export const LOGIN = { user: 'admin', password: 'password' };

/** Resolves to `port` if it is free, or to any free port if none is given. */
export async function freePort(port = 0): Promise<number> {
	const probe = createServer().listen(port, HOST);
	await once(probe, 'listening');
	const found = (probe.address() as AddressInfo).port;
	await once(probe.close(), 'close');
	return found;
}

const FAILURE = '\n[PHP failed] ';
const REPORT_FAILURE = `register_shutdown_function( static function () {
	$error = error_get_last();
	if ( $error && $error['type'] & ( E_ERROR | E_PARSE | E_COMPILE_ERROR | E_USER_ERROR ) ) {
		echo "${FAILURE}", $error['message'];
	}
} );
define( 'WP_SANDBOX_SCRAPING', true );`;

/**
 * Runs `code` in a web request with WordPress loaded, so under the site's own limits, and returns
 * what it prints. `before` runs ahead of WordPress.
 */
export async function runPhp(
	{ url, dir }: Pick<Server, 'url' | 'dir'>,
	code: string,
	before = '',
): Promise<string> {
	const name = `run-${randomUUID()}`;
	const files = {
		[`${name}.inc`]: `<?php ${code.replace(/^\s*<\?php/, '')}`,
		[`${name}.php`]: `<?php ${REPORT_FAILURE} ${before}
			ob_start();
			require __DIR__ . '/wp-load.php';
			require_once ABSPATH . 'wp-admin/includes/admin.php';
			require __DIR__ . '/${name}.inc';`,
	};
	for (const [file, text] of Object.entries(files)) writeFileSync(join(dir, file), text);
	try {
		const response = await fetch(`${url}/${name}.php`);
		const output = await response.text();
		if (response.ok && !response.redirected && !output.includes(FAILURE)) return output;
		throw new Error(`PHP answered ${response.status}: ${output.slice(-3000)}`);
	} finally {
		for (const file of Object.keys(files)) rmSync(join(dir, file), { force: true });
	}
}
