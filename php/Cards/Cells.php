<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Cards;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;

/** Reads values as core/intake/cells.ts reads a spreadsheet's, so `gath` is the `Gath` that others have. */
final class Cells {
	/**
	 * The values to store.
	 *
	 * @param array<mixed>         $given By key, from Json::decode().
	 * @param array<string, mixed> $old   The card so far, or empty for a new one.
	 * @return array<string, mixed> By key, leaving out those that were sent back unchanged.
	 * @throws Refusal If a key is unknown, or a value does not suit its field.
	 */
	public static function read( array $given, array $old, Catalog $catalog ): array {
		$values  = array();
		$choices = array();
		foreach ( $given as $key => $value ) {
			$key   = (string) $key;
			$field = $catalog->fields[ $key ] ?? null;
			if ( ! $field ) {
				/* translators: 1: what was given as a field's key, 2: a list of keys. */
				throw self::invalid( __( 'There is no field with the key “%1$s”. Use these keys: %2$s.', 'kingdom-builder' ), Unicode::excerpt( $key ), implode( ', ', array_keys( $catalog->fields ) ) );
			}
			if ( ( $old[ $key ] ?? null ) === $value ) {
				continue;
			}
			$values[ $key ] = self::value( $value, $field, $catalog->setting( 'nullLabel' ) );
			if ( null !== $values[ $key ] && in_array( $field->type, array( 'choice', 'list' ), true ) ) {
				$choices[] = $key;
			}
		}
		foreach ( $catalog->words( $choices, $old['id'] ?? '' ) as $key => $words ) {
			$items          = self::respell( (array) $values[ $key ], $words, $key, $catalog );
			$values[ $key ] = $items && is_array( $values[ $key ] ) ? $items : $items[0] ?? null;
		}
		return $values;
	}

	/**
	 * What an upload would say of some values, in the order of their fields.
	 *
	 * @param array<mixed>         $given By key, as read() has accepted them.
	 * @param array<string, mixed> $card  The card that they went into.
	 * @return list<array{field: string, message: string}>
	 */
	public static function problems( array $given, array $card, Catalog $catalog ): array {
		$problems = array();
		foreach ( $catalog->fields as $key => $field ) {
			$sent    = $given[ $key ] ?? null;
			$message = 'number' === $field->type && is_string( $sent ) ? self::problem( self::cell( $sent, $field ), $card[ $key ], $field ) : null;
			if ( null !== $message ) {
				$problems[] = array(
					'field'   => $key,
					'message' => $message,
				);
			}
		}
		return $problems;
	}

	/**
	 * The number in a number field's cell, or null.
	 *
	 * @return int|float|null
	 */
	public static function number( string $cell, stdClass $field ) {
		return self::rank( $cell, $field ) ?? Numbers::read( $cell );
	}

	/**
	 * The note on a number field's cell, or null.
	 *
	 * @param mixed $stored What the card now holds.
	 */
	private static function problem( string $cell, $stored, stdClass $field ): ?string {
		if ( null === $stored || null !== self::rank( $cell, $field ) ) {
			return null;
		}
		if ( ! Numbers::is_numeric( $cell ) ) {
			// Cards print `X`, `*` and `2+`; anything else may be a slip.
			return preg_match( '/^[xyz*?∞0-9+-]{1,3}$/Diu', $cell ) ? null : sprintf(
				/* translators: %s: what was typed. */
				__( '“%s” is not a number. It is kept as typed, sorts after the numbers and costs nothing.', 'kingdom-builder' ),
				Unicode::excerpt( (string) preg_replace( '/\s+/u', ' ', $cell ), 40 )
			);
		}
		if ( null === Numbers::read( $cell ) ) {
			/* translators: %s: what was typed. */
			return sprintf( __( '“%s” is too large to keep exactly as a number, so it is kept as typed and costs nothing.', 'kingdom-builder' ), $cell );
		}
		// Text that was sent back unchanged has not been read again.
		if ( is_string( $stored ) ) {
			return null;
		}
		$other = Numbers::other_meaning( $cell );
		if ( null !== $other ) {
			/* translators: 1: what was typed, 2 and 3: numbers. */
			return sprintf( __( '“%1$s” was read as %2$s, but could mean %3$s. If it does, write it without a thousands mark, or with a fourth decimal.', 'kingdom-builder' ), $cell, Json::encode( $stored ), Json::encode( $other ) );
		}
		/* translators: 1: what was typed, 2: a number. */
		return Numbers::is_restyled( $cell ) ? sprintf( __( '“%1$s” was read as the number %2$s. To keep it as typed, make this a text column.', 'kingdom-builder' ), $cell, Json::encode( $stored ) ) : null;
	}

	/**
	 * One value, in its field's type.
	 *
	 * @param mixed $value From Json::decode().
	 * @return mixed
	 * @throws Refusal If it does not suit the field.
	 */
	private static function value( $value, stdClass $field, string $null_label ) {
		if ( 'list' === $field->type ) {
			$items = is_array( $value ) ? $value : explode( $field->separator ?? ',', self::cell( $value, $field ) );
			$items = array_values( array_diff( array_map( static fn( $item ): string => self::cell( $item, $field ), $items ), array( '' ) ) );
			self::check_size( implode( '', $items ), $field );
			return $items ? $items : null;
		}
		$cell = self::cell( $value, $field );
		self::check_size( $cell, $field );
		if ( '' === $cell ) {
			return null;
		}
		if ( 'number' !== $field->type ) {
			return $cell;
		}
		$number = is_string( $value ) ? self::number( $cell, $field ) : Numbers::exact( $value );
		return $number ?? ( Numbers::is_no_value( $cell ) || Fold::text( $cell ) === Fold::text( $null_label ) ? null : $cell );
	}

	/** A field that names its zero is a rank, which people also write as `Cantrip`, `3rd` or `Level 3`. */
	private static function rank( string $cell, stdClass $field ): ?int {
		// phpcs:ignore WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- The settings' own name.
		$zero = Fold::text( $field->zeroLabel ?? '' );
		if ( '' === $zero ) {
			return null;
		}
		$text = Fold::text( $cell );
		if ( $text === $zero ) {
			return 0;
		}
		$bare = str_replace( Fold::text( $field->label ), '', $text );
		return preg_match( '/^ ?([0-9]{1,3})(?:st|nd|rd|th)?[- ]?$/D', $bare, $found ) ? (int) $found[1] : null;
	}

	/**
	 * A value as a spreadsheet's cell would hold it.
	 *
	 * @param mixed $value From Json::decode().
	 * @throws Refusal If no cell could.
	 */
	private static function cell( $value, stdClass $field ): string {
		if ( null === $value || is_string( $value ) ) {
			return Unicode::trim( str_replace( array( "\r\n", "\r" ), "\n", (string) $value ) );
		}
		if ( ! is_int( $value ) && ! is_float( $value ) ) {
			/* translators: %s: a field's key. */
			throw self::invalid( __( 'The value of “%s” is of a kind that this field cannot hold. Send text, a number or null; only a list field takes a list, of texts.', 'kingdom-builder' ), $field->key );
		}
		$number = Numbers::exact( $value );
		if ( null === $number ) {
			/* translators: %s: a field's key. */
			throw self::invalid( __( 'The value of “%s” is too large to keep exactly as a number. Send it as text, in quotes.', 'kingdom-builder' ), $field->key );
		}
		return Json::encode( $number );
	}

	/**
	 * Choices as the database spells them. The label for no value is dropped, unless it is a choice too.
	 *
	 * @param string[]                 $items As sent.
	 * @param array<array-key, string> $words From Catalog::words().
	 * @return string[]
	 */
	private static function respell( array $items, array $words, string $key, Catalog $catalog ): array {
		$null_label = Fold::text( $catalog->setting( 'nullLabel' ) );
		$kept       = array();
		foreach ( $items as $item ) {
			$identity = $catalog->identity( $key, $item );
			if ( isset( $words[ $identity ] ) || Fold::text( $item ) !== $null_label ) {
				$words[ $identity ] ??= $item;
				$kept[]               = $words[ $identity ];
			}
		}
		return $kept;
	}

	/**
	 * Holds a cell to the limit.
	 *
	 * @throws Refusal If it is too long.
	 */
	private static function check_size( string $cell, stdClass $field ): void {
		$limit = Limits::get( 'cellBytes' );
		if ( strlen( $cell ) > $limit ) {
			/* translators: 1: a field's label, 2: a number of bytes, 3: the limit. */
			throw self::invalid( __( '“%1$s” has %2$s bytes, and the limit is %3$s. Shorten it.', 'kingdom-builder' ), $field->label, strlen( $cell ), $limit );
		}
	}

	/**
	 * The refusal for a bad value.
	 *
	 * @param string|int ...$values For the message's placeholders.
	 */
	private static function invalid( string $message, ...$values ): Refusal {
		return new Refusal( 'invalid_card', sprintf( $message, ...$values ) );
	}
}
