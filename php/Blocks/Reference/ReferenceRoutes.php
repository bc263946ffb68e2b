<?php
/**
 * Switching the sheet on, and giving it a page.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\Reference;

use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\PageRoute;
use KingdomBuilder\Rest\Route;
use WP_REST_Request;
use WP_REST_Response;

/** The switch decides only what owners are offered. A sheet on a page works either way. */
final class ReferenceRoutes {
	public const OPTION = 'kingdom_builder_reference';

	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'GET', '/reference', array( self::class, 'read' ) );
		Route::for_writers( 'PUT', '/reference', array( self::class, 'set_switch' ) );
		Route::for_writers( 'POST', '/reference/page', array( self::class, 'create_page' ) );
	}

	/** Whether the owner has switched the sheet on. */
	public static function is_enabled(): bool {
		return wp_validate_boolean( get_option( self::OPTION ) );
	}

	/**
	 * The switch, and the page with a sheet if there is one.
	 *
	 * @return array<string, mixed>
	 */
	public static function read(): array {
		$page = self::find_page();
		return array(
			'enabled' => self::is_enabled(),
			'page'    => $page ? PageRoute::describe( $page ) : null,
		);
	}

	/**
	 * Sets the switch.
	 *
	 * @return array<string, mixed>
	 */
	public static function set_switch( WP_REST_Request $request ): array {
		$schema = array(
			'type'       => 'object',
			'required'   => array( 'enabled' ),
			'properties' => array( 'enabled' => array( 'type' => 'boolean' ) ),
		);
		update_option( self::OPTION, (int) Route::body( $request, $schema )->enabled, false );
		return self::read();
	}

	/**
	 * Makes the page, unless there is one. The body holds the block's attributes.
	 *
	 * @throws Refusal If the writer may not publish pages.
	 */
	public static function create_page( WP_REST_Request $request ): WP_REST_Response {
		if ( ! current_user_can( 'publish_pages' ) ) {
			throw new Refusal( 'forbidden', __( 'You are not allowed to publish pages. Ask an administrator of this site to add the Game master’s sheet block to one.', 'kingdom-builder' ), 403 );
		}
		$text       = array( 'type' => 'string' );
		$schema     = array(
			'type'                 => 'object',
			'additionalProperties' => false,
			'properties'           => array(
				'database' => $text,
				'groupBy'  => $text,
				'filters'  => array(
					'type'  => 'array',
					'items' => $text,
				),
			),
		);
		$attributes = (array) Route::body( $request, $schema );
		$found      = self::find_page();
		if ( $found ) {
			return new WP_REST_Response( PageRoute::describe( $found ) );
		}
		$content = get_comment_delimited_block_content( ReferenceBlock::NAME, $attributes + array( 'align' => 'full' ), '' );
		return PageRoute::publish( __( 'Game master’s sheet', 'kingdom-builder' ), $content );
	}

	/** The id of the oldest published page with a sheet, or 0. */
	private static function find_page(): int {
		$pages = get_posts(
			array(
				'post_type' => 'page',
				's'         => 'wp:' . ReferenceBlock::NAME,
				'orderby'   => 'ID',
				'order'     => 'ASC',
			)
		);
		foreach ( $pages as $page ) {
			if ( has_block( ReferenceBlock::NAME, $page ) ) {
				return $page->ID;
			}
		}
		return 0;
	}
}
