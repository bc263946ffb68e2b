<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use JsonException;
use KingdomBuilder\Access;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Validation\JsonSchema;
use stdClass;
use WP_Error;
use WP_REST_Request;

/** Registers routes, guards them, reads their bodies and turns refusals into errors. */
final class Route {
	public const PREFIX = 'kingdom-builder/v1';

	/**
	 * Adds a route that anyone may read.
	 *
	 * @param array<string, mixed> $args   Its query's parameters, which WordPress checks.
	 * @param string|null          $schema What it answers with, from answers.schema.json.
	 */
	public static function for_anyone( string $path, callable $handler, array $args = array(), ?string $schema = null ): void {
		$options = $schema ? array( 'schema' => static fn(): array => Json::read_file( 'php/answers.schema.json' )[ $schema ] ) : array();
		self::add( 'GET', $path, $handler, '__return_true', $args, $options );
	}

	/**
	 * Adds a route that needs the capability.
	 *
	 * @param array<string, mixed> $args Its query's parameters, which WordPress checks.
	 */
	public static function for_writers( string $method, string $path, callable $handler, array $args = array() ): void {
		$after_mending = static function ( WP_REST_Request $request ) use ( $handler ) {
			Databases::mend();
			return $handler( $request );
		};
		self::add( $method, $path, $after_mending, array( self::class, 'permit_writer' ), $args );
	}

	/**
	 * The permission callback for writers.
	 *
	 * @return true|WP_Error
	 */
	public static function permit_writer() {
		if ( Access::can_write() ) {
			return true;
		}
		$message = __( 'You are not allowed to change the cards. Log in as an administrator of this site.', 'kingdom-builder' );
		return ( new Refusal( 'forbidden', $message, rest_authorization_required_code() ) )->to_error();
	}

	/**
	 * A request's JSON body. WordPress's own parameters would blur `{}` with `[]` and "7" with 7.
	 *
	 * @param array<string, mixed> $schema What the body must be.
	 * @throws Refusal If it is too large, not JSON or not as the schema says.
	 */
	public static function body( WP_REST_Request $request, array $schema ): stdClass {
		$json  = (string) $request->get_body();
		$limit = Limits::get( 'requestBytes' );
		if ( strlen( $json ) > $limit ) {
			/* translators: 1: a number of bytes, 2: the limit. */
			throw new Refusal( 'request_too_large', sprintf( __( 'The request has %1$s bytes, and the limit is %2$s. Send less at a time.', 'kingdom-builder' ), strlen( $json ), $limit ), 413 );
		}
		try {
			$body = Json::decode( $json );
		} catch ( JsonException $error ) {
			/* translators: %s: PHP's description of the fault. */
			throw new Refusal( 'invalid_json', sprintf( __( 'The request’s body is empty or is not JSON (%s). Send a JSON object in UTF-8.', 'kingdom-builder' ), $error->getMessage() ) );
		}
		$problem = JsonSchema::problem( $body, $schema, 'body' );
		if ( null !== $problem ) {
			/* translators: %s: a sentence that names a part of the request and what is wrong with it. */
			throw new Refusal( 'invalid_request', sprintf( __( 'The request is not valid: %s Correct it and send it again.', 'kingdom-builder' ), $problem ) );
		}
		return $body;
	}

	/**
	 * Adds a route whose handler may throw a Refusal.
	 *
	 * @param array<string, mixed> $args    Its query's parameters.
	 * @param array<string, mixed> $options What holds for all of the path's methods.
	 */
	public static function add( string $method, string $path, callable $handler, callable $permission, array $args = array(), array $options = array() ): void {
		$endpoint = array(
			'methods'             => $method,
			'args'                => $args,
			'permission_callback' => $permission,
			'callback'            => static function ( WP_REST_Request $request ) use ( $handler ) {
				try {
					return $handler( $request );
				} catch ( Refusal $refusal ) {
					return $refusal->to_error();
				}
			},
		);
		register_rest_route( self::PREFIX, '/' . ltrim( $path, '/' ), array( $endpoint ) + $options );
	}
}
