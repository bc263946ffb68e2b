<?php

namespace KingdomBuilder\Cards;

use Collator;

/**
 * Orders as core/cards/order.ts does. Without intl it knows only the order that most languages
 * share, and where a site's language differs, the builder sorts the cards again.
 */
final class Order {
	/** In the order of Unicode's collation, which puts them all before the digits. */
	private const SIGNS = ' _-,;:!?.\'"()[]{}@*/\\&#%^+<=>|~$';

	private const LEADING_QUOTES = '/^["\'“”„‟‘’‚‛«»‹›「『]["\'“”„‟‘’‚‛«»‹›「『 \x{A0}\x{202F}]*/u';

	/** Null without intl. */
	private ?Collator $collator = null;

	/** Uses the site's language. */
	public function __construct() {
		if ( extension_loaded( 'intl' ) ) {
			$this->collator = new Collator( get_locale() );
			$this->collator->setAttribute( Collator::NUMERIC_COLLATION, Collator::ON );
		}
	}

	/**
	 * How many of some ordered rows come before another.
	 *
	 * @param mixed[]                $row    Starts with an id and a name.
	 * @param callable(int): mixed[] $row_at Gives the row at a place, and is asked for few.
	 */
	public function place( array $row, int $count, callable $row_at ): int {
		$low = 0;
		while ( $low < $count ) {
			$middle = ( $low + $count ) >> 1;
			$probe  = $middle;
			$other  = $row_at( $probe );
			// Version 0.1.0 published quoted names first, so one that seems to come later is checked against the rows after it.
			while ( ! $this->precedes( $other, $row ) && self::unquoted( $other[1] ) !== $other[1] && ++$probe < $count ) {
				$other = $row_at( $probe );
			}
			if ( $this->precedes( $other, $row ) ) {
				$low = $probe + 1;
			} else {
				$count = $middle;
			}
		}
		return $low;
	}

	/**
	 * By name, and then by id.
	 *
	 * @param mixed[] $one   A row.
	 * @param mixed[] $other Another.
	 */
	private function precedes( array $one, array $other ): bool {
		$order = $this->compare( self::unquoted( $one[1] ), self::unquoted( $other[1] ) );
		return ( $order ? $order : strcmp( $one[0], $other[0] ) ) < 0;
	}

	/** A leading quotation mark does not count. */
	private static function unquoted( string $name ): string {
		return preg_replace( self::LEADING_QUOTES, '', $name ) ?? $name;
	}

	/** Letters decide first, then accents, then case with the lower first. */
	private function compare( string $one, string $other ): int {
		if ( $this->collator ) {
			return (int) $this->collator->compare( $one, $other );
		}
		return array( strcmp( self::key( $one ), self::key( $other ) ), strcasecmp( $one, $other ), strcmp( $other, $one ) ) <=> array( 0, 0, 0 );
	}

	/** A name whose bytes sort as it should. A number is led by its length, so 2 comes before 10. */
	private static function key( string $name ): string {
		return (string) preg_replace_callback(
			'/0*([0-9]+)/',
			static fn( array $number ): string => sprintf( '%05d', strlen( $number[1] ) ) . $number[1],
			strtr( Fold::text( $name ), self::SIGNS, implode( '', array_map( 'chr', range( 1, strlen( self::SIGNS ) ) ) ) )
		);
	}
}
