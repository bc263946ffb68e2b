<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use WP_HTTP_Response;
use WP_REST_Request;
use WP_REST_Response;

/** Answers If-None-Match and If-Match, which WordPress's REST server ignores. */
final class ETags {
	/** Adds the hooks. */
	public static function register(): void {
		add_filter( 'rest_pre_serve_request', array( self::class, 'omit_body' ), 10, 3 );
		add_filter( 'rest_exposed_cors_headers', static fn( array $names ): array => array_merge( $names, array( 'ETag' ) ) );
		add_filter( 'rest_allowed_cors_headers', static fn( array $names ): array => array_merge( $names, array( 'If-Match', 'If-None-Match' ) ) );
	}

	/**
	 * A tag that changes whenever the data does.
	 *
	 * @param mixed $data An answer's body.
	 */
	public static function of( $data ): string {
		return substr( hash( 'sha256', Json::encode( $data ) ), 0, 32 );
	}

	/**
	 * An answer with its tag, or 304 if the reader has it already.
	 *
	 * @param callable(): WP_REST_Response $answer Called only if it is needed.
	 */
	public static function answer( WP_REST_Request $request, string $tag, callable $answer ): WP_REST_Response {
		// WordPress's `_fields` fails on a body of null.
		$response = self::names( (string) $request->get_header( 'if_none_match' ), $tag ) ? new WP_REST_Response( array(), 304 ) : $answer();
		$response->header( 'ETag', "\"$tag\"" );
		$response->header( 'Cache-Control', 'no-cache' );
		return $response;
	}

	/**
	 * Lets a write through if it has no If-Match, or one that names any of the tags.
	 *
	 * @throws Refusal If not.
	 */
	public static function require_match( WP_REST_Request $request, string ...$tags ): void {
		$header = $request->get_header( 'if_match' );
		if ( null !== $header && ! array_filter( $tags, static fn( string $tag ): bool => self::names( $header, $tag ) ) ) {
			throw new Refusal( 'stale', __( 'This has changed since you read it, so nothing was written. Read it again, and send its new ETag in If-Match.', 'kingdom-builder' ), 412 );
		}
	}

	/**
	 * A 304 has no body.
	 *
	 * @param mixed $served Whether other code has sent the answer.
	 * @return mixed
	 */
	public static function omit_body( $served, WP_HTTP_Response $response, WP_REST_Request $request ) {
		return 304 === $response->get_status() && 0 === stripos( $request->get_route(), '/' . Route::PREFIX . '/' ) ? true : $served;
	}

	/** Servers that compress add W/ before a tag, or -gzip inside it, and shells drop its quotes. */
	private static function names( string $header, string $tag ): bool {
		return '*' === trim( $header ) || preg_match( "/(?<![a-z0-9])$tag(?![a-z0-9])/", $header );
	}
}
