<?php

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Community\Switches;

/**
 * A cookie that scripts can read, and that goes with the login. It tells a builder of a logout without a request.
 * It grants nothing. Visitors never have it, since some page caches pass by whoever has a cookie.
 */
final class LoginSign {
	/** Adds the hooks. */
	public static function register(): void {
		add_action( 'set_logged_in_cookie', static fn( $cookie, $expire, $expiration, $user_id ) => self::send( (string) $user_id, (int) $expire ), 10, 4 );
		add_action( 'clear_auth_cookie', static fn() => self::send( '', 1 ) );
	}

	/**
	 * Makes up for a login that began before accounts were switched on, or that ended without a logout.
	 *
	 * @return string The cookie, as `document.cookie` lists it.
	 */
	public static function renew(): string {
		$id = is_user_logged_in() ? (string) get_current_user_id() : '';
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		if ( ( $_COOKIE[ self::name() ] ?? '' ) !== $id ) {
			$login = wp_parse_auth_cookie( '', 'logged_in' );
			self::send( $id, $login ? (int) $login['expiration'] : 0 );
		}
		return self::name() . "=$id";
	}

	/** Sites on one host have a name each, unless they share their logins. */
	private static function name(): string {
		return 'kingdom_builder_login_' . COOKIEHASH;
	}

	/** An empty id removes the cookie. One that is there is kept true whatever is switched on. */
	private static function send( string $id, int $expires ): void {
		if ( ! headers_sent() && ( isset( $_COOKIE[ self::name() ] ) || Switches::databases( Switches::ACCOUNTS ) ) ) {
			setcookie( self::name(), $id, $expires, COOKIEPATH, (string) COOKIE_DOMAIN );
		}
	}
}
