<?php
/**
 * JSON Schema checks.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Validation;

use stdClass;

/** WordPress's validator, made strict: on its own it takes "5" for a number and "a,b" for an array. */
final class JsonSchema {
	/**
	 * What is wrong with a value, as a sentence, or null.
	 *
	 * @param mixed                $value  From Json::decode().
	 * @param array<string, mixed> $schema In the dialect of WordPress's REST API.
	 * @param string               $path   What to call the value.
	 */
	public static function problem( $value, array $schema, string $path ): ?string {
		$problem = self::type_problem( $value, $schema, $path );
		if ( null !== $problem ) {
			return $problem;
		}
		$result = rest_validate_value_from_schema( $value, $schema, $path );
		return is_wp_error( $result ) ? rtrim( $result->get_error_message(), '.' ) . '.' : null;
	}

	/**
	 * The first value, at any depth, that is not exactly of its type.
	 *
	 * @param mixed                $value  From Json::decode().
	 * @param array<string, mixed> $schema Its schema.
	 */
	private static function type_problem( $value, array $schema, string $path ): ?string {
		$allowed = (array) $schema['type'];
		if ( ! array_intersect( self::types_of( $value ), $allowed ) ) {
			/* translators: 1: a place in a JSON document, 2: JSON types, such as "number, null". */
			return sprintf( __( '%1$s must be of type %2$s.', 'kingdom-builder' ), $path, implode( ', ', $allowed ) );
		}
		if ( ! is_array( $value ) && ! $value instanceof stdClass ) {
			return null;
		}
		foreach ( (array) $value as $key => $child ) {
			$inner   = is_array( $value ) ? $schema['items'] ?? null : $schema['properties'][ $key ] ?? $schema['additionalProperties'] ?? null;
			$problem = isset( $inner['type'] ) ? self::type_problem( $child, $inner, "{$path}[$key]" ) : null;
			if ( null !== $problem ) {
				return $problem;
			}
		}
		return null;
	}

	/**
	 * The schema types that a value has.
	 *
	 * @param mixed $value From Json::decode().
	 * @return string[]
	 */
	private static function types_of( $value ): array {
		if ( is_int( $value ) ) {
			return array( 'integer', 'number' );
		}
		if ( is_float( $value ) ) {
			return is_finite( $value ) ? array( 'number' ) : array();
		}
		return array( strtolower( gettype( $value ) ) );
	}
}
