<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\History;
use KingdomBuilder\Storage\Moves;
use KingdomBuilder\Storage\Publisher;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Usage;
use WP_REST_Request;
use WP_REST_Response;

/** Lists, restores and deletes revisions, for writers only, as docs/developer/publishing.md describes. */
final class HistoryRoutes {
	private const PAGE_SIZE = 10;

	private const INDEX_ARGS = array(
		'page' => array(
			'type'              => 'integer',
			'default'           => 1,
			'sanitize_callback' => 'absint',
		),
	);

	private const ROLLBACK_BODY = array(
		'type'                 => 'object',
		'required'             => array( 'base', 'revision' ),
		'additionalProperties' => false,
		'properties'           => array(
			'base'     => array( 'type' => 'string' ),
			'revision' => array( 'type' => 'string' ),
			'marks'    => DatabaseRoutes::MARKS,
			'note'     => DatabaseRoutes::NOTE,
		),
	);

	private const KEEP_BODY = array(
		'type'       => 'object',
		'required'   => array( 'keep' ),
		'properties' => array( 'keep' => array( 'type' => 'number' ) ),
	);

	/** Adds the routes. */
	public static function register(): void {
		$database = DatabaseRoutes::DATABASE;
		Route::for_writers( 'GET', "$database/revisions", array( self::class, 'index' ), self::INDEX_ARGS );
		Route::for_writers( 'DELETE', "$database/revisions/(?P<revision>[^/]+)", array( self::class, 'delete' ) );
		Route::for_writers( 'POST', "$database/rollback", array( self::class, 'roll_back' ) );
		Route::for_writers( 'PUT', "$database/keep", array( self::class, 'set_keep' ) );
	}

	/** A page of revisions, newest first. A page that does not exist gives the nearest that does. */
	public static function index( WP_REST_Request $request ): WP_REST_Response {
		$lineage = DatabaseRoutes::existing( $request )->lineage;
		$total   = History::count( $lineage );
		$pages   = max( 1, (int) ceil( $total / self::PAGE_SIZE ) );
		$page    = min( $pages, max( 1, (int) $request['page'] ) );

		$revisions = array();
		foreach ( History::slice( $lineage, ( $page - 1 ) * self::PAGE_SIZE, self::PAGE_SIZE ) as $entry ) {
			$revision    = $entry['revision'];
			$author      = $entry['author'] ? get_userdata( $entry['author'] )->display_name ?? null : get_option( 'blogname' );
			$revisions[] = (array) $revision->manifest + array(
				'cardsUrl'  => PublicAddresses::cards_url( $revision->slug(), $revision->token() ),
				'isCurrent' => $entry['is_current'],
				// WordPress stores both names as HTML.
				'author'    => null === $author ? null : wp_specialchars_decode( $author, ENT_QUOTES ),
				'note'      => $entry['note'],
			);
		}
		$keep  = History::keep( $lineage );
		$days  = Limits::get( 'revisionDays' );
		$bytes = ( new Usage( $lineage ) )->bytes();
		return new WP_REST_Response( compact( 'revisions', 'page', 'pages', 'total', 'keep', 'days', 'bytes' ) );
	}

	/** Publishes an earlier revision's cards and settings again, under a new token. */
	public static function roll_back( WP_REST_Request $request ): WP_REST_Response {
		$slug = DatabaseRoutes::slug( $request );
		$body = Route::body( $request, self::ROLLBACK_BODY );
		$base = Publisher::base( $slug, $body->base );
		$old  = self::find( $slug, $body->revision );

		list( $settings, $chunks ) = Moves::renew( $old );

		$settings = $base ? Switches::carry( $base->manifest->settings, $settings ) : $settings;
		$marks    = isset( $body->marks ) ? Publisher::store_marks( $body->marks, $chunks ) : $old->marks;
		$revision = Publisher::publish( $slug, $base, $settings, $old->manifest->columns, $chunks, $body->note ?? '', $marks );
		return new WP_REST_Response( DatabaseRoutes::summary( $revision ), 201 );
	}

	/** Deletes a revision other than the current one. */
	public static function delete( WP_REST_Request $request ): WP_REST_Response {
		$revision = self::find( DatabaseRoutes::slug( $request ), $request->get_url_params()['revision'] );
		History::delete( $revision );
		return new WP_REST_Response( array( 'deleted' => $revision->token() ) );
	}

	/**
	 * Sets how many revisions the daily clean-up leaves.
	 *
	 * @throws Refusal If that is out of range.
	 */
	public static function set_keep( WP_REST_Request $request ): WP_REST_Response {
		$keep = Route::body( $request, self::KEEP_BODY )->keep;
		$most = Limits::get( 'mostRevisionsKept' );
		if ( ! is_int( $keep ) || $keep < 1 || $keep > $most ) {
			/* translators: %s: the limit. */
			throw new Refusal( 'invalid_request', sprintf( __( 'That many revisions cannot be kept. Enter a whole number from 1 to %s.', 'kingdom-builder' ), $most ) );
		}
		History::set_keep( DatabaseRoutes::existing( $request )->lineage, $keep );
		return new WP_REST_Response( compact( 'keep' ) );
	}

	/**
	 * A revision in a database's history.
	 *
	 * @throws Refusal If it is not there.
	 */
	public static function find( string $slug, string $token ): Revision {
		$revision = Databases::revision( $slug, $token );
		if ( ! $revision ) {
			throw new Refusal( 'not_found', __( 'That revision is not in this database’s history. It may have been deleted. Choose another.', 'kingdom-builder' ), 404 );
		}
		return $revision;
	}
}
