<?php

namespace KingdomBuilder;

/** The one capability behind every write and the owner's screen. */
final class Access {
	/** The capability's name. */
	public static function capability(): string {
		/**
		 * Filters the capability needed to publish and delete cards.
		 *
		 * @param string $capability `manage_options` by default.
		 */
		$capability = apply_filters( 'kingdom_builder_capability', 'manage_options' );
		return is_string( $capability ) && '' !== $capability ? $capability : 'manage_options';
	}

	/** Whether the current user has it. */
	public static function can_write(): bool {
		return is_user_logged_in() && current_user_can( self::capability() );
	}
}
