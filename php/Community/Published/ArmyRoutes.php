<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\Session;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\Route;
use WP_Post;
use WP_REST_Request;

/** A player's own published armies. Withdrawing one needs no capability, since a player may have lost it. */
final class ArmyRoutes {
	private const ARMY = '/me/published/(?P<army>[\w-]{1,64})';

	/** Adds the routes. */
	public static function register(): void {
		$args = array( 'database' => array( 'type' => 'string' ) );
		Session::route( 'GET', '/me/published', array( self::class, 'list_own' ), $args );
		Session::route( 'PUT', self::ARMY, array( self::class, 'publish' ) );
		Session::route( 'DELETE', self::ARMY, array( self::class, 'withdraw' ), $args );
	}

	/**
	 * Those of one database, oldest first.
	 *
	 * @return array<array<string, mixed>>
	 */
	public static function list_own( WP_REST_Request $request ): array {
		$slug = self::switched_on( (string) $request['database'] );
		return array_map( array( self::class, 'describe' ), Posts::of( get_current_user_id(), array( Snapshot::DATABASE => $slug ) ) );
	}

	/**
	 * Makes or updates an army's post.
	 *
	 * @return array<string, mixed>
	 * @throws Refusal If the player may not.
	 */
	public static function publish( WP_REST_Request $request ): array {
		if ( ! Policy::can_publish() ) {
			throw new Refusal( 'forbidden', __( 'Your account is not allowed to publish on this site. Ask the site’s owner.', 'kingdom-builder' ), 403 );
		}
		$body = Route::body( $request, Json::read_file( 'php/Community/Published/published-army.schema.json' ) );
		self::switched_on( $body->database );
		$player = wp_get_current_user();
		Session::count_write( 'publish', Limits::get( 'publishesPerMinute' ) );
		$sent = new Submission( $body, $player );
		return self::describe( Posts::save( $player->ID, (string) $request->get_url_params()['army'], $sent ) );
	}

	/**
	 * Deletes an army's post, if it still has one. A hidden one can be withdrawn too.
	 *
	 * @return array<string, mixed>
	 * @throws Refusal If no database is named.
	 */
	public static function withdraw( WP_REST_Request $request ): array {
		$army = (string) $request->get_url_params()['army'];
		if ( ! $request['database'] ) {
			throw new Refusal( 'invalid_request', __( 'The request names no database. Add “database” to its query, with the slug.', 'kingdom-builder' ) );
		}
		$post = Posts::find( get_current_user_id(), $request['database'], $army );
		if ( $post ) {
			Posts::withdraw( $post );
		}
		return array(
			'army'    => $army,
			'deleted' => true,
		);
	}

	/**
	 * A post as the routes give it. Only a public one has an address.
	 *
	 * @return array<string, mixed>
	 */
	private static function describe( WP_Post $post ): array {
		$army = get_post_meta( $post->ID, Posts::ARMY, true );
		// That read its snapshot too.
		wp_cache_delete( $post->ID, 'post_meta' );
		return array(
			'id'      => $post->ID,
			'army'    => $army,
			'title'   => PlayerText::from_html( $post->post_title ),
			'writeUp' => PlayerText::from_html( $post->post_content ),
			'status'  => Posts::status( $post ),
			'url'     => 'publish' === $post->post_status ? get_permalink( $post ) : null,
		);
	}

	/**
	 * The slug, if its database takes published armies.
	 *
	 * @throws Refusal If it does not.
	 */
	private static function switched_on( string $slug ): string {
		if ( ! Switches::is_on( $slug, Switches::PUBLISHING ) ) {
			throw new Refusal( 'not_found', __( 'Publishing is switched off for this game. Reload the page, or ask the site’s owner.', 'kingdom-builder' ), 404 );
		}
		return $slug;
	}
}
