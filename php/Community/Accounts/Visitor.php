<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Community\Published\Author;
use KingdomBuilder\Community\Published\Policy;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\Route;

/** Tells a builder who is logged in. Its page cannot, since it may be cached, nor can REST, which needs the nonce and may be closed. */
final class Visitor {
	/** Answers `?kingdom_builder=account` and exits, on a site where a player has a use for an account. */
	public static function answer(): void {
		if ( 'account' === PublicAddresses::parameter( 'kingdom_builder' ) && ( Switches::databases( Switches::ACCOUNTS ) || Switches::databases( Switches::PUBLISHING ) ) ) {
			PublicAddresses::serve( 'account', static fn() => self::send() );
		}
	}

	/**
	 * Being logged out is an answer, since browsers log a 401 as an error. Another site cannot read the
	 * nonce: a browser shows it no answer that was asked with cookies and allows the origin `*`.
	 *
	 * @throws Refusal If asked in a way that a cache might keep.
	 */
	private static function send(): void {
		// phpcs:disable WordPress.Security -- This changes nothing, and WordPress checks the page when it redirects.
		if ( 'POST' !== ( $_SERVER['REQUEST_METHOD'] ?? '' ) ) {
			header( 'Allow: POST' );
			throw new Refusal( 'post_only', __( 'This address answers only a POST request.', 'kingdom-builder' ), 405 );
		}
		$page = is_string( $_POST['page'] ?? null ) ? wp_unslash( $_POST['page'] ) : home_url( '/' );
		// phpcs:enable WordPress.Security

		$cookie = LoginSign::renew();
		$answer = array(
			'account'  => is_user_logged_in() ? self::account( $cookie ) : null,
			'loginUrl' => wp_login_url( $page ),
		);
		if ( $answer['account'] ) {
			$answer += array(
				// WordPress gives this one as HTML.
				'logoutUrl' => wp_specialchars_decode( wp_logout_url( $page ) ),
				'restUrl'   => rest_url( Route::PREFIX . '/' ),
				'nonce'     => wp_create_nonce( 'wp_rest' ),
			);
		}
		Response::send_uncached( 200, Json::encode( $answer ) );
	}

	/**
	 * The logged-in player.
	 *
	 * @return array<string, mixed>
	 */
	private static function account( string $cookie ): array {
		return array(
			'id'            => (string) get_current_user_id(),
			// WordPress stores this as HTML.
			'name'          => wp_specialchars_decode( wp_get_current_user()->display_name, ENT_QUOTES ),
			'cookie'        => $cookie,
			'publicName'    => Author::chosen( get_current_user_id() ),
			'canPublish'    => Policy::can_publish(),
			'needsApproval' => Policy::needs_approval(),
		);
	}
}
