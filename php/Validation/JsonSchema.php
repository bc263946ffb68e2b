<?php

namespace KingdomBuilder\Validation;

use Generator;

/**
 * WordPress's validator, made strict: on its own it takes "5" for a number and "a,b" for an array.
 * It knows no `$ref` either, so it is shown one place at a time.
 */
final class JsonSchema {
	/**
	 * What is wrong with a value, as a sentence, or null.
	 *
	 * @param mixed                $value  From Json::decode().
	 * @param array<string, mixed> $schema In the dialect of WordPress's REST API, with `$defs`.
	 * @param string               $path   What to call the value.
	 */
	public static function problem( $value, array $schema, string $path ): ?string {
		foreach ( self::places( $value, $schema, $path ) as $at => list( $part, $own ) ) {
			$problem = self::own_problem( $part, $own, $at );
			if ( null !== $problem ) {
				return $problem;
			}
		}
		return null;
	}

	/**
	 * A value and then all within it, each by its path and with the schema that it is held to.
	 *
	 * @param mixed                     $value  From Json::decode().
	 * @param array<string, mixed>      $schema Empty where nothing is allowed.
	 * @param array<string, mixed>|null $defs   The outermost schema's `$defs`.
	 * @return Generator<string, array{mixed, array<string, mixed>}>
	 */
	public static function places( $value, array $schema, string $path, ?array $defs = null ): Generator {
		$defs ??= $schema['$defs'] ?? array();
		$schema = isset( $schema['$ref'] ) ? $defs[ basename( $schema['$ref'] ) ] : $schema;
		$schema = isset( $schema['oneOf'] ) ? self::of_its_kind( $value, $schema ) : $schema;
		yield $path => array( $value, $schema );

		$others = $schema['items'] ?? $schema['additionalProperties'] ?? $schema['unevaluatedProperties'] ?? null;
		foreach ( is_scalar( $value ) ? array() : (array) $value as $key => $child ) {
			$inner = $schema['properties'][ $key ] ?? $others;
			if ( null !== $inner ) {
				yield from self::places( $child, is_array( $inner ) ? $inner : array(), "{$path}[$key]", $defs );
			}
		}
	}

	/**
	 * A schema joined with the one of its `oneOf` that a value's `type` names, or else one that asks for such a type.
	 *
	 * @param mixed                $value  From Json::decode().
	 * @param array<string, mixed> $schema Its schema.
	 * @return array<string, mixed>
	 */
	private static function of_its_kind( $value, array $schema ): array {
		$type = array( 'type' => 'string' );
		foreach ( $schema['oneOf'] as $kind ) {
			$names = $kind['properties']['type']['enum'];
			if ( in_array( $value->type ?? null, $names, true ) ) {
				return array_merge_recursive( $schema, $kind );
			}
			$type['enum'] = array_merge( $type['enum'] ?? array(), $names );
		}
		return array(
			'type'       => 'object',
			'required'   => array( 'type' ),
			'properties' => array( 'type' => $type ),
		);
	}

	/**
	 * What is wrong with a value, leaving aside what is within it.
	 *
	 * @param mixed                $value  From Json::decode().
	 * @param array<string, mixed> $schema From places().
	 */
	private static function own_problem( $value, array $schema, string $path ): ?string {
		if ( ! $schema ) {
			/* translators: %s: a place in a JSON document. */
			return sprintf( __( '%s does not belong here. Check its spelling, or remove it.', 'kingdom-builder' ), $path );
		}
		$allowed = (array) $schema['type'];
		if ( ! array_intersect( self::types_of( $value ), $allowed ) ) {
			/* translators: 1: a place in a JSON document, 2: JSON types, such as "number, null". */
			return sprintf( __( '%1$s must be of type %2$s.', 'kingdom-builder' ), $path, implode( ', ', $allowed ) );
		}
		unset( $schema['properties'], $schema['additionalProperties'], $schema['items'], $schema['oneOf'] );
		$result = rest_validate_value_from_schema( $value, $schema, $path );
		if ( ! is_wp_error( $result ) ) {
			return null;
		}
		if ( 'rest_invalid_pattern' === $result->get_error_code() && 'web-address' === ( $schema['format'] ?? null ) ) {
			/* translators: %s: a place in a JSON document. */
			return sprintf( __( '%s is not a web address. Start it with https://, http:// or /.', 'kingdom-builder' ), $path );
		}
		return rtrim( $result->get_error_message(), '.' ) . '.';
	}

	/**
	 * The schema types that a value has.
	 *
	 * @param mixed $value From Json::decode().
	 * @return string[]
	 */
	private static function types_of( $value ): array {
		if ( ! is_int( $value ) && ! is_float( $value ) ) {
			return array( strtolower( gettype( $value ) ) );
		}
		if ( ! is_finite( $value ) ) {
			return array();
		}
		// JavaScript cannot tell 2.0 from 2.
		return floor( $value ) === (float) $value ? array( 'integer', 'number' ) : array( 'number' );
	}
}
