<?php

namespace KingdomBuilder\Cards;

/** What mbstring and intl would do, which not every host has. All text is valid UTF-8. */
final class Unicode {
	/** What JavaScript's trim() removes. */
	private const SPACE = '[\t-\r\p{Z}\x{FEFF}]';

	/** Does the work of mb_ord(). */
	public static function code_point( string $character ): int {
		$length = strlen( $character );
		$point  = ord( $character[0] ) & ( 0xFF >> $length );
		for ( $place = 1; $place < $length; $place++ ) {
			$point = ( $point << 6 ) | ( ord( $character[ $place ] ) & 0x3F );
		}
		return $point;
	}

	/** Does the work of mb_chr(). Half of a surrogate pair becomes the replacement character. */
	public static function character( int $point ): string {
		$escapes = array_map( static fn( int $unit ): string => sprintf( '\u%04x', $unit ), self::units_of( $point ) );
		return json_decode( '"' . implode( '', $escapes ) . '"' ) ?? "\u{FFFD}";
	}

	/**
	 * A text as JavaScript holds it.
	 *
	 * @return int[] UTF-16 units.
	 */
	public static function units( string $text ): array {
		preg_match_all( '/./su', $text, $characters );
		$units = array();
		foreach ( $characters[0] as $character ) {
			array_push( $units, ...self::units_of( self::code_point( $character ) ) );
		}
		return $units;
	}

	/** Removes spaces of every kind from both ends. */
	public static function trim( string $text ): string {
		return (string) preg_replace( '/^' . self::SPACE . '++|' . self::SPACE . '++(*SKIP)$/Du', '', $text );
	}

	/** A text short enough for a message. */
	public static function excerpt( string $text, int $length = 80 ): string {
		$start = mb_substr( $text, 0, $length, 'UTF-8' );
		return $start === $text ? $text : $start . '…';
	}

	/**
	 * One character in UTF-16.
	 *
	 * @return int[]
	 */
	private static function units_of( int $point ): array {
		return $point < 0x10000 ? array( $point ) : array( 0xD7C0 + ( $point >> 10 ), 0xDC00 + ( $point & 0x3FF ) );
	}
}
