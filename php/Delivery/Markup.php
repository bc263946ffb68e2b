<?php
/**
 * A builder’s HTML.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Blocks\Builder\BuilderBlock;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Translations;

/** Prints the markup of docs/developer/delivery.md: one line, so that wpautop() finds no paragraphs in it. */
final class Markup {
	/**
	 * A builder, at the cost of one query. An attribute that is not valid is left out.
	 *
	 * @param array<string, mixed> $attributes As in block.json.
	 */
	public static function render( array $attributes ): string {
		$slug = is_string( $attributes['database'] ?? null ) ? $attributes['database'] : '';
		try {
			$current = Databases::inline( $slug );
		} catch ( Refusal $failure ) {
			// The page is still worth serving, and the builder asks for the current cards itself.
			$current = null;
		}

		$content = self::part( 'site', 'base64', base64_encode( Json::encode( self::site( $slug, $current ) ) ) );
		if ( $current ) {
			$content .= self::part( 'cards', $current['inline_encoding'], $current['inline_cards'] );
			$content .= '<ul>' . $current['inline_names'] . '</ul>';
		}

		ViewAssets::builder()->enqueue();
		return sprintf(
			'<div class="%s">%s<kb-builder%s%s>%s</kb-builder></div>',
			esc_attr( self::classes( $attributes ) ),
			ViewAssets::builder()->late_style(),
			self::budget( $attributes['budget'] ?? null ),
			self::filters( $attributes['filters'] ?? null ),
			$content
		);
	}

	/**
	 * What the builder needs to know of the site.
	 *
	 * @param array<string, string>|null $current From Databases::inline().
	 * @return array<string, mixed>
	 */
	private static function site( string $slug, ?array $current ): array {
		return array(
			'scope'        => self::scope(),
			'currentUrl'   => PublicAddresses::current_url( $slug ),
			'cardsUrl'     => $current ? PublicAddresses::cards_url( $current['slug'], $current['token'] ) : null,
			'translations' => Translations::for_script( 'view' ),
		);
	}

	/** Names the site in a browser's storage. Not home_url(), to which translation plugins add a language: armies are the same in all. */
	public static function scope(): string {
		return trailingslashit( (string) wp_parse_url( get_option( 'home' ), PHP_URL_PATH ) );
	}

	/** An inert script element that holds base64. */
	public static function part( string $name, string $encoding, string $base64 ): string {
		return sprintf( '<script type="text/plain" data-part="%s" data-encoding="%s">%s</script>', $name, esc_attr( $encoding ), $base64 );
	}

	/**
	 * The wrapper's classes. get_block_wrapper_attributes() serves no shortcode, and in WordPress 6.6
	 * misses the default alignment.
	 *
	 * @param array<string, mixed> $attributes As in block.json.
	 */
	public static function classes( array $attributes, string $block = BuilderBlock::NAME ): string {
		$classes = wp_get_block_default_classname( $block );
		if ( in_array( $attributes['align'] ?? null, array( 'wide', 'full' ), true ) ) {
			$classes .= ' align' . $attributes['align'];
		}
		return is_string( $attributes['className'] ?? null ) ? trim( "$classes {$attributes['className']}" ) : $classes;
	}

	/**
	 * The budget attribute, if one is set.
	 *
	 * @param mixed $budget A number, or text that may be one.
	 */
	private static function budget( $budget ): string {
		$valid = is_numeric( $budget ) && $budget >= 0 && is_finite( (float) $budget );
		return $valid ? ' budget="' . Json::encode( (float) $budget ) . '"' : '';
	}

	/**
	 * The filters attribute, if one is set. An empty list means no filters at all.
	 *
	 * @param mixed $keys A list of fields' keys.
	 */
	public static function filters( $keys ): string {
		if ( ! is_array( $keys ) ) {
			return '';
		}
		$keys = array_filter( $keys, static fn( $key ): bool => is_string( $key ) && preg_match( '/^[a-z][a-z0-9_]*$/D', $key ) );
		return ' filters="' . implode( ',', array_unique( $keys ) ) . '"';
	}
}
