<?php
/**
 * The block and the shortcode.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\Builder;

use KingdomBuilder\Build;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\ViewAssets;

/** Two ways to put a builder on a page, which print the same markup. */
final class BuilderBlock {
	public const NAME      = 'kingdom-builder/builder';
	public const SHORTCODE = 'kingdom_builder';

	/** Registers both, with their assets. */
	public static function register(): void {
		add_shortcode( self::SHORTCODE, array( self::class, 'render_shortcode' ) );

		$type = ViewAssets::builder()->register_block( 'block.json', array( Markup::class, 'render' ) );
		if ( $type && Build::register_style( 'editor' ) ) {
			$type->editor_style_handles[] = 'kingdom_builder_editor';
		}
	}

	/**
	 * Turns what an owner typed into the block's attributes.
	 *
	 * @param array<string, string>|string $typed The shortcode's attributes.
	 */
	public static function render_shortcode( $typed ): string {
		$defaults = array(
			'database' => '',
			'budget'   => '',
			'filters'  => null,
			'align'    => 'full',
		);
		$given    = shortcode_atts( $defaults, (array) $typed, self::SHORTCODE );
		$align    = strtolower( trim( $given['align'] ) );

		return Markup::render(
			array(
				'database' => strtolower( trim( $given['database'] ) ),
				'budget'   => trim( $given['budget'] ),
				'filters'  => isset( $given['filters'] ) ? wp_parse_list( strtolower( $given['filters'] ) ) : null,
				'align'    => in_array( $align, array( 'wide', 'none' ), true ) ? $align : 'full',
			)
		);
	}
}
