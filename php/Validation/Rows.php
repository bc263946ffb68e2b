<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Validation;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;

/**
 * Checks rows twice: their shape when a chunk arrives, and their fit to the fields at publishing.
 * One instance remembers the ids of all the chunks it is shown.
 */
final class Rows {
	/**
	 * The ids so far, as keys.
	 *
	 * @var array<array-key, true>
	 */
	private array $ids = array();

	/**
	 * Checks all that can be known without the settings.
	 *
	 * @param mixed[] $rows From Json::decode().
	 * @throws Refusal At the first bad row.
	 */
	public function check_shape( array $rows ): void {
		$limits = Limits::all();
		foreach ( $rows as $index => $row ) {
			if ( ! is_array( $row ) || ! is_string( $row[0] ?? null ) || ! preg_match( '/^[A-Za-z0-9_-]{1,80}$/D', $row[0] ) ) {
				/* translators: %s: a row's number. */
				throw self::invalid( __( 'Row %s of this chunk does not start with an id. Make it a list whose first value is 1 to 80 letters, digits, hyphens or underscores.', 'kingdom-builder' ), $index + 1 );
			}
			if ( ! is_string( $row[1] ?? null ) || '' === trim( $row[1] ) ) {
				/* translators: %s: a card's id. */
				throw self::invalid( __( 'The card with the id “%s” has no name. Give it one, as text.', 'kingdom-builder' ), $row[0] );
			}
			// The id and the plugin's own columns are not fields.
			if ( count( $row ) > $limits['columns'] + 1 + count( Settings::OWN_COLUMNS ) ) {
				/* translators: 1: a card's name, 2: the limit. */
				throw self::invalid( __( '“%1$s” has more columns than the limit of %2$s. Leave some out.', 'kingdom-builder' ), self::name( $row ), $limits['columns'] );
			}
			$this->claim_id( $row );
			self::check_cells( $row, $limits['cellBytes'] );
		}
	}

	/**
	 * Checks rows of a good shape against the fields.
	 *
	 * @param mixed[][] $rows     Passed by check_shape().
	 * @param stdClass  $settings Already checked.
	 * @param string[]  $columns  Already checked.
	 * @throws Refusal At the first bad row.
	 */
	public function check_against( array $rows, stdClass $settings, array $columns ): void {
		$type_of = array_column( $settings->fields, 'type', 'key' ) + array( 'id' => 'text' ) + array_fill_keys( Settings::OWN_COLUMNS, 'texts' );
		$types   = array_map( static fn( string $key ): string => $type_of[ $key ], $columns );
		// A row may stop short of the plugin's own columns.
		$fewest = (int) array_key_last( array_diff( $columns, Settings::OWN_COLUMNS ) ) + 1;

		foreach ( $rows as $row ) {
			if ( count( $row ) < $fewest || count( $row ) > count( $columns ) ) {
				/* translators: 1: a card's name, 2: a number of values, 3: a number of columns. */
				throw self::invalid( __( '“%1$s” has %2$s values for %3$s columns. Give it one for each column, with null for an empty cell.', 'kingdom-builder' ), self::name( $row ), count( $row ), count( $columns ) );
			}
			$this->claim_id( $row );
			foreach ( $row as $place => $value ) {
				if ( null !== $value && ! self::fits( $value, $types[ $place ] ) ) {
					$labels = array_column( $settings->fields, 'label', 'key' );
					/* translators: 1: a card's name, 2: a field's label, 3: a type: text, number, choice or list. */
					throw self::invalid( __( '“%1$s” has a value under “%2$s” that does not fit the type “%3$s”. Correct the value or the field’s type, and upload the cards again.', 'kingdom-builder' ), self::name( $row ), $labels[ $columns[ $place ] ] ?? $columns[ $place ], $types[ $place ] );
				}
			}
		}
	}

	/**
	 * Whether a value that is not null suits a type. Number fields also hold words, such as "X".
	 *
	 * @param mixed $value Passed by check_cells().
	 */
	private static function fits( $value, string $type ): bool {
		switch ( $type ) {
			case 'number':
				return ! is_array( $value );
			case 'list':
				return is_array( $value ) && array() !== $value;
			case 'texts':
				return is_array( $value );
			default:
				return is_string( $value );
		}
	}

	/**
	 * Checks that each cell is a `Value`, and within the limit.
	 *
	 * @param mixed[] $row With a good id and name.
	 * @throws Refusal At the first bad cell.
	 */
	private static function check_cells( array $row, int $limit ): void {
		foreach ( $row as $place => $value ) {
			if ( null === $value || is_int( $value ) || ( is_float( $value ) && is_finite( $value ) ) ) {
				continue;
			}
			$bytes = 0;
			foreach ( is_array( $value ) ? $value : array( $value ) as $text ) {
				if ( ! is_string( $text ) || '' === $text ) {
					/* translators: 1: a card's name, 2: a column's number. */
					throw self::invalid( __( '“%1$s” has a value in column %2$s that no card can hold. Use text, a number, a list of texts, or null for an empty cell.', 'kingdom-builder' ), self::name( $row ), $place + 1 );
				}
				$bytes += strlen( $text );
			}
			if ( $bytes > $limit ) {
				/* translators: 1: a card's name, 2: a column's number, 3: a number of bytes, 4: the limit. */
				throw self::invalid( __( '“%1$s” has a cell in column %2$s of %3$s bytes, and the limit is %4$s. Shorten it.', 'kingdom-builder' ), self::name( $row ), $place + 1, $bytes, $limit );
			}
		}
	}

	/**
	 * Notes a row's id.
	 *
	 * @param mixed[] $row With a good id and name.
	 * @throws Refusal If another row has it.
	 */
	private function claim_id( array $row ): void {
		if ( isset( $this->ids[ $row[0] ] ) ) {
			/* translators: 1: a card's name, 2: its id. */
			throw self::invalid( __( '“%1$s” has the id “%2$s”, as an earlier card does. Give each card its own id.', 'kingdom-builder' ), self::name( $row ), $row[0] );
		}
		$this->ids[ $row[0] ] = true;
	}

	/**
	 * A card's name, short enough for a message.
	 *
	 * @param mixed[] $row With a good name.
	 */
	private static function name( array $row ): string {
		return mb_substr( $row[1], 0, 80, 'UTF-8' );
	}

	/**
	 * The refusal for a bad row.
	 *
	 * @param string|int ...$values For the message's placeholders.
	 */
	private static function invalid( string $message, ...$values ): Refusal {
		return new Refusal( 'invalid_card', sprintf( $message, ...$values ) );
	}
}
