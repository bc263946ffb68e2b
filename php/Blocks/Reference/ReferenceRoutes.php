<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Blocks\Reference;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\PageRoute;
use KingdomBuilder\Rest\Route;
use KingdomBuilder\Storage\Defaults;
use WP_REST_Request;
use WP_REST_Response;

/** The routes under /reference. */
final class ReferenceRoutes {
	/** The sheet's block. */
	private Block $block;

	/** Holds what it is given. */
	public function __construct( Block $block ) {
		$this->block = $block;
	}

	/** Adds the routes. */
	public function register(): void {
		Route::for_writers( 'GET', '/reference', array( $this, 'read' ) );
		Route::for_writers( 'PUT', '/reference', array( $this, 'set_switch' ) );
		Route::for_writers( 'POST', '/reference/page', array( $this, 'create_page' ) );
	}

	/**
	 * The switch, and the page with a sheet if there is one.
	 *
	 * @return array<string, mixed>
	 */
	public function read(): array {
		$page = $this->find_page();
		return array(
			'enabled' => $this->block::is_enabled(),
			'page'    => $page ? PageRoute::describe( $page ) : null,
		);
	}

	/**
	 * Sets the switch.
	 *
	 * @return array<string, mixed>
	 */
	public function set_switch( WP_REST_Request $request ): array {
		$schema = array(
			'type'       => 'object',
			'required'   => array( 'enabled' ),
			'properties' => array( 'enabled' => array( 'type' => 'boolean' ) ),
		);
		update_option( $this->block::OPTION, (int) Route::body( $request, $schema )->enabled, false );
		return $this->read();
	}

	/**
	 * Makes the page, unless there is one. The body holds the block's attributes.
	 *
	 * @throws Refusal If the writer may not publish pages.
	 */
	public function create_page( WP_REST_Request $request ): WP_REST_Response {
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
		$found      = $this->find_page();
		if ( $found ) {
			return new WP_REST_Response( PageRoute::describe( $found ) );
		}
		if ( '' === ( $attributes['database'] ?? '' ) ) {
			$attributes['database'] = Defaults::slug( Defaults::REFERENCE );
		}
		$content = get_comment_delimited_block_content( $this->block::NAME, $attributes + array( 'align' => 'full' ), '' );
		return PageRoute::publish( __( 'Game master’s sheet', 'kingdom-builder' ), $content );
	}

	/** The id of the oldest published page with a sheet, or 0. */
	private function find_page(): int {
		$pages = get_posts(
			array(
				'post_type' => 'page',
				's'         => 'wp:' . $this->block::NAME,
				'orderby'   => 'ID',
				'order'     => 'ASC',
			)
		);
		foreach ( $pages as $page ) {
			if ( has_block( $this->block::NAME, $page ) ) {
				return $page->ID;
			}
		}
		return 0;
	}
}
