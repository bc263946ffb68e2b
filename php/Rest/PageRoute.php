<?php
/**
 * The route behind “Create a page”.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Rest;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use WP_REST_Request;
use WP_REST_Response;

/** Publishes a page that holds nothing but a database's builder, as wide as the theme allows. */
final class PageRoute {
	/** What themes call their roomy templates, best first. */
	private const TEMPLATES = array( '/(no|without)[-_ ]?title/i', '/full[-_ ]?width/i', '/\bwide\b|(no|without)[-_ ]?sidebar/i' );

	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'GET', DatabaseRoutes::DATABASE . '/page', array( self::class, 'read' ) );
		Route::for_writers( 'POST', DatabaseRoutes::DATABASE . '/page', array( self::class, 'create' ) );
	}

	/**
	 * The page that shows a database, if any does.
	 *
	 * @return array<string, mixed>
	 */
	public static function read( WP_REST_Request $request ): array {
		$id = self::find( (string) $request->get_url_params()['slug'] );
		return array( 'page' => $id ? self::describe( $id ) : null );
	}

	/**
	 * Makes the page, unless there is one.
	 *
	 * @throws Refusal If the writer may not, or WordPress does not.
	 */
	public static function create( WP_REST_Request $request ): WP_REST_Response {
		if ( ! current_user_can( 'publish_pages' ) ) {
			throw new Refusal( 'forbidden', __( 'You are not allowed to publish pages. Ask an administrator of this site to add the Kingdom Builder block to one.', 'kingdom-builder' ), 403 );
		}
		$current = DatabaseRoutes::existing( $request );
		$found   = self::find( $current->slug() );
		if ( $found ) {
			return new WP_REST_Response( self::describe( $found ) );
		}
		$title      = trim( $current->manifest->settings->title );
		$attributes = array(
			'database' => $current->slug(),
			'align'    => 'full',
		);
		$page       = array(
			'post_type'     => 'page',
			'post_status'   => 'publish',
			// Themes print a title as HTML.
			'post_title'    => wp_slash( htmlspecialchars( '' === $title ? $current->slug() : $title, ENT_NOQUOTES, 'UTF-8' ) ),
			'post_content'  => wp_slash( get_comment_delimited_block_content( Block::NAME, $attributes, '' ) ),
			'page_template' => self::template(),
		);

		$id = wp_insert_post( $page, true );
		if ( is_wp_error( $id ) ) {
			/* translators: %s: WordPress's own explanation. */
			throw new Refusal( 'page_failed', sprintf( __( 'WordPress did not create the page (%s). Add the Kingdom Builder block to a page in the editor instead.', 'kingdom-builder' ), wp_strip_all_tags( $id->get_error_message() ) ), 500 );
		}
		return new WP_REST_Response( self::describe( $id ), 201 );
	}

	/**
	 * A page as the routes give it.
	 *
	 * @return array<string, mixed>
	 */
	private static function describe( int $id ): array {
		return array(
			'id'       => $id,
			'link'     => get_permalink( $id ),
			'editLink' => get_edit_post_link( $id, 'raw' ),
		);
	}

	/** The oldest published page with this database's builder, or 0. The content decides, since owners edit it. */
	private static function find( string $slug ): int {
		$pages   = get_posts(
			array(
				'post_type'   => 'page',
				's'           => 'kingdom builder',
				'orderby'     => 'ID',
				'order'       => 'ASC',
				'numberposts' => 100,
			)
		);
		$default = $pages ? Databases::pointer( '' )['slug'] ?? '' : '';
		foreach ( $pages as $page ) {
			$shown = array_merge( self::in_blocks( parse_blocks( $page->post_content ) ), self::in_shortcodes( $page->post_content ) );
			if ( in_array( $slug, $shown, true ) || ( $slug === $default && in_array( '', $shown, true ) ) ) {
				return $page->ID;
			}
		}
		return 0;
	}

	/**
	 * The database that each builder block names, however deep it is.
	 *
	 * @param array<array<string, mixed>> $blocks From parse_blocks().
	 * @return array<mixed>
	 */
	private static function in_blocks( array $blocks ): array {
		$slugs = array();
		foreach ( $blocks as $block ) {
			$own   = Block::NAME === $block['blockName'] ? array( $block['attrs']['database'] ?? '' ) : array();
			$slugs = array_merge( $slugs, $own, self::in_blocks( $block['innerBlocks'] ) );
		}
		return $slugs;
	}

	/**
	 * The database that each shortcode names. One in double brackets is only quoted.
	 *
	 * @return string[]
	 */
	private static function in_shortcodes( string $content ): array {
		preg_match_all( '/' . get_shortcode_regex( array( Block::SHORTCODE ) ) . '/', $content, $found, PREG_SET_ORDER );
		return array_map(
			fn( $parts ) => strtolower( trim( shortcode_parse_atts( $parts[3] )['database'] ?? '' ) ),
			array_filter( $found, fn( $parts ) => '[' !== $parts[1] )
		);
	}

	/** The theme's roomiest page template, or an empty string for its default. */
	private static function template(): string {
		$templates = wp_get_theme()->get_page_templates();
		foreach ( self::TEMPLATES as $pattern ) {
			foreach ( $templates as $slug => $title ) {
				if ( preg_match( $pattern, "$slug $title" ) && ! self::has_columns( (string) $slug ) ) {
					return (string) $slug;
				}
			}
		}
		return '';
	}

	/** A block theme's “wide” template may give the content half the page, as Twenty Twenty-Four's does. */
	private static function has_columns( string $slug ): bool {
		$template = get_block_template( get_stylesheet() . "//$slug" );
		return $template && has_block( 'columns', $template->content );
	}
}
