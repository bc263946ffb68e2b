import { phpLiteral } from '../php-literal.ts';
import { LOGIN } from '../wordpress/server.ts';

/**
 * PHP that publishes those of the pages that the site lacks.
 *
 * @param template The blocks that a block theme puts around each page's content.
 */
export function publishPages(
	pages: { slug: string; title: string; content: string }[],
	template: string,
): string {
	return `
		wp_set_current_user( get_user_by( 'login', '${LOGIN.user}' )->ID );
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
