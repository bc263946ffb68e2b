<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Validation;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;

/** Holds settings to settings.schema.json, and to the rules that a schema cannot state. */
final class Settings {
	/** What a row may hold besides its fields, each a list of texts. See `Card` in core/cards/types.ts. */
	public const OWN_COLUMNS = array( '_aliases', '_image', '_edited', '_back', '_printed' );

	/**
	 * Refuses settings that are not valid.
	 *
	 * @throws Refusal With the first problem.
	 */
	public static function check( stdClass $settings ): void {
		$schema  = Json::read_file( 'core/settings/settings.schema.json' );
		$problem = self::schema_problem( $settings, $schema )
			?? self::fields_problem( $settings->fields )
			?? self::keys_problem( $settings )
			?? self::references_problem( $settings, $schema )
			?? self::formats_problem( $settings->formats ?? array() );
		if ( null !== $problem ) {
			throw new Refusal( 'invalid_settings', $problem );
		}
	}

	/**
	 * Refuses columns other than id, name, then each other field's key once, with or without our own.
	 *
	 * @param string[] $columns  The key of each place in a row.
	 * @param stdClass $settings Already checked.
	 * @throws Refusal If they differ.
	 */
	public static function check_columns( array $columns, stdClass $settings ): void {
		$wanted = array_diff( array_column( $settings->fields, 'key' ), array( 'name' ) );
		$rest   = array_slice( $columns, 2 );
		if (
			array( 'id', 'name' ) !== array_slice( $columns, 0, 2 )
			|| array_unique( $rest ) !== $rest
			|| array_diff( $wanted, $rest )
			|| array_diff( $rest, $wanted, self::OWN_COLUMNS )
		) {
			throw new Refusal(
				'invalid_columns',
				sprintf(
					/* translators: %s: a list of keys. */
					__( 'The cards’ columns do not match the fields. Upload the cards with these columns, each once and the first two in this order: %s.', 'kingdom-builder' ),
					implode( ', ', array( 'id', 'name', ...$wanted ) )
				)
			);
		}
	}

	/**
	 * What the schema objects to.
	 *
	 * @param array<string, mixed> $schema Of the settings.
	 */
	private static function schema_problem( stdClass $settings, array $schema ): ?string {
		$problem = JsonSchema::problem( $settings, $schema, 'settings' );
		/* translators: %s: a sentence that names a setting and what is wrong with it. */
		return null === $problem ? null : sprintf( __( 'A setting is not valid: %s Correct it and publish again.', 'kingdom-builder' ), $problem );
	}

	/**
	 * What is wrong among the fields.
	 *
	 * @param stdClass[] $fields Each valid by the schema.
	 */
	private static function fields_problem( array $fields ): ?string {
		$limit = Limits::get( 'columns' );
		if ( count( $fields ) > $limit ) {
			/* translators: 1: a number of columns, 2: the limit. */
			return sprintf( __( 'There are %1$s columns, and the limit is %2$s. Leave some out.', 'kingdom-builder' ), count( $fields ), $limit );
		}
		$types = array( 'id' => 'text' );
		foreach ( $fields as $field ) {
			if ( isset( $types[ $field->key ] ) ) {
				/* translators: 1: a field's label, 2: its key. */
				return sprintf( __( 'The field “%1$s” has the key “%2$s”, which is taken. Give it another key.', 'kingdom-builder' ), $field->label, $field->key );
			}
			if ( isset( $field->range ) && $field->range[0] > $field->range[1] ) {
				/* translators: %s: a field's label. */
				return sprintf( __( 'The range of “%s” runs backwards. Put the lowest number first.', 'kingdom-builder' ), $field->label );
			}
			$types[ $field->key ] = $field->type;
		}
		if ( 'text' !== ( $types['name'] ?? null ) ) {
			return __( 'No field holds the cards’ names. Add a text field with the key “name”.', 'kingdom-builder' );
		}
		return null;
	}

	/**
	 * A key that two sections share, or that a derived field shares with any field.
	 */
	private static function keys_problem( stdClass $settings ): ?string {
		$reserved = array(
			'derived'  => array( 'id', ...array_column( $settings->fields, 'key' ) ),
			'sections' => array(),
		);
		foreach ( $reserved as $name => $keys ) {
			$taken = array_flip( $keys );
			foreach ( $settings->$name ?? array() as $place => $item ) {
				if ( isset( $taken[ $item->key ] ) ) {
					/* translators: 1: a place in the settings, 2: a key. */
					return sprintf( __( '%1$s has the key “%2$s”, which is taken. Give it another.', 'kingdom-builder' ), "settings[$name][$place]", $item->key );
				}
				$taken[ $item->key ] = $place;
			}
		}
		return null;
	}

	/**
	 * What breaks the schema's keywords `keyOf` and `needsLeader`. Only TypeScript reads a `language`.
	 *
	 * @param array<string, mixed> $schema Of the settings, which are valid by it.
	 */
	private static function references_problem( stdClass $settings, array $schema ): ?string {
		$types    = array_column( $settings->fields, 'type', 'key' );
		$known    = array(
			'field'       => $types,
			'numberField' => array_intersect( $types, array( 'number' ) ),
			'ruleField'   => $types + array_column( $settings->derived ?? array(), 'key', 'key' ) + array( 'id' => true ),
			'format'      => array_column( $settings->formats ?? array(), 'key', 'key' ),
		);
		$messages = array(
			/* translators: 1: a place in the settings, 2: a key. */
			'field'       => __( '%1$s is “%2$s”, but no field has that key. Choose another.', 'kingdom-builder' ),
			/* translators: 1: a place in the settings, 2: a key. */
			'numberField' => __( '%1$s is “%2$s”, but no number field has that key. Choose another.', 'kingdom-builder' ),
			/* translators: 1: a place in the settings, 2: a key. */
			'format'      => __( '%1$s is “%2$s”, but no format has that key. Choose another.', 'kingdom-builder' ),
		);
		$is_led   = ! empty( $settings->leader ) || array_filter( array_column( $settings->sections ?? array(), 'leads' ) );
		foreach ( JsonSchema::places( $settings, $schema, 'settings' ) as $path => list( $value, $own ) ) {
			if ( isset( $own['keyOf'] ) && is_string( $value ) && ! isset( $known[ $own['keyOf'] ][ $value ] ) ) {
				return sprintf( $messages[ $own['keyOf'] ] ?? $messages['field'], $path, $value );
			}
			if ( isset( $own['needsLeader'] ) && empty( $value->off ) && ! $is_led ) {
				return "$path: " . __( 'This rule needs a leader. Say which card leads, or switch the rule off.', 'kingdom-builder' );
			}
		}
		return null;
	}

	/**
	 * What is wrong among the formats.
	 *
	 * @param stdClass[] $formats Each drafted from one of them, or from none.
	 */
	private static function formats_problem( array $formats ): ?string {
		$sources = array();
		foreach ( $formats as $format ) {
			if ( array_key_exists( $format->key, $sources ) ) {
				/* translators: 1: a format's label, 2: its key. */
				return sprintf( __( 'The format “%1$s” has the key “%2$s”, which is taken. Give it another key.', 'kingdom-builder' ), $format->label, $format->key );
			}
			$sources[ $format->key ] = $format->{'draftedFrom'} ?? null;
		}
		$sound = array();
		foreach ( $formats as $format ) {
			$chain = array();
			for ( $key = $format->key; null !== $key && ! isset( $sound[ $key ] ); $key = $sources[ $key ] ) {
				if ( isset( $chain[ $key ] ) ) {
					/* translators: %s: a format's label. */
					return sprintf( __( 'The format “%s” comes from formats that are drafted from each other in a circle. Set one of them to “Not drafted”.', 'kingdom-builder' ), $format->label );
				}
				$chain[ $key ] = true;
			}
			$sound += $chain;
		}
		return null;
	}
}
