<?php
/**
 * Users’ text in a post’s content.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Delivery;

/** Escapes text for HTML and for the content filters that run after a block has rendered. */
final class Text {
	/**
	 * Writes all but plain letters and spaces as character references, so that no filter finds a
	 * shortcode, smilie, quote, "2x4" or misspelt "WordPress" to improve.
	 */
	public static function shield( string $text ): string {
		return (string) preg_replace_callback(
			'/[^A-Za-z ]|W(?=ordpress)/u',
			// Padded, because do_shortcode() turns &#91; back into a bracket.
			static fn( array $found ): string => sprintf( '&#%03d;', self::code_point( $found[0] ) ),
			(string) preg_replace( '/\p{Cc}/u', ' ', $text )
		);
	}

	/** Does the work of mb_ord(), which not every host has. */
	private static function code_point( string $character ): int {
		$length = strlen( $character );
		$point  = ord( $character[0] ) & ( 0xFF >> $length );
		for ( $place = 1; $place < $length; $place++ ) {
			$point = ( $point << 6 ) | ( ord( $character[ $place ] ) & 0x3F );
		}
		return $point;
	}
}
