<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Storage\Sql;
use WP_Post;

/** Puts published armies and the public name in WordPress's export and erasure, and deletes all of them with the plugin. */
final class PersonalData {
	private const KEY      = 'kingdom-builder-published';
	private const PER_PAGE = 25;

	/** What a user may have on a site, besides posts. */
	private const OPTIONS = array( Author::CHOSEN, Author::SHOWN, Author::CHOSEN_KEY, Author::SHOWN_KEY, Posts::HELD );

	/** Adds the hooks. */
	public static function register(): void {
		foreach ( array( 'exporter' => 'export', 'eraser' => 'erase' ) as $kind => $method ) { // phpcs:ignore WordPress.Arrays.ArrayDeclarationSpacing -- Two pairs.
			$tool = array(
				"{$kind}_friendly_name" => __( 'Published armies', 'kingdom-builder' ),
				'callback'              => array( self::class, $method ),
			);
			add_filter( "wp_privacy_personal_data_{$kind}s", static fn( $tools ) => (array) $tools + array( self::KEY => $tool ) );
		}
		add_action( 'delete_user', array( self::class, 'delete_of' ) );
		// A network hands a user's posts to another in this way.
		add_action( 'remove_user_from_blog', static fn( $user_id, $site, $heir = 0 ) => $heir ? self::delete_of( $user_id ) : null, 10, 3 );
		add_action( 'wpmu_delete_user', array( self::class, 'delete_on_network' ) );
	}

	/**
	 * A page of a player's armies, after their names.
	 *
	 * @return array<string, mixed>
	 */
	public static function export( string $email, int $page = 1 ): array {
		$user  = get_user_by( 'email', $email );
		$posts = $user ? Posts::of( $user->ID, array(), self::PER_PAGE, $page ) : array();
		$items = array_map( array( self::class, 'describe' ), $posts );
		if ( $user && 1 === $page && null !== Author::chosen( $user->ID ) ) {
			array_unshift( $items, self::item( 'name', array( __( 'Public name', 'kingdom-builder' ) => Author::chosen( $user->ID ) ) ) );
		}
		return array(
			'data' => $items,
			'done' => count( $posts ) < self::PER_PAGE,
		);
	}

	/**
	 * Deletes some of a player's armies, and with the last of them the names.
	 *
	 * @return array<string, mixed>
	 */
	public static function erase( string $email ): array {
		$user    = get_user_by( 'email', $email );
		$posts   = $user ? Posts::of( $user->ID, array(), self::PER_PAGE ) : array();
		$deleted = array_filter( $posts, static fn( WP_Post $post ): bool => (bool) wp_delete_post( $post->ID, true ) );
		$is_done = count( $deleted ) < self::PER_PAGE;
		$named   = $user && null !== Author::chosen( $user->ID );
		if ( $user && $is_done ) {
			array_map( static fn( string $option ): bool => delete_user_option( $user->ID, $option ), self::OPTIONS );
		}
		return array(
			'items_removed'  => $deleted || $named,
			'items_retained' => count( $deleted ) < count( $posts ),
			'messages'       => array(),
			'done'           => $is_done,
		);
	}

	/**
	 * Deletes a departing user's armies. Given to another user, they would appear under that one's public name.
	 *
	 * @param int|string $user_id Whose.
	 */
	public static function delete_of( $user_id ): void {
		foreach ( Posts::of( (int) $user_id ) as $post ) {
			wp_delete_post( $post->ID, true );
		}
	}

	/** The same on each site where the user has published. WordPress visits only those that the user is still a member of. */
	public static function delete_on_network( int $user_id ): void {
		global $wpdb;

		foreach ( array_keys( get_user_meta( $user_id ) ) as $key ) {
			$site = preg_match( "/^$wpdb->base_prefix(?:(\\d+)_)?" . Author::CHOSEN . '$/', (string) $key, $found ) ? get_site( (int) ( $found[1] ?? 1 ) ) : null;
			if ( $site ) {
				switch_to_blog( $site->id );
				self::delete_of( $user_id );
				restore_current_blog();
			}
		}
	}

	/** Deletes every army of the current site, and what its players chose. The plugin's hooks need not be there. */
	public static function delete_all(): void {
		global $wpdb;

		foreach ( Sql::scan( 'ID', "post_type FROM $wpdb->posts WHERE post_type = %s", PostType::NAME ) as $row ) {
			wp_delete_post( (int) $row['ID'], true );
		}
		foreach ( self::OPTIONS as $option ) {
			delete_metadata( 'user', 0, $wpdb->get_blog_prefix() . $option, '', true );
		}
	}

	/**
	 * One army.
	 *
	 * @return array<string, mixed>
	 */
	private static function describe( WP_Post $post ): array {
		$snapshot = Snapshot::of( $post->ID );
		return self::item(
			(string) $post->ID,
			array(
				__( 'Title', 'kingdom-builder' )       => PlayerText::from_html( $post->post_title ),
				__( 'Public name', 'kingdom-builder' ) => Author::sent_with( $post ),
				__( 'Database', 'kingdom-builder' )    => $snapshot->database ?? '',
				__( 'Format', 'kingdom-builder' )      => $snapshot->format ?? '',
				__( 'Cards', 'kingdom-builder' )       => $snapshot ? $snapshot->summary() : '',
				__( 'Write-up', 'kingdom-builder' )    => PlayerText::from_html( $post->post_content ),
				__( 'Date', 'kingdom-builder' )        => $post->post_date,
				__( 'Status', 'kingdom-builder' )      => get_post_status_object( $post->post_status )->label ?? '',
			)
		);
	}

	/**
	 * An item of the export, whose page prints values as HTML.
	 *
	 * @param array<string, string> $values By label.
	 * @return array<string, mixed>
	 */
	private static function item( string $id, array $values ): array {
		$data = array();
		foreach ( array_diff( $values, array( '' ) ) as $name => $text ) {
			$value  = htmlspecialchars( $text, ENT_NOQUOTES, 'UTF-8' );
			$data[] = compact( 'name', 'value' );
		}
		return array(
			'group_id'    => self::KEY,
			'group_label' => __( 'Published armies', 'kingdom-builder' ),
			'item_id'     => self::KEY . "-$id",
			'data'        => $data,
		);
	}
}
