<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Build;
use KingdomBuilder\Cards\Fold;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Json;
use stdClass;

/** Draws looks and symbols. Their colours are SVG attributes, since a strict policy refuses inline styles. */
final class Badges {
	/** How one of a field's values is drawn, as lookOf() in core/cards/looks.ts has it. */
	public static function look( stdClass $field, string $value ): ?stdClass {
		$key  = static fn( string $text ): string => empty( $field->{'caseSensitive'} ) ? Fold::text( $text ) : $text;
		$look = array();
		foreach ( $field->looks ?? array() as $one ) {
			$look = $key( $one->value ) === $key( $value ) ? (array) $one : $look;
		}
		$look += array_filter( array( 'color' => self::drawings()['colours'][ strtolower( $value ) ] ?? null ) );
		return $look && 'text' !== $field->type ? (object) $look : null;
	}

	/**
	 * An image, an icon on its colour, or a dot.
	 *
	 * @param stdClass $look A look or a symbol.
	 * @param string   $base What an image's address is relative to.
	 * @param string   $word Its spoken name, or empty if words follow it.
	 */
	public static function draw( stdClass $look, string $base, string $word = '' ): string {
		$word = Text::shield( $word );
		if ( ! empty( $look->image ) ) {
			return sprintf( '<img class="kb-card-badge" src="%s" alt="%s" title="%2$s">', esc_url( \WP_Http::make_absolute_url( $look->image, $base ) ), $word );
		}
		$colour = $look->color ?? null;
		$path   = self::drawings()['icons'][ $look->icon ?? '' ] ?? null;
		return sprintf(
			'<svg class="kb-card-badge" viewBox="-4 -4 32 32" width="20" height="20" %s>%s%s%s</svg>',
			'' === $word ? 'aria-hidden="true"' : "role=\"img\" aria-label=\"$word\"",
			'' === $word ? '' : "<title>$word</title>",
			$colour ? sprintf( '<circle cx="12" cy="12" fill="%s" %s/>', esc_attr( $colour ), $path ? 'r="16"' : 'r="9" stroke="currentColor"' ) : '',
			$path ? sprintf( '<path d="%s" fill="none" stroke="%s" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>', esc_attr( $path ), $colour ? self::ink_on( $colour ) : 'currentColor' ) : ''
		);
	}

	/** Black or white, as inkOn() in core/cards/contrast.ts chooses. */
	public static function ink_on( string $colour ): string {
		$luminance = 0;
		foreach ( array( 0.2126, 0.7152, 0.0722 ) as $place => $weight ) {
			$part       = hexdec( substr( $colour, 1 + 2 * $place, 2 ) ) / 255;
			$luminance += $weight * ( $part <= 0.04045 ? $part / 12.92 : ( ( $part + 0.055 ) / 1.055 ) ** 2.4 );
		}
		return $luminance > 0.179 ? '#000000' : '#ffffff';
	}

	/**
	 * The icons' paths and the named colours, which the build copies from core/cards.
	 *
	 * @return array<string, array<string, string>>
	 */
	private static function drawings(): array {
		return Build::has( 'looks.json' ) ? Json::read_file( 'build/looks.json' ) : array();
	}
}
