<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Cards\Unicode;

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
			static fn( array $found ): string => sprintf( '&#%03d;', Unicode::code_point( $found[0] ) ),
			(string) preg_replace( '/\p{Cc}/u', ' ', $text )
		);
	}
}
