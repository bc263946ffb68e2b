<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Community\Session;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\Route;
use stdClass;
use WP_REST_Request;
use WP_REST_Response;

/** /me/armies, as docs/developer/api.md describes. No parameter chooses whose armies they are. */
final class AccountRoutes {
	private const INDEX_ARGS = array(
		'database' => array( 'type' => 'string' ),
		'since'    => array(
			'type'    => 'string',
			'pattern' => '^[0-9]{0,15}$',
		),
	);

	private const FIELDS = array(
		'database' => array( 'type' => 'string' ),
		'base'     => array(
			'type'    => 'integer',
			'minimum' => 0,
			'maximum' => 2000000000,
		),
		'snapshot' => array(
			'type'      => 'string',
			'minLength' => 1,
		),
	);

	/** Adds the routes. */
	public static function register(): void {
		Session::route( 'GET', 'me/armies', array( self::class, 'index' ), self::INDEX_ARGS );
		Session::route( 'PUT', 'me/armies/(?P<id>[^/]+)', array( self::class, 'put' ) );
		Session::route( 'DELETE', 'me/armies/(?P<id>[^/]+)', array( self::class, 'delete' ) );
	}

	/** What is new. */
	public static function index( WP_REST_Request $request ): WP_REST_Response {
		return new WP_REST_Response( self::armies( (string) $request['database'] )->since( (int) $request['since'] ) );
	}

	/**
	 * Stores an army.
	 *
	 * @throws Refusal If it is too large.
	 */
	public static function put( WP_REST_Request $request ): WP_REST_Response {
		$body = self::body( $request, 'database', 'base', 'snapshot' );
		$most = Limits::get( 'accountArmyBytes' );
		if ( strlen( $body->snapshot ) > $most ) {
			throw LimitRefusals::too_large( $body->database, strlen( $body->snapshot ), $most );
		}
		return self::swap( $request, $body, $body->snapshot );
	}

	/** Deletes an army. */
	public static function delete( WP_REST_Request $request ): WP_REST_Response {
		return self::swap( $request, self::body( $request, 'database', 'base' ), null );
	}

	/**
	 * What both writes do.
	 *
	 * @throws Refusal If the id could not be an army's.
	 */
	private static function swap( WP_REST_Request $request, stdClass $body, ?string $snapshot ): WP_REST_Response {
		$id = $request->get_url_params()['id'];
		if ( ! preg_match( '/^[A-Za-z0-9_-]{1,64}$/D', $id ) ) {
			throw new Refusal( 'invalid_request', __( 'That id cannot be used. Use up to 64 letters from A to Z, digits, hyphens and underscores.', 'kingdom-builder' ) );
		}
		$armies = self::armies( $body->database );
		Session::count_write( 'army', Limits::get( 'accountWritesPerMinute' ) );
		return new WP_REST_Response( array( 'version' => $armies->swap( $id, (int) $body->base, $snapshot ) ) );
	}

	/** A body that has these fields. */
	private static function body( WP_REST_Request $request, string ...$required ): stdClass {
		return Route::body(
			$request,
			array(
				'type'       => 'object',
				'required'   => $required,
				'properties' => self::FIELDS,
			)
		);
	}

	/**
	 * The logged-in player's armies.
	 *
	 * @throws Refusal If the database is gone, or its switch is off.
	 */
	private static function armies( string $slug ): StoredArmies {
		if ( ! Switches::is_on( $slug, Switches::ACCOUNTS ) ) {
			throw new Refusal( 'switched_off', __( 'This site does not save to accounts for these cards. Check the database’s slug, or ask the site’s owner to switch accounts on.', 'kingdom-builder' ), 404 );
		}
		return new StoredArmies( get_current_user_id(), $slug );
	}
}
