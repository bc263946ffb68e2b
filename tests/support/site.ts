import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyPlugin } from '../../tools/package/files.ts';
import { ROOT } from '../../tools/paths.ts';
import { phpLiteral } from '../../tools/php-literal.ts';
import { hasNative } from '../../tools/wordpress/native.ts';
import { runPhp, type Server } from '../../tools/wordpress/server.ts';
import { activatePlugin, authorize, makeNetwork, restUrl } from '../../tools/wordpress/setup.ts';
import { takeServer } from './servers.ts';

export { hasNative, phpLiteral };

/** Each is also the login of a user with that role. */
export type Role = 'admin' | 'editor' | 'subscriber';

export interface SiteOptions {
	/** Native where the machine has it, unless `php` is given. */
	kind?: 'native' | 'embedded';
	/** The embedded PHP's version, such as `7.4`. */
	php?: string;
	plugin?: 'active' | 'none';
	/** A network of subdirectory sites with the plugin active on all. Native only. */
	multisite?: boolean;
	/** Serves the site from `/blog`. */
	subdirectory?: boolean;
	/** Variables for a native PHP. The site is then installed afresh. */
	env?: Record<string, string>;
}

export interface RestOptions {
	/** The default is `admin`. */
	as?: Role | 'anonymous';
	headers?: Record<string, string>;
}

export type Site = Awaited<ReturnType<typeof startSite>>;

/** A WordPress as newly installed, which is the caller's alone until `stop`. */
export async function startSite(options: SiteOptions = {}) {
	const { php, env, subdirectory, kind = hasNative && !php ? 'native' : 'embedded' } = options;
	if (php && kind === 'native') throw new Error('Only an embedded site can choose its PHP.');
	if (options.multisite && kind === 'embedded') {
		throw new Error('A network needs native WordPress. Skip the test unless `hasNative`.');
	}
	const server = await takeServer({ kind, php, env, path: subdirectory ? '/blog' : '' });
	try {
		if (options.multisite) await makeNetwork(server);
		if (options.plugin !== 'none') {
			copyPlugin(server.dir);
			await activatePlugin(server);
		}
		return { kind, ...controls(server), halt: server.halt, stop: server.stop };
	} catch (error) {
		await server.stop();
		throw error;
	}
}

function controls(server: Server) {
	const { url, dir } = server;
	const authorizations: Partial<Record<Role, Promise<string>>> = {};

	/** Runs PHP with WordPress loaded and nobody logged in. Returns what it prints; throws if it dies. */
	const php = (code: string) => runPhp(server, code);

	/** `route` has its namespace: `/wp/v2/pages`. Text and bytes are sent as they are, the rest as JSON. */
	async function rest(method: string, route: string, body?: unknown, options: RestOptions = {}) {
		const { as = 'admin' } = options;
		const headers = new Headers(body === undefined ? {} : { 'Content-Type': 'application/json' });
		if (as !== 'anonymous') {
			headers.set('Authorization', await (authorizations[as] ??= authorize(server, as)));
		}
		for (const [name, value] of Object.entries(options.headers ?? {})) headers.set(name, value);
		const raw = typeof body === 'string' || body instanceof Uint8Array;
		const response = await fetch(restUrl(server, route), {
			method,
			headers,
			body: raw ? (body as string | Uint8Array<ArrayBuffer>) : JSON.stringify(body),
		});
		const text = await response.text();
		const isJson = text && response.headers.get('Content-Type')?.includes('json');
		return {
			status: response.status,
			headers: response.headers,
			body: isJson ? JSON.parse(text) : text,
		};
	}

	/** Publishes a page as the administrator, and returns its address. */
	async function createPage(content: string, title = 'Test page'): Promise<string> {
		const { status, body } = await rest('POST', '/wp/v2/pages', {
			title,
			content,
			status: 'publish',
		});
		if (status !== 201) throw new Error(`No page was made: ${JSON.stringify(body)}`);
		return body.link;
	}

	/** Switches to a theme of WordPress's own or from tests/fixtures/themes, such as `narrow-classic`. */
	async function useTheme(name: string): Promise<void> {
		const fixture = join(ROOT, 'tests/fixtures/themes', name);
		const installed = join(dir, 'wp-content/themes', name);
		if (existsSync(fixture)) cpSync(fixture, installed, { recursive: true });
		if (!existsSync(installed)) throw new Error(`There is no theme called ${name}.`);
		await php(`delete_site_transient( 'theme_roots' ); switch_theme( ${phpLiteral(name)} );`);
	}

	/** Every notice, warning and error that PHP has logged. */
	function debugLog(): string {
		const log = join(dir, 'wp-content/debug.log');
		return existsSync(log) ? readFileSync(log, 'utf8') : '';
	}

	return { url, dir, php, rest, createPage, useTheme, debugLog };
}

/** Makes a site forget the databases that it has had. */
export const FORGET_DATABASES = `KingdomBuilder\\Storage\\Options::delete( 'kingdom_builder_freed_' );
	update_option( 'kingdom_builder_defaults_v1', array(), true );`;
