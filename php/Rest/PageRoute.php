<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\DatabasePosts;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Revision;
use WP_REST_Request;
use WP_REST_Response;

/** Finds the pages that show a database, and publishes one that holds nothing but its builder or spellbook, as wide as the theme allows. */
final class PageRoute {
	/** What themes call their roomy templates, best first. */
	private const TEMPLATES = array( '/(no|without)[-_ ]?title/i', '/full[-_ ]?width/i', '/\bwide\b|(no|without)[-_ ]?sidebar/i' );

	/** What a spell list's page holds in place of a builder. */
	private const SPELLBOOK = 'kingdom-builder/spellbook';

	/** How many posts list_all() names. */
	private const MOST_NAMED = 50;

	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'GET', DatabaseRoutes::DATABASE . '/page', array( self::class, 'read' ) );
		Route::for_writers( 'POST', DatabaseRoutes::DATABASE . '/page', array( self::class, 'create' ) );
		Route::for_anyone( DatabaseRoutes::DATABASE . '/pages', array( self::class, 'list_open' ) );
		Route::for_writers( 'GET', DatabaseRoutes::DATABASE . '/posts', array( self::class, 'list_all' ) );
	}

	/**
	 * The page that shows a database, if any does.
	 *
	 * @return array<string, mixed>
	 */
	public static function read( WP_REST_Request $request ): array {
		$slug = (string) $request->get_url_params()['slug'];
		$id   = self::find( $slug, Databases::current( $slug ) );
		return array( 'page' => $id ? self::describe( $id ) : null );
	}

	/**
	 * The pages on which anyone can open a database's builder.
	 *
	 * @return array<array{id: int, title: string}>
	 */
	public static function list_open( WP_REST_Request $request ): array {
		return array_map(
			static fn( int $id ): array => array(
				'id'    => $id,
				'title' => self::title( $id ),
			),
			BuilderPages::open_to_all( (string) $request->get_url_params()['slug'] )
		);
	}

	/**
	 * The posts that deleting a database would change. Those that the writer may not read are only counted.
	 *
	 * @return array<string, mixed>
	 */
	public static function list_all( WP_REST_Request $request ): array {
		$ids   = DatabasePosts::showing( DatabaseRoutes::existing( $request ) );
		$posts = array();
		foreach ( $ids as $id ) {
			// A post outlives the plugin that registered its type.
			if ( count( $posts ) < self::MOST_NAMED && post_type_exists( (string) get_post_type( $id ) ) && current_user_can( 'read_post', $id ) ) {
				$posts[] = self::describe( $id ) + array( 'title' => self::title( $id ) );
			}
		}
		return array(
			'posts' => $posts,
			'total' => count( $ids ),
		);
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
		$found   = self::find( $current->slug(), $current );
		if ( $found ) {
			return new WP_REST_Response( self::describe( $found ) );
		}
		$block      = self::holds_spells( $current ) ? self::SPELLBOOK : BuilderPages::BLOCK;
		$title      = trim( $current->manifest->settings->title );
		$attributes = array(
			'database' => $current->slug(),
			'align'    => 'full',
		);
		return self::publish( '' === $title ? $current->slug() : $title, get_comment_delimited_block_content( $block, $attributes, '' ) );
	}

	/**
	 * Publishes a page on the roomiest template. The caller checks the capability.
	 *
	 * @throws Refusal If WordPress does not.
	 */
	public static function publish( string $title, string $content ): WP_REST_Response {
		$page = array(
			'post_type'     => 'page',
			'post_status'   => 'publish',
			// Themes print a title as HTML.
			'post_title'    => wp_slash( htmlspecialchars( $title, ENT_NOQUOTES, 'UTF-8' ) ),
			'post_content'  => wp_slash( $content ),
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
	public static function describe( int $id ): array {
		return array(
			'id'       => $id,
			'link'     => get_permalink( $id ),
			'editLink' => get_edit_post_link( $id, 'raw' ),
		);
	}

	/** The id of the oldest page with the block that suits a database, or 0. */
	private static function find( string $slug, ?Revision $current ): int {
		$ids = $current && self::holds_spells( $current ) ? BuilderPages::with_spellbook( $slug ) : BuilderPages::showing( $slug );
		return $ids[0] ?? 0;
	}

	/** Whether it is a spell list. */
	private static function holds_spells( Revision $current ): bool {
		return 'reference' === ( $current->manifest->settings->purpose ?? null );
	}

	/** A post's title as plain text. */
	private static function title( int $id ): string {
		return html_entity_decode( wp_strip_all_tags( get_the_title( $id ) ), ENT_QUOTES, 'UTF-8' );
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
