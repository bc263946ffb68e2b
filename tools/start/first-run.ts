import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchTransport } from '../../core/publish/index.ts';
import { installDemo } from '../../demo/install.ts';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../content/build.ts';
import { PLUGIN_SLUG } from '../package/files.ts';
import { ROOT } from '../paths.ts';
import { phpLiteral } from '../php-literal.ts';
import { LOGIN, runPhp, type Server } from '../wordpress/server.ts';
import { activatePlugin, authorize, restUrl } from '../wordpress/setup.ts';
import { community, GALLERY } from './community.ts';
import { spellbookPages } from './spellbook-pages.ts';

const BUILDER = '<!-- wp:kingdom-builder/builder /-->';

/** A slim header and the page's content, in place of the theme's large title and sample footer. */
const TEMPLATE = `<!-- wp:group {"tagName":"header","style":{"spacing":{"padding":{"top":"1rem","right":"1rem","left":"1rem"}}},"layout":{"type":"flex","justifyContent":"space-between"}} -->
<header class="wp-block-group" style="padding-top:1rem;padding-right:1rem;padding-left:1rem"><!-- wp:site-title /-->
<!-- wp:group {"layout":{"type":"flex"}} --><div class="wp-block-group">
<!-- wp:paragraph --><p><a href="/?pagename=${GALLERY}">Gallery</a></p><!-- /wp:paragraph --><!-- wp:loginout /-->
</div><!-- /wp:group --></header>
<!-- /wp:group -->
<!-- wp:group {"tagName":"main","style":{"spacing":{"margin":{"top":"0.75rem"}}}} -->
<main class="wp-block-group" style="margin-top:0.75rem"><!-- wp:post-content {"layout":{"type":"constrained"}} /--></main>
<!-- /wp:group -->`;

const MAKE_FRONT_PAGE = `
	wp_set_current_user( get_user_by( 'login', '${LOGIN.user}' )->ID );
	WP_Application_Passwords::delete_all_application_passwords( get_current_user_id() );
	if ( 'page' === get_option( 'show_on_front' ) ) {
		return;
	}
	$publish = static fn( $type, $title, $content ) => wp_insert_post(
		wp_slash( array( 'post_type' => $type, 'post_title' => $title, 'post_content' => $content, 'post_status' => 'publish' ) )
	);
	if ( wp_is_block_theme() ) {
		wp_set_object_terms( $publish( 'wp_template', 'Front Page', ${phpLiteral(TEMPLATE)} ), get_stylesheet(), 'wp_theme' );
	}
	update_option( 'blogname', 'Kingdom Builder' );
	update_option( 'page_on_front', $publish( 'page', 'Build an army', '${BUILDER}' ) );
	update_option( 'show_on_front', 'page' );`;

/** Gives a new site the plugin, the demo, its gallery and a builder for a front page. Safe to run again if cut short. */
export async function setUpSite(server: Server): Promise<void> {
	await activatePlugin(server);
	const transport = fetchTransport({
		restUrl: restUrl(server, '/'),
		headers: { Authorization: await authorize(server, LOGIN.user) },
	});
	const demo = await installDemo(transport, {
		csv: readFileSync(join(ROOT, 'demo/cards.csv')),
		pluginUrl: `${server.url}/wp-content/plugins/${PLUGIN_SLUG}/`,
		homeUrl: server.url,
	});
	await runPhp(server, await community(transport, demo, TEMPLATE));
	await installReference(transport, builtContent);
	await runPhp(server, await spellbookPages(transport, TEMPLATE));
	await runPhp(server, MAKE_FRONT_PAGE);
}
