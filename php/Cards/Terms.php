<?php

namespace KingdomBuilder\Cards;

use stdClass;

/** The values that are asked of one field, read as core/search/term.ts reads those of a link, and as a write reads them. */
final class Terms {
	/** A number as the search box reads it, which comes before a cell's reading: `1,250` is 1.25. */
	private const NUMBER = '/^[-+]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)(?:e[-+][0-9][0-9]?)?$/D';

	/** Each dash in a value is tried as a range's middle, and anyone may ask. */
	private const LONGEST_RANGE = 200;

	/** How many cells' results are remembered. Choices repeat, and folding costs more than looking up. */
	private const REMEMBERED = 2000;

	/** Whose field it is. */
	private Catalog $catalog;

	/** The field. */
	private stdClass $field;

	/**
	 * The parts wanted of a text, or the identities wanted of any other value.
	 *
	 * @var string[]
	 */
	private array $words = array();

	/**
	 * The numbers wanted, each pair the lowest and the highest.
	 *
	 * @var array<array{float, float}>
	 */
	private array $ranges = array();

	/** Whether an empty cell is wanted. */
	private bool $empty = false;

	/**
	 * Whether each word so far was wanted.
	 *
	 * @var array<array-key, bool>
	 */
	private array $results = array();

	/**
	 * By identity, the values that were taken for a range or for no value, though a card may print them.
	 *
	 * @var array<array-key, array{float, float}|null>
	 */
	private array $guesses = array();

	/**
	 * The words of the cards that have been noted.
	 *
	 * @var array<array-key, string>
	 */
	private array $printed = array();

	/**
	 * Reads the values.
	 *
	 * @param string[] $values  None of them blank.
	 * @param bool     $literal Whether none stands for a range or for no value.
	 */
	public function __construct( Catalog $catalog, stdClass $field, array $values, bool $literal ) {
		$this->catalog = $catalog;
		$this->field   = $field;
		foreach ( $values as $value ) {
			if ( 'text' === $field->type ) {
				$this->words[] = Fold::text( $value );
			} else {
				$this->add( Unicode::trim( $value ), $literal );
			}
		}
	}

	/** Whether the answers hold only if no card prints a value such as "1-3" or "N". Asking first would take a second pass. */
	public function has_guessed(): bool {
		return (bool) $this->guesses;
	}

	/**
	 * Remembers what a card prints.
	 *
	 * @param array<string, mixed> $card From the catalog.
	 */
	public function note( array $card ): void {
		foreach ( (array) $card[ $this->field->key ] as $item ) {
			if ( is_string( $item ) ) {
				$this->printed[ $item ] = $item;
			}
		}
	}

	/** Once every card is noted, takes the values that are printed as words. Returns whether there were any. */
	public function correct_guesses(): bool {
		$before = count( $this->guesses );
		foreach ( array_merge( $this->printed, $this->field->options ?? array() ) as $word ) {
			$identity = $this->catalog->identity( $this->field->key, $word );
			if ( array_key_exists( $identity, $this->guesses ) ) {
				unset( $this->guesses[ $identity ] );
				$this->words[] = $identity;
				$this->results = array();
			}
		}
		return count( $this->guesses ) < $before;
	}

	/**
	 * Whether a card has one of the values.
	 *
	 * @param array<string, mixed> $card From the catalog.
	 */
	public function accept( array $card ): bool {
		$value = $card[ $this->field->key ];
		if ( null === $value ) {
			return $this->empty || in_array( null, $this->guesses, true );
		}
		if ( 'text' === $this->field->type ) {
			$text = Fold::text( PlainText::of( $value, $this->field->markup ?? null ) );
			foreach ( $this->words as $part ) {
				if ( false !== strpos( $text, $part ) ) {
					return true;
				}
			}
			return false;
		}
		foreach ( (array) $value as $item ) {
			if ( is_string( $item ) ? $this->wants_word( $item ) : $this->wants_number( $item ) ) {
				return true;
			}
		}
		return false;
	}

	/** Reads one value of a number, choice or list field. */
	private function add( string $value, bool $literal ): void {
		$is_numeric = 'number' === $this->field->type;
		$folded     = Fold::text( $value );
		$identity   = $this->catalog->identity( $this->field->key, $value );
		$number     = $is_numeric ? $this->number( $value ) : null;
		$range      = $is_numeric ? $this->range( $value ) : null;
		if ( null !== $number ) {
			$this->ranges[] = array( $number, $number );
		}
		// A card may hold even a number as typed: one that is too large, or a rank from before its field named a zero.
		if ( $literal || null !== $number ) {
			$this->words[] = $identity;
		} elseif ( 'null' === $folded ) {
			$this->empty = true;
		} elseif ( $range ) {
			$this->guesses[ $identity ] = $range;
		} elseif ( Fold::text( $this->catalog->setting( 'nullLabel' ) ) === $folded || ( $is_numeric && Numbers::is_no_value( $value ) ) ) {
			$this->guesses[ $identity ] = null;
		} else {
			$this->words[] = $identity;
		}
	}

	/** Whether a word is among the values. */
	private function wants_word( string $word ): bool {
		$wanted = $this->results[ $word ] ?? in_array( $this->catalog->identity( $this->field->key, $word ), $this->words, true );
		if ( count( $this->results ) < self::REMEMBERED ) {
			$this->results[ $word ] = $wanted;
		}
		return $wanted;
	}

	/** Whether a number is in one of the ranges. */
	private function wants_number( float $number ): bool {
		foreach ( array_merge( $this->ranges, array_values( $this->guesses ) ) as $range ) {
			if ( $range && $number >= $range[0] && $number <= $range[1] ) {
				return true;
			}
		}
		return false;
	}

	/** The number that a text stands for, or null. */
	private function number( string $text ): ?float {
		return preg_match( self::NUMBER, $text ) ? (float) strtr( $text, ',', '.' ) : Cells::number( $text, $this->field );
	}

	/**
	 * The ends of a range such as `2..4`, `..4` or `1st-3rd`, or null.
	 *
	 * @return array{float, float}|null
	 */
	private function range( string $text ): ?array {
		if ( '..' === $text || strlen( $text ) > self::LONGEST_RANGE ) {
			return null;
		}
		preg_match_all( '/\.\.|[-–]/u', $text, $middles, PREG_OFFSET_CAPTURE );
		foreach ( $middles[0] as list( $middle, $at ) ) {
			$from    = Unicode::trim( substr( $text, 0, $at ) );
			$to      = Unicode::trim( substr( $text, $at + strlen( $middle ) ) );
			$lowest  = '' === $from && '..' === $middle ? -INF : $this->number( $from );
			$highest = '' === $to && '..' === $middle ? INF : $this->number( $to );
			if ( null !== $lowest && null !== $highest ) {
				return array( $lowest, $highest );
			}
		}
		return null;
	}
}
