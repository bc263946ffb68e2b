<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use stdClass;

/** Remembers the paths at which the site has been, so that armies and images follow it to a new one. */
final class Moves {
	/** In base64, where the search and replace that comes with a move cannot reach it. */
	public const OPTION = 'kingdom_builder_places';

	private const IMAGE_SETTINGS = array( 'imagePattern', 'imageFolder', 'backPattern', 'cardBack' );

	/** What tells this site's saved armies from those of others on its host: the first path that it had. */
	public static function scope(): string {
		return ( self::places()[0] ?? self::here() )['home'];
	}

	/** Runs on every request. The option is autoloaded, so this makes no query until the site moves. */
	public static function notice(): void {
		$places = self::places();
		if ( end( $places ) !== self::here() ) {
			$format   = 1;
			$places[] = self::here();
			Options::put( self::OPTION, Sql::pack( Json::encode( compact( 'format', 'places' ) ) ), true );
			self::renew_all();
		}
	}

	/** Publishes again each database that has an old address. The daily run makes up for a failure. */
	public static function renew_all(): void {
		try {
			foreach ( self::renewals() ? Databases::all() : array() as $current ) {
				list( $settings, $chunks ) = self::renew( $current );
				if ( $chunks !== $current->chunks || (array) $settings !== (array) $current->manifest->settings ) {
					Publisher::amend( $current, $settings, $current->manifest->columns, $chunks, __( 'The site has moved, so the images have new addresses', 'kingdom-builder' ) );
				}
			}
		} catch ( Refusal $failure ) {
			return;
		}
	}

	/**
	 * A revision's settings and chunks, with the site's present path in its images' addresses.
	 *
	 * @return array{stdClass, string[]}
	 */
	public static function renew( Revision $revision ): array {
		$renewals = self::renewals();
		$renew    = static function ( string $address ) use ( $renewals ): string {
			foreach ( $renewals as $old => $new ) {
				if ( 0 === strpos( $address, $old ) ) {
					return $new . substr( $address, strlen( $old ) );
				}
			}
			return $address;
		};

		$settings = (array) $revision->manifest->settings;
		$settings = (object) array_replace( $settings, array_map( $renew, wp_array_slice_assoc( $settings, self::IMAGE_SETTINGS ) ) );
		$settings = self::renew_icons( $settings, $renew );
		$chunks   = $revision->chunks;
		$columns  = array_intersect( $revision->manifest->columns, array( '_image', '_back' ) );
		foreach ( $columns && $renewals ? $chunks : array() as $place => $hash ) {
			$before = Chunks::rows( $hash );
			$rows   = $before;
			foreach ( $before as $index => $row ) {
				foreach ( array_filter( array_intersect_key( $row, $columns ) ) as $column => $image ) {
					$rows[ $index ][ $column ] = array_map( $renew, $image );
				}
			}
			$chunks[ $place ] = $rows === $before ? $hash : Chunks::put( Json::encode( $rows ), count( $rows ) );
		}
		return array( $settings, $chunks );
	}

	/**
	 * Renews the images of symbols and looks. What has none to renew stays the same object.
	 *
	 * @param callable(string): string $renew Gives an address as it is now.
	 */
	private static function renew_icons( stdClass $holder, callable $renew ): stdClass {
		$parts = (array) $holder;
		foreach ( wp_array_slice_assoc( $parts, array( 'symbols', 'fields', 'looks' ) ) as $key => $items ) {
			$parts[ $key ] = array_map( static fn( stdClass $item ): stdClass => self::renew_icons( $item, $renew ), $items );
		}
		if ( isset( $parts['image'] ) ) {
			$parts['image'] = $renew( $parts['image'] );
		}
		return $parts === (array) $holder ? $holder : (object) $parts;
	}

	/**
	 * How addresses that WordPress serves used to start, and how they start now.
	 *
	 * @return array<string, string>
	 */
	private static function renewals(): array {
		$here     = self::here();
		$renewals = array();
		foreach ( array( '', (string) preg_replace( '#^(\w+://[^/]+).*#', '$1', get_option( 'home' ) ) ) as $origin ) {
			foreach ( self::places() as $place ) {
				$renewals[ $origin . $place['content'] ]                = $origin . $here['content'];
				$renewals[ "$origin{$place['home']}?kingdom_builder=" ] = "$origin{$here['home']}?kingdom_builder=";
			}
		}
		return array_diff_key( $renewals, array_flip( $renewals ) );
	}

	/**
	 * Every place so far, the first one first.
	 *
	 * @return list<array{home: string, content: string}>
	 */
	private static function places(): array {
		return json_decode( Sql::unpack( (string) get_option( self::OPTION ) ), true )['places'] ?? array();
	}

	/**
	 * Not from home_url() and content_url(), which translation and CDN plugins change from page to page.
	 *
	 * @return array{home: string, content: string}
	 */
	private static function here(): array {
		$path = static fn( string $address ): string => trailingslashit( (string) wp_parse_url( $address, PHP_URL_PATH ) );
		return array(
			'home'    => $path( get_option( 'home' ) ),
			'content' => $path( WP_CONTENT_URL ),
		);
	}
}
