<?php

namespace KingdomBuilder\Offline;

use KingdomBuilder\Build;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Plugin;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Defaults;
use WP_Post;

/** Tells a device whether the page that was asked for may be kept, and whether its copy is current, without rendering it. */
final class Standing {
	/** Sends the `Standing` of blocks/offline/site.ts. A refusal is an answer, so that no error can pass for one. */
	public static function send(): void {
		Response::send_uncached( 200, Json::encode( array( 'kingdomBuilder' => self::read() ) ) );
	}

	/** Whether anyone can open the page, whoever is asking. */
	public static function is_public(): bool {
		$post = get_queried_object();
		return ! is_404() && ( ! $post instanceof WP_Post || ( is_post_publicly_viewable( $post ) && '' === $post->post_password ) );
	}

	/** Changes with the post, the theme, the plugins and this one's files. It is the same on every server, and for every user. */
	public static function version(): string {
		$post  = get_queried_object();
		$files = array( Plugin::path( 'plugin.php' ), Build::path( 'chunks.json' ) );
		foreach ( array_keys( Build::chunks() ) as $entry ) {
			array_push( $files, Build::path( "$entry.js" ), Build::path( "$entry.asset.php" ) );
		}
		foreach ( (array) preg_grep( '~^[\w-]+\.css$~', Build::files() ) as $style ) {
			$files[] = Build::path( $style );
		}
		$facts = array(
			array_map( 'md5_file', array_filter( $files, 'is_file' ) ),
			$post instanceof WP_Post ? array( $post->ID, $post->post_modified_gmt, $post->post_content, $post->comment_count ) : null,
			array( get_stylesheet(), wp_get_theme()->get( 'Version' ), get_bloginfo( 'version' ) ),
			array( get_option( 'WPLANG' ), get_option( 'active_plugins' ) ),
			// What blocks that name no database show.
			array( Defaults::settled(), Databases::tables() ),
		);
		return wp_hash( (string) wp_json_encode( $facts ) );
	}

	/**
	 * The answer.
	 *
	 * @return array<string, mixed>
	 */
	private static function read(): array {
		if ( ! self::is_public() ) {
			return array( 'refused' => 'private' );
		}
		$cards = array();
		foreach ( self::slugs() as $slug ) {
			$current = Databases::current( $slug );
			if ( ! ( $current->manifest->settings->features->offline ?? true ) ) {
				return array( 'refused' => 'off' );
			}
			if ( $current ) {
				$cards[] = PublicAddresses::cards_url( $current->slug(), $current->token() );
			}
		}
		return array(
			'version'  => self::version(),
			'cards'    => $cards,
			'loggedIn' => is_user_logged_in(),
		);
	}

	/**
	 * The databases that the device found on the page.
	 *
	 * @return string[]
	 */
	private static function slugs(): array {
		$sent  = wp_unslash( $_POST['databases'] ?? '' ); // phpcs:ignore WordPress.Security -- A public read; storage checks each slug.
		$slugs = is_string( $sent ) ? json_decode( $sent ) : null;
		return array_slice( array_unique( array_filter( (array) $slugs, 'is_string' ) ), 0, Limits::get( 'keptDatabases' ) );
	}
}
