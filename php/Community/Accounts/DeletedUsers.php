<?php

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Cleanup;
use KingdomBuilder\Storage\Sql;

/** A user's private armies go with the user, and are never handed to whoever inherits the posts. */
final class DeletedUsers {
	/** Adds the hooks. */
	public static function register(): void {
		add_action( 'deleted_user', array( self::class, 'forget' ) );
		add_action( 'wpmu_delete_user', array( self::class, 'forget_on_network' ) );
		add_action( Cleanup::HOOK, array( self::class, 'sweep' ), 10, 0 );
	}

	/** Deletes a user's armies on this site. */
	public static function forget( int $user_id ): void {
		self::delete( 'owner = %d', $user_id );
	}

	/** The same on each of the user's sites that has had the plugin. */
	public static function forget_on_network( int $user_id ): void {
		foreach ( array_keys( get_blogs_of_user( $user_id, true ) ) as $site ) {
			switch_to_blog( $site );
			if ( wp_next_scheduled( Cleanup::HOOK ) ) {
				self::forget( $user_id );
			}
			restore_current_blog();
		}
	}

	/** Catches users who were deleted while the plugin was not running. An empty table of users is being restored. */
	public static function sweep(): void {
		global $wpdb;

		self::delete( "owner NOT IN (SELECT ID FROM $wpdb->users) AND EXISTS (SELECT 1 FROM $wpdb->users)" );
	}

	/** A failure must not stop WordPress from deleting a user. It is logged, and the daily sweep makes up for it. */
	private static function delete( string $where, int ...$values ): void {
		try {
			Sql::run( "DELETE FROM {armies} WHERE $where", ...$values );
		} catch ( Refusal $failure ) {
			return;
		}
	}
}
