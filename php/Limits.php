<?php

namespace KingdomBuilder;

/** The values of core/shared/limits.json, as the site has filtered them. */
final class Limits {
	/**
	 * Every limit by name.
	 *
	 * @return array<string, int>
	 */
	public static function all(): array {
		$limits = Json::read_file( 'core/shared/limits.json' );

		/**
		 * Filters the limits. One that is left out, negative or not a number keeps its default.
		 *
		 * @param array<string, int> $limits The contents of core/shared/limits.json.
		 */
		$filtered = (array) apply_filters( 'kingdom_builder_limits', $limits );

		foreach ( array_intersect_key( $filtered, $limits ) as $name => $value ) {
			if ( is_numeric( $value ) && $value >= 0 ) {
				$limits[ $name ] = (int) $value;
			}
		}
		return $limits;
	}

	/** One limit. */
	public static function get( string $name ): int {
		return self::all()[ $name ];
	}
}
