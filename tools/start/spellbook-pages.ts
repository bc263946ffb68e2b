import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Transport } from '../../core/publish/index.ts';
import { demoPages, installDemoSpells } from '../../demo/spellbook/install.ts';
import { installSpells } from '../../presets/reference/install.ts';
import { builtContent } from '../content/build.ts';
import { ROOT } from '../paths.ts';
import { phpLiteral } from '../php-literal.ts';
import { LOGIN } from '../wordpress/server.ts';

/**
 * Publishes both spell lists, and returns PHP that gives each a page unless it has one.
 *
 * @param template The blocks that a block theme puts around each page's content.
 */
export async function spellbookPages(transport: Transport, template: string): Promise<string> {
	const invented = await installDemoSpells(
		transport,
		readFileSync(join(ROOT, 'demo/spellbook/spells.csv')),
	);
	const pages = await demoPages(invented, await installSpells(transport, builtContent));
	return `
		wp_set_current_user( get_user_by( 'login', '${LOGIN.user}' )->ID );
		update_option( 'kingdom_builder_spellbook', true );
		$publish = static fn( $type, $slug, $title, $content ) => wp_insert_post(
			wp_slash( array( 'post_type' => $type, 'post_name' => $slug, 'post_title' => $title, 'post_content' => $content, 'post_status' => 'publish' ) )
		);
		foreach ( json_decode( ${phpLiteral(JSON.stringify(pages))} ) as $page ) {
			if ( get_page_by_path( $page->slug ) ) {
				continue;
			}
			if ( wp_is_block_theme() ) {
				wp_set_object_terms( $publish( 'wp_template', "page-$page->slug", $page->title, ${phpLiteral(template)} ), get_stylesheet(), 'wp_theme' );
			}
			$publish( 'page', $page->slug, $page->title, $page->content );
		}`;
}
