<?php

namespace KingdomBuilder\Delivery;

use WP_HTML_Tag_Processor;
use WP_Post;

/** Reads what a post holds without drawing it. */
final class PostContent {
	private const NAMESPACE  = 'kingdom-builder/';
	private const SHORTCODES = array(
		'kingdom_builder'      => 'builder',
		'kingdom_builder_card' => 'link',
	);

	/**
	 * Each use of a database, as its kind and the slug, which is empty where none is named. A kind
	 * is a block's short name, `link` for a card link, or `table` for one of a sheet's tables.
	 *
	 * @return array<array{string, string}>
	 */
	public static function mentions( string $content ): array {
		$mentions = array();
		foreach ( self::blocks( $content ) as $block ) {
			array_push( $mentions, ...self::in_attributes( (string) $block['blockName'], (array) $block['attrs'] ), ...self::in_html( $block['innerHTML'] ) );
		}
		return $mentions;
	}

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

	/**
	 * A block's own mentions. WordPress drops an attribute of the wrong type.
	 *
	 * @param array<mixed> $attributes As saved.
	 * @return list<array{string, string}>
	 */
	private static function in_attributes( string $name, array $attributes ): array {
		if ( 0 !== strpos( $name, self::NAMESPACE ) ) {
			return array();
		}
		$kind     = basename( $name );
		$mentions = array( array( $kind, is_string( $attributes['database'] ?? null ) ? $attributes['database'] : '' ) );
		$tables   = 'reference' === $kind ? (array) ( $attributes['tables'] ?? '' ) : array();
		foreach ( array_filter( $tables, 'is_string' ) as $slug ) {
			$mentions[] = array( 'table', $slug );
		}
		return $mentions;
	}

	/**
	 * The shortcodes and saved card links in some HTML.
	 *
	 * @return list<array{string, string}>
	 */
	private static function in_html( string $html ): array {
		$mentions = array();
		preg_match_all( '/' . get_shortcode_regex( array_keys( self::SHORTCODES ) ) . '/', $html, $found, PREG_SET_ORDER );
		foreach ( $found as $parts ) {
			// One in double brackets is only quoted.
			if ( '[' !== $parts[1] ) {
				$mentions[] = array( self::SHORTCODES[ $parts[2] ], strtolower( trim( shortcode_parse_atts( $parts[3] )['database'] ?? '' ) ) );
			}
		}
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag( array( 'class_name' => 'kb-card-link' ) ) ) {
			$mentions[] = array( 'link', (string) $tags->get_attribute( 'data-database' ) );
		}
		return $mentions;
	}
}
