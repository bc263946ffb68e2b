<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community;

use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\Route;
use WP_Error;
use WP_HTTP_Response;
use WP_REST_Request;
use WP_REST_Server;

/** Guards the routes under /me, which answer for the logged-in player and for nobody else. */
final class Session {
	/**
	 * Adds such a route.
	 *
	 * @param array<string, mixed> $args Its query's other parameters, which WordPress checks.
	 */
	public static function route( string $method, string $path, callable $handler, array $args = array() ): void {
		Route::add( $method, $path, $handler, array( self::class, 'permit' ), $args + array( 'account' => array( 'type' => 'string' ) ) );
		add_filter( 'rest_post_dispatch', array( self::class, 'add_headers' ), 10, 3 );
	}

	/**
	 * The permission callback. A write must name its account, since the login may have changed in another tab.
	 *
	 * @return true|WP_Error
	 */
	public static function permit( WP_REST_Request $request ) {
		if ( ! is_user_logged_in() ) {
			return ( new Refusal( 'logged_out', __( 'You are not logged in. Log in and try again.', 'kingdom-builder' ), 401 ) )->to_error();
		}
		$named = $request->get_query_params()['account'] ?? null;
		if ( null === $named && ! in_array( $request->get_method(), array( 'GET', 'HEAD' ), true ) ) {
			return ( new Refusal( 'wrong_account', __( 'The request names no account. Add “account” to its query, with your user’s id.', 'kingdom-builder' ), 403 ) )->to_error();
		}
		if ( null !== $named && (string) get_current_user_id() !== $named ) {
			return ( new Refusal( 'wrong_account', __( 'Someone else is now logged in. Log in to your own account and try again.', 'kingdom-builder' ), 403 ) )->to_error();
		}

		/**
		 * Filters the capability that a player needs to use an account in the builder.
		 *
		 * @param string $capability `read` by default, which every role has.
		 */
		if ( ! current_user_can( apply_filters( 'kingdom_builder_player_capability', 'read' ) ) ) {
			return ( new Refusal( 'forbidden', __( 'Your account is not allowed to save anything on this site. Ask the site’s owner to give it a role that is.', 'kingdom-builder' ), 403 ) )->to_error();
		}
		return true;
	}

	/**
	 * Counts one of the player's writes, in a minute that starts with the first.
	 *
	 * @param string $kind Each kind is counted apart.
	 * @throws Refusal If there have been too many.
	 */
	public static function count_write( string $kind, int $most ): void {
		$name   = "kingdom_builder_{$kind}_writes_" . get_current_user_id();
		$minute = get_transient( $name );
		$now    = time();

		list( $end, $count ) = is_array( $minute ) && $minute[0] > $now ? $minute : array( $now + MINUTE_IN_SECONDS, 0 );
		if ( $count >= $most ) {
			/* translators: %s: the limit. */
			$message = sprintf( __( 'Your account has reached its limit of changes in one minute, which is %s. Wait a minute and try again.', 'kingdom-builder' ), number_format_i18n( $most ) );
			throw new Refusal( 'too_fast', $message, 429, array( 'retryAfter' => $end - $now ) );
		}
		set_transient( $name, array( $end, $count + 1 ), $end - $now );
	}

	/** Keeps every answer, a refusal too, out of every cache, and says when to try again. */
	public static function add_headers( WP_HTTP_Response $response, WP_REST_Server $server, WP_REST_Request $request ): WP_HTTP_Response {
		if ( 0 === stripos( $request->get_route(), '/' . Route::PREFIX . '/me/' ) ) {
			$response->header( 'Cache-Control', 'no-store, private' );
			$wait = 429 === $response->get_status() ? $response->get_data()['data']['retryAfter'] ?? null : null;
			if ( $wait ) {
				$response->header( 'Retry-After', (string) $wait );
			}
		}
		return $response;
	}
}
