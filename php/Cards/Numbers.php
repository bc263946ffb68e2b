<?php

namespace KingdomBuilder\Cards;

/** The twin of core/intake/numbers.ts, for a sheet whose decimal mark is the point. */
final class Numbers {
	/** Beyond this, JavaScript cannot tell one whole number from the next. */
	private const LARGEST = 9007199254740991;

	private const WITH_POINT = '/^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, \']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+|\d\.\d+e[+-]?\d+|\d+e[+-]\d+)$/D';
	private const WITH_COMMA = '/^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. \']\d{3})+)(?:,\d+)?|\d,\d+e[+-]?\d+)$/D';

	/**
	 * The number in a cell, or null if it has none that can be kept exactly.
	 *
	 * @return int|float|null
	 */
	public static function read( string $cell ) {
		$number = self::parse( self::in_ascii( $cell ) );
		return null === $number ? null : self::exact( $number );
	}

	/** Whether a cell is written as a number, however large. */
	public static function is_numeric( string $cell ): bool {
		return null !== self::parse( self::in_ascii( $cell ) );
	}

	/**
	 * What a cell such as `1,234` would mean if the decimal mark were the comma, or null if that makes no difference.
	 *
	 * @return int|float|null
	 */
	public static function other_meaning( string $cell ) {
		$text = self::in_ascii( $cell );
		return preg_match( '/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/D', $text ) ? self::read( strtr( $text, '.,', ',.' ) ) : null;
	}

	/** Whether a number loses a plus or leading zeros. */
	public static function is_restyled( string $cell ): bool {
		return (bool) preg_match( '/^\+|^-?0\d/', self::in_ascii( $cell ) );
	}

	/**
	 * A number in its one spelling, so that 3.0 is 3, or null if it is too large.
	 *
	 * @return int|float|null
	 */
	public static function exact( float $number ) {
		if ( abs( $number ) > self::LARGEST ) {
			return null;
		}
		return floor( $number ) === $number && abs( $number ) <= PHP_INT_MAX ? (int) $number : $number;
	}

	/** Whether a cell says what cards print where a number does not apply. */
	public static function is_no_value( string $cell ): bool {
		return mb_strlen( $cell, 'UTF-8' ) < 6 && preg_match( '~^(?:n|n/a|null|-+)$~D', Fold::text( $cell ) );
	}

	/** Other dashes, spaces and full-width digits; but `2²` and `½` must not turn into digits. */
	private static function in_ascii( string $cell ): string {
		return preg_match( '/^[0-9\s.,\'’+eE−–０-９．，＋－-]{1,40}$/Du', $cell ) ? Fold::text( $cell ) : '';
	}

	/** The number that a text is written as, or null. */
	private static function parse( string $text ): ?float {
		if ( preg_match( self::WITH_POINT, $text ) ) {
			return (float) str_replace( array( ',', ' ', "'" ), '', $text );
		}
		return preg_match( self::WITH_COMMA, $text ) ? (float) str_replace( array( '.', ' ', "'", ',' ), array( '', '', '', '.' ), $text ) : null;
	}
}
