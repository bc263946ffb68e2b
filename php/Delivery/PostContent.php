<?php

namespace KingdomBuilder\Delivery;

use WP_Post;

/** Reads what a post holds without drawing it. */
final class PostContent {
	/**
	 * Every block, however deep, with those of the synced patterns that WordPress would show.
	 *
	 * @return array<array<string, mixed>>
	 */
	public static function blocks( string $content ): array {
		$blocks = array_values( parse_blocks( $content ) );
		$seen   = array();
		for ( $place = 0; isset( $blocks[ $place ] ); $place++ ) {
			$inner   = $blocks[ $place ]['innerBlocks'];
			$ref     = 'core/block' === $blocks[ $place ]['blockName'] ? (int) ( $blocks[ $place ]['attrs']['ref'] ?? 0 ) : 0;
			$pattern = $ref && ! isset( $seen[ $ref ] ) ? get_post( $ref ) : null;
			if ( $pattern instanceof WP_Post && 'wp_block' === $pattern->post_type && 'publish' === $pattern->post_status ) {
				$seen[ $ref ] = true;
				$inner        = parse_blocks( $pattern->post_content );
			}
			array_push( $blocks, ...$inner );
		}
		return $blocks;
	}
}
