<?php

namespace KingdomBuilder\Cards;

use KingdomBuilder\Json;

/** The twin of core/cards/fold.ts, from which tools/fold-table.ts makes fold.json. */
final class Fold {
	/** Leaves out the commonest letters that folding never changes, to save looking them up. */
	private const MAY_CHANGE = '/[^\x00-\x7F\x{3B1}-\x{3C1}\x{3C3}-\x{3C9}\x{430}-\x{438}\x{43A}-\x{44F}\x{5D0}-\x{5EA}\x{627}-\x{64A}\x{3041}-\x{3096}\x{30A1}-\x{30FA}\x{4E00}-\x{9FFF}\x{AC00}-\x{D7A3}]/u';

	/** A Korean syllable in parts: a consonant and a vowel, or those two joined and a final consonant. */
	private const SYLLABLE_STARTS = '/([\x{1100}-\x{1112}])([\x{1161}-\x{1175}])/u';
	private const SYLLABLE_ENDS   = '/([\x{AC00}-\x{D7A3}])([\x{11A8}-\x{11C2}])/u';

	/** A text without case, accents, odd spacing or curly quotes. */
	public static function text( string $text ): string {
		// Before PHP 8.2, strtolower() follows the locale.
		$text = strtr( $text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ`\t\n\v\f\r", "abcdefghijklmnopqrstuvwxyz'     " );
		if ( preg_match( '/[\x80-\xFF]/', $text ) ) {
			$letters = Json::read_file( 'php/Cards/fold.json' )['letters'];
			$text    = self::compose( (string) preg_replace_callback( self::MAY_CHANGE, static fn( array $found ): string => $letters[ $found[0] ] ?? $found[0], $text ) );
		}
		return trim( false === strpos( $text, '  ' ) ? $text : (string) preg_replace( '/  +/', ' ', $text ), ' ' );
	}

	/** Joins letters that were typed in parts, such as か and its voicing mark. */
	private static function compose( string $text ): string {
		if ( ! preg_match( '/[\p{M}\x{1161}-\x{11C2}]/u', $text ) ) {
			return $text;
		}
		$pairs = Json::read_file( 'php/Cards/fold.json' )['pairs'];
		$text  = (string) preg_replace_callback(
			self::SYLLABLE_STARTS,
			static fn( array $parts ): string => Unicode::character( 0xAC00 + 588 * ( Unicode::code_point( $parts[1] ) - 0x1100 ) + 28 * ( Unicode::code_point( $parts[2] ) - 0x1161 ) ),
			strtr( strtr( $text, $pairs ), $pairs )
		);
		return (string) preg_replace_callback(
			self::SYLLABLE_ENDS,
			static function ( array $parts ): string {
				$start = Unicode::code_point( $parts[1] );
				return ( $start - 0xAC00 ) % 28 ? $parts[0] : Unicode::character( $start + Unicode::code_point( $parts[2] ) - 0x11A7 );
			},
			$text
		);
	}
}
