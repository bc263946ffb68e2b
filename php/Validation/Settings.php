<?php
/**
 * Checks on a database’s settings.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Validation;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;

/** Holds settings to settings.schema.json, and to the rules that a schema cannot state. */
final class Settings {
	/** What a row may hold besides its fields, each a list of texts. See `Card` in core/cards/types.ts. */
	public const OWN_COLUMNS = array( '_aliases', '_image', '_edited' );

	/**
	 * Refuses settings that are not valid.
	 *
	 * @throws Refusal With the first problem.
	 */
	public static function check( stdClass $settings ): void {
		$problem = self::schema_problem( $settings )
			?? self::fields_problem( $settings->fields )
			?? self::references_problem( $settings )
			?? self::image_problem( $settings )
			?? Rules::problem( $settings );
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

	/** What the schema objects to. */
	private static function schema_problem( stdClass $settings ): ?string {
		$problem = JsonSchema::problem( $settings, Json::read_file( 'core/settings/settings.schema.json' ), 'settings' );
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

	/** Which setting names a field that cannot serve. */
	private static function references_problem( stdClass $settings ): ?string {
		$types = array_column( $settings->fields, 'type', 'key' );
		if ( isset( $settings->costField ) && 'number' !== ( $types[ $settings->costField ] ?? null ) ) {
			/* translators: %s: a field's key. */
			return sprintf( __( 'The cost field “%s” is not a number field. Choose one that is, or none.', 'kingdom-builder' ), $settings->costField );
		}
		if ( isset( $settings->idField ) && ! isset( $types[ $settings->idField ] ) ) {
			/* translators: %s: a field's key. */
			return sprintf( __( 'The id field “%s” is not among the fields. Choose one that is, or none.', 'kingdom-builder' ), $settings->idField );
		}
		// Any type will do: a file's name may be a number, and a card may list several.
		if ( isset( $settings->imageField ) && ! isset( $types[ $settings->imageField ] ) ) {
			/* translators: %s: a field's key. */
			return sprintf( __( 'The image field “%s” is not among the fields. Choose one that is, or none.', 'kingdom-builder' ), $settings->imageField );
		}
		return null;
	}

	/** Which image setting is not a web address. */
	private static function image_problem( stdClass $settings ): ?string {
		if ( ! self::is_web_address( $settings->imagePattern ) ) {
			return __( 'The image address is not a web address. Start it with https://, http:// or /.', 'kingdom-builder' );
		}
		if ( ! self::is_web_address( $settings->imageFolder ?? '' ) ) {
			return __( 'The image folder is not a web address. Start it with https://, http:// or /.', 'kingdom-builder' );
		}
		if ( ! self::is_web_address( $settings->cardBack ?? '' ) ) {
			return __( 'The card back is not a web address. Start it with https://, http:// or /.', 'kingdom-builder' );
		}
		return null;
	}

	/** Allows http, https and relative addresses. Whatever precedes an early colon counts as a scheme. */
	private static function is_web_address( string $address ): bool {
		return ! preg_match( '~^[^/?#]*:~', $address ) || preg_match( '~^\s*https?://~i', $address );
	}
}
