<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Fold;
use WP_Post;

/** A player's public name. A new one shows once an army that bears it is public, so that a moderator sees it first. */
final class Author {
	/** The post's meta key for the name that it was sent with. */
	public const SENT_WITH = '_kingdom_builder_public_name';

	/** A user's options on this site: the name last asked for, the one that shows, and what tells each from others'. */
	public const CHOSEN     = 'kingdom_builder_chosen_name';
	public const SHOWN      = 'kingdom_builder_public_name';
	public const CHOSEN_KEY = 'kingdom_builder_name_key';
	public const SHOWN_KEY  = 'kingdom_builder_public_name_key';

	/** What readers see, as plain text. It is never a login. */
	public static function name( int $user_id ): string {
		return self::read( self::SHOWN, $user_id ) ?? __( 'A player', 'kingdom-builder' );
	}

	/** The name that the player last asked for, if any. */
	public static function chosen( int $user_id ): ?string {
		return self::read( self::CHOSEN, $user_id );
	}

	/** Notes the name that an army is sent with. */
	public static function choose( int $user_id, int $post_id, string $name ): void {
		update_post_meta( $post_id, self::SENT_WITH, PlayerText::to_html( $name ) );
		update_user_option( $user_id, self::CHOSEN, PlayerText::to_html( $name ) );
		update_user_option( $user_id, self::CHOSEN_KEY, self::key( $name ) );
	}

	/** The name that an army was sent with. */
	public static function sent_with( WP_Post $post ): string {
		$name = PlayerText::from_html( (string) get_post_meta( $post->ID, self::SENT_WITH, true ) );
		return '' === $name ? self::name( (int) $post->post_author ) : $name;
	}

	/** Shows the name of an army that has become public. One that the player has since given up shows only for want of another. */
	public static function approve( WP_Post $post ): void {
		$user_id = (int) $post->post_author;
		$name    = PlayerText::from_html( (string) get_post_meta( $post->ID, self::SENT_WITH, true ) );
		if ( '' !== $name && ( self::chosen( $user_id ) === $name || ( null === self::read( self::SHOWN, $user_id ) && ! self::is_taken( $name, $user_id ) ) ) ) {
			update_user_option( $user_id, self::SHOWN, PlayerText::to_html( $name ) );
			update_user_option( $user_id, self::SHOWN_KEY, self::key( $name ) );
		}
	}

	/** Whether another player has chosen it or is shown by it, whatever the case and accents. */
	public static function is_taken( string $name, int $user_id ): bool {
		global $wpdb;

		// phpcs:disable WordPress.DB.SlowDBQuery -- Only when an army is published.
		return (bool) get_users(
			array(
				'blog_id'    => 0,
				'meta_key'   => array( $wpdb->get_blog_prefix() . self::CHOSEN_KEY, $wpdb->get_blog_prefix() . self::SHOWN_KEY ),
				'meta_value' => self::key( $name ),
				'exclude'    => array( $user_id ),
				'fields'     => 'ID',
				'number'     => 1,
			)
		);
		// phpcs:enable
	}

	/** The same for names that read alike. */
	private static function key( string $name ): string {
		return md5( Fold::text( (string) preg_replace( '/\p{Cf}/u', '', $name ) ) );
	}

	/** One of the names, if it is set. */
	private static function read( string $option, int $user_id ): ?string {
		// WordPress takes 0 for whoever is logged in.
		$stored = $user_id ? get_user_option( $option, $user_id ) : false;
		return is_string( $stored ) && '' !== $stored ? PlayerText::from_html( $stored ) : null;
	}
}
