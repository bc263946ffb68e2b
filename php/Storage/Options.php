<?php

namespace KingdomBuilder\Storage;

/** Families of options, told by the start of their names. Unlike transients, these can be listed whatever cache a site has. */
final class Options {
	/**
	 * Stores a changed value.
	 *
	 * @param mixed $value What to store.
	 */
	public static function put( string $name, $value, bool $autoload = false ): void {
		// WordPress takes a repeated statement for a failure, and would leave its cache out of date.
		if ( ! update_option( $name, $value, $autoload ) ) {
			wp_cache_delete_multiple( array( $name, 'notoptions', 'alloptions' ), 'options' );
		}
	}

	/**
	 * The names in a family.
	 *
	 * @return string[]
	 */
	public static function names( string $start ): array {
		global $wpdb;

		// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- WordPress has no function for this.
		return $wpdb->get_col( $wpdb->prepare( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE %s", $wpdb->esc_like( $start ) . '%' ) );
	}

	/** Deletes a family. */
	public static function delete( string $start ): void {
		array_map( 'delete_option', self::names( $start ) );
	}

	/** Deletes those of the plugin's transients that are options. Earlier versions kept cards in them. */
	public static function delete_transients(): void {
		self::delete( '_transient_kingdom_builder_' );
		self::delete( '_transient_timeout_kingdom_builder_' );
	}
}
