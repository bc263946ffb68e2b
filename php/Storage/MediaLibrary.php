<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use KingdomBuilder\Refusal;

/** Adds attachments, and finds them again by the fingerprint of the owner's original file. */
final class MediaLibrary {
	private const FINGERPRINT = '_kingdom_builder_fingerprint_v1';
	private const SIZE        = 'kingdom_builder_card';
	private const SIZE_WIDTH  = 320;
	private const TYPES       = array( 'image/jpeg', 'image/png', 'image/webp', 'image/gif', 'image/avif' );

	/**
	 * The card images that have these fingerprints, or else these ids.
	 *
	 * @param string[] $fingerprints Empty to go by id.
	 * @param int[]    $ids          Of attachments.
	 * @return array<string, string[]> By fingerprint, what a card's `_image` holds.
	 */
	public static function find( array $fingerprints, array $ids = array() ): array {
		$attachments = get_posts(
			array(
				'post_type'    => 'attachment',
				'numberposts'  => -1,
				'post__in'     => $ids,
				// phpcs:disable WordPress.DB.SlowDBQuery -- The key is indexed, and only an owner's upload asks.
				'meta_key'     => self::FINGERPRINT,
				'meta_value'   => $fingerprints,
				// phpcs:enable WordPress.DB.SlowDBQuery
				'meta_compare' => $fingerprints ? 'IN' : 'EXISTS',
			)
		);
		$found       = array();
		foreach ( $attachments as $attachment ) {
			$found[ (string) get_post_meta( $attachment->ID, self::FINGERPRINT, true ) ] = self::describe( $attachment->ID );
		}
		return $found;
	}

	/**
	 * Keeps the file that was uploaded under the name `$field`.
	 *
	 * @return string[] What a card's `_image` holds.
	 * @throws Refusal If WordPress does not take it.
	 */
	public static function add( string $field, string $fingerprint, string $title ): array {
		require_once ABSPATH . 'wp-admin/includes/file.php';
		require_once ABSPATH . 'wp-admin/includes/image.php';
		require_once ABSPATH . 'wp-admin/includes/media.php';

		$filters = array(
			// Tabletop Simulator reads only PNG and JPG, which other plugins would turn into WebP.
			'image_editor_output_format'        => '__return_empty_array',
			'big_image_size_threshold'          => '__return_false',
			'intermediate_image_sizes_advanced' => array( self::class, 'sizes' ),
		);
		foreach ( $filters as $hook => $callback ) {
			add_filter( $hook, $callback, PHP_INT_MAX );
		}
		$id = media_handle_upload(
			$field,
			0,
			array(
				'post_title' => wp_slash( sanitize_text_field( $title ) ),
				// Stored before the resizing, so a request that dies there is not repeated as a copy.
				'meta_input' => array( self::FINGERPRINT => $fingerprint ),
			),
			array(
				'test_form' => false,
				'mimes'     => array_intersect( get_allowed_mime_types(), self::TYPES ),
			)
		);
		foreach ( $filters as $hook => $callback ) {
			remove_filter( $hook, $callback, PHP_INT_MAX );
		}
		if ( is_wp_error( $id ) ) {
			/* translators: %s: WordPress's own explanation. */
			throw new Refusal( 'upload_failed', sprintf( __( 'The media library did not take the file: %s', 'kingdom-builder' ), wp_strip_all_tags( $id->get_error_message() ) ) );
		}
		return self::describe( $id );
	}

	/** Whether a file's content is an image of a type that cards can have. */
	public static function is_image( string $path ): bool {
		return in_array( wp_get_image_mime( $path ), self::TYPES, true );
	}

	/**
	 * The card's thumbnail, and the two sizes that the media library's own screens show. A theme's
	 * many sizes would multiply the disk that thousands of cards take.
	 *
	 * @param array<string, mixed> $sizes Those that WordPress would make.
	 * @return array<string, mixed>
	 */
	public static function sizes( array $sizes ): array {
		$card = array(
			'width'  => self::SIZE_WIDTH,
			'height' => 0,
			'crop'   => false,
		);
		return array( self::SIZE => $card ) + wp_array_slice_assoc( $sizes, array( 'thumbnail', 'medium' ) );
	}

	/**
	 * An attachment's id, its address, and its thumbnail's if it has one.
	 *
	 * @return string[]
	 */
	private static function describe( int $id ): array {
		$thumbnail = image_get_intermediate_size( $id, self::SIZE );
		$addresses = array_filter( array( wp_get_original_image_url( $id ), $thumbnail['url'] ?? false ) );
		return array( (string) $id, ...array_map( array( self::class, 'portable' ), $addresses ) );
	}

	/** Drops the site's own host, so that the address survives a move to HTTPS or another domain. */
	private static function portable( string $address ): string {
		$host = static fn( string $url ): array => array( wp_parse_url( $url, PHP_URL_HOST ), wp_parse_url( $url, PHP_URL_PORT ) );
		return $host( $address ) === $host( home_url() ) ? wp_make_link_relative( $address ) : $address;
	}
}
