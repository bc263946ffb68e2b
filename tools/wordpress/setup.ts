import { PLUGIN_SLUG } from '../package/files.ts';
import { phpLiteral } from '../php-literal.ts';
import { writeConfig } from './files.ts';
import { runPhp, type Server } from './server.ts';

/** Activates the plugin, across the network if there is one. */
export async function activatePlugin(server: Server): Promise<void> {
	await runPhp(
		server,
		`$result = activate_plugin( '${PLUGIN_SLUG}/plugin.php', '', is_multisite() );
		if ( is_wp_error( $result ) ) {
			throw new Exception( $result->get_error_message() );
		}`,
	);
}

/** Makes an Application Password for `user`, and returns the Authorization header that uses it. */
export async function authorize(
	server: Pick<Server, 'url' | 'dir'>,
	user: string,
): Promise<string> {
	const password = await runPhp(
		server,
		`$user = get_user_by( 'login', ${phpLiteral(user)} );
		echo WP_Application_Passwords::create_new_application_password( $user->ID, array( 'name' => uniqid( 'tools-' ) ) )[0];`,
	);
	return `Basic ${btoa(`${user}:${password}`)}`;
}

/** The address of a REST route in the form that needs no pretty permalinks. */
export function restUrl(server: Server, route: string): string {
	return `${server.url}/index.php?rest_route=/${route.replace(/^\//, '').replace('?', '&')}`;
}

/** Makes the site the first of a network whose other sites are subdirectories. */
export async function makeNetwork(server: Server): Promise<void> {
	const { host, pathname } = new URL(`${server.url}/`);
	await runPhp(
		server,
		`require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		foreach ( $wpdb->tables( 'ms_global' ) as $table => $name ) {
			$wpdb->$table = $name;
		}
		install_network();
		populate_network( 1, '${host}', get_option( 'admin_email' ), 'Network', '${pathname}' );`,
	);
	writeConfig(server.dir, {
		...server.constants,
		MULTISITE: true,
		SUBDOMAIN_INSTALL: false,
		DOMAIN_CURRENT_SITE: host,
		PATH_CURRENT_SITE: pathname,
		SITE_ID_CURRENT_SITE: 1,
		BLOG_ID_CURRENT_SITE: 1,
	});
}
