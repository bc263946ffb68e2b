<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\MediaLibrary;
use WP_REST_Request;
use WP_REST_Response;

/** Takes card images one at a time, and says which it already has, as docs/developer/publishing.md describes. */
final class ImageRoutes {
	private const FINGERPRINT = '^[0-9a-f]{32}$';

	private const LOOKUP_BODY = array(
		'type'       => 'object',
		'properties' => array(
			'ids'          => array(
				'type'     => 'array',
				'minItems' => 1,
				'maxItems' => 100,
				'items'    => array( 'type' => 'integer' ),
			),
			'fingerprints' => array(
				'type'     => 'array',
				'minItems' => 1,
				'maxItems' => 100,
				'items'    => array(
					'type'    => 'string',
					'pattern' => self::FINGERPRINT,
				),
			),
		),
	);

	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'POST', '/images', array( self::class, 'upload' ) );
		Route::for_writers( 'POST', '/images/lookup', array( self::class, 'look_up' ) );
	}

	/**
	 * Says which files are here already, and how large another may be.
	 *
	 * @throws Refusal If the request names none.
	 */
	public static function look_up( WP_REST_Request $request ): WP_REST_Response {
		self::check_uploader();
		$body = Route::body( $request, self::LOOKUP_BODY );
		if ( isset( $body->fingerprints ) === isset( $body->ids ) ) {
			throw new Refusal( 'invalid_request', __( 'The request must have either “fingerprints” or “ids”.', 'kingdom-builder' ) );
		}
		return new WP_REST_Response(
			array(
				'images'   => (object) MediaLibrary::find( $body->fingerprints ?? array(), $body->ids ?? array() ),
				'maxBytes' => self::max_bytes(),
			)
		);
	}

	/**
	 * Keeps a file, unless one with its fingerprint is here already.
	 *
	 * @throws Refusal If the request lacks a part, or the file is no image.
	 */
	public static function upload( WP_REST_Request $request ): WP_REST_Response {
		self::check_uploader();
		$file = $request->get_file_params()['file'] ?? null;
		self::check_size( $file, (int) $request->get_header( 'content_length' ) );

		$fingerprint = $request['fingerprint'];
		$title       = $request['title'];
		if ( ! is_string( $file['tmp_name'] ?? null ) || ! is_string( $title ) || ! is_string( $fingerprint ) || ! preg_match( '/' . self::FINGERPRINT . '/D', $fingerprint ) ) {
			throw new Refusal( 'invalid_request', __( 'The request lacks a part. Send a form with one “file”, its “title” and its “fingerprint”.', 'kingdom-builder' ) );
		}
		$known = MediaLibrary::find( array( $fingerprint ) )[ $fingerprint ] ?? null;
		if ( $known ) {
			return new WP_REST_Response( array( 'image' => $known ) );
		}
		// WordPress explains a failed transfer itself.
		if ( ! $file['error'] && ! MediaLibrary::is_image( $file['tmp_name'] ) ) {
			throw new Refusal( 'not_an_image', __( 'The file is not an image that the site can keep. Save it as PNG or JPG.', 'kingdom-builder' ) );
		}
		return new WP_REST_Response( array( 'image' => MediaLibrary::add( 'file', $fingerprint, $title ) ), 201 );
	}

	/**
	 * Holds a writer to the media library's own capability too.
	 *
	 * @throws Refusal If they lack it.
	 */
	private static function check_uploader(): void {
		if ( ! current_user_can( 'upload_files' ) ) {
			throw new Refusal( 'forbidden', __( 'You are not allowed to upload files. Ask an administrator of this site for that right.', 'kingdom-builder' ), 403 );
		}
	}

	/**
	 * Holds a file to the host's limit and a network's quota.
	 *
	 * @param array<string, mixed>|null $file PHP drops the whole of a body that is too large.
	 * @throws Refusal If it is past either.
	 */
	private static function check_size( ?array $file, int $request_bytes ): void {
		if ( is_multisite() && ! is_upload_space_available() ) {
			throw new Refusal( 'no_space', __( 'The site has used all its space for uploads. Delete some files, or ask the network’s administrator for more.', 'kingdom-builder' ), 507 );
		}
		$limit = self::max_bytes();
		$bytes = $file['size'] ?? $request_bytes;
		if ( UPLOAD_ERR_INI_SIZE === ( $file['error'] ?? null ) || ( $limit && is_int( $bytes ) && $bytes > $limit ) ) {
			/* translators: %s: a size, such as "2 MB". */
			throw new Refusal( 'image_too_large', sprintf( __( 'The file is larger than the site’s upload limit of %s. Save it smaller.', 'kingdom-builder' ), size_format( (int) $limit ) ), 413 );
		}
	}

	/** Null where the host states no limit. */
	private static function max_bytes(): ?int {
		$limit = (int) wp_max_upload_size();
		return $limit > 0 ? $limit : null;
	}
}
