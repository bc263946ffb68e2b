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
		// Other dashes, spaces and full-width digits; but `2²` and `½` must not turn into digits.
		$text = preg_match( '/^[0-9\s.,\'’+eE−–０-９．，＋－-]{1,40}$/Du', $cell ) ? Fold::text( $cell ) : '';
		if ( preg_match( self::WITH_POINT, $text ) ) {
			return self::exact( (float) str_replace( array( ',', ' ', "'" ), '', $text ) );
		}
		if ( preg_match( self::WITH_COMMA, $text ) ) {
			return self::exact( (float) str_replace( array( '.', ' ', "'", ',' ), array( '', '', '', '.' ), $text ) );
		}
		return null;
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
}
