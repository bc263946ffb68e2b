import { globSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../../tools/wordpress/embedded.ts';
import { writeConfig } from '../../tools/wordpress/files.ts';
import { startNative } from '../../tools/wordpress/native.ts';
import { LOGIN, runPhp, type Server } from '../../tools/wordpress/server.ts';

export interface ServerOptions {
	kind: 'native' | 'embedded';
	php?: string;
	/** A subdirectory to serve the site from, such as `/blog`. */
	path: string;
	/** Variables for a native PHP, which then serves nobody else. */
	env?: Record<string, string>;
}

/** Makes a native site as it was when installed, at a path. */
type Reset = (path: string) => Server;

const ADD_USERS = `
	foreach ( array( 'editor', 'subscriber' ) as $role ) {
		wp_insert_user( array( 'user_login' => $role, 'user_pass' => '${LOGIN.password}', 'user_email' => "$role@example.com", 'role' => $role ) );
	}
	$seen = array( 'welcomeGuide' => false );
	foreach ( get_users() as $user ) {
		update_user_meta( $user->ID, 'wp_persisted_preferences', array( 'core/edit-post' => $seen, '_modified' => gmdate( 'c' ) ) );
	}`;

const idle: Reset[] = [];
let keptIn: string | undefined;

/** From now on a native site outlives its test, to be reset for the next. It ends with this process. */
export function keepServersIn(folder: string): void {
	keptIn = folder;
}

/** A newly installed WordPress, with a user of each role and no plugin, that nothing else is using. */
export async function takeServer({ kind, php, path, env }: ServerOptions): Promise<Server> {
	// PHP-WASM remembers files that were deleted from outside, so its site cannot be reset.
	if (kind === 'embedded') return boot((dir) => startEmbedded({ dir, php, path }));
	if (env) return boot((dir) => startNative(dir, env));
	const reset = idle.pop() ?? (await bootNative());
	const server = reset(path);
	return keptIn ? { ...server, stop: async () => void idle.push(reset) } : server;
}

async function boot<Kind extends Server>(start: (workDir: string) => Promise<Kind>): Promise<Kind> {
	const workDir = realpathSync(mkdtempSync(join(keptIn ?? tmpdir(), 'kb-site-')));
	const server = await start(workDir);
	await runPhp(server, ADD_USERS);
	async function stop(): Promise<void> {
		await server.stop();
		rmSync(workDir, { recursive: true, force: true, maxRetries: 5 });
	}
	return { ...server, stop };
}

/** Tests add files, but change none of WordPress's own. */
const filesOf = (cwd: string) => globSync(['{*,.*}', 'wp-content/{*,*/*}'], { cwd });

async function bootNative(): Promise<Reset> {
	const native = await boot(startNative);
	const restoreDatabase = native.saveDatabase();
	const installed = new Set(filesOf(native.dir));
	return (path) => {
		const server = { ...native, ...restoreDatabase(path) };
		for (const file of filesOf(server.dir)) {
			if (!installed.has(file)) rmSync(join(server.dir, file), { recursive: true, force: true });
		}
		writeConfig(server.dir, server.constants);
		return server;
	};
}
