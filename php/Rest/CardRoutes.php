<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use Generator;
use KingdomBuilder\Cards\Catalog;
use KingdomBuilder\Cards\Edit;
use KingdomBuilder\Cards\Query;
use KingdomBuilder\Cards\Writer;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use WP_REST_Request;
use WP_REST_Response;

/** Finds, adds, changes and deletes cards, as docs/developer/api.md describes. */
final class CardRoutes {
	private const FILTER = array(
		'type'                 => 'object',
		'additionalProperties' => array(
			'type'  => array( 'string', 'array' ),
			'items' => array( 'type' => 'string' ),
		),
	);

	private const SEARCH = array(
		'type'      => 'string',
		'maxLength' => 1000,
	);

	/** The values are checked against the database's own fields. */
	private const BODY = array(
		'type'       => 'object',
		'properties' => array(
			'id'    => array(
				'type'    => 'string',
				'pattern' => '^[A-Za-z0-9_-]{1,80}$(?!\n)',
			),
			'_mark' => array(
				'type'    => 'integer',
				'minimum' => 0,
				'maximum' => 3,
			),
		),
	);

	/** Adds the routes. */
	public static function register(): void {
		$cards = DatabaseRoutes::DATABASE . '/cards';
		$card  = "$cards/(?P<id>[^/]+)";
		$query = array(
			'search'  => self::SEARCH,
			'named'   => self::SEARCH,
			'filter'  => self::FILTER,
			'without' => self::FILTER,
		);
		Route::for_anyone( $cards, array( self::class, 'index' ), Paging::args( 10 ) + $query, 'card' );
		Route::for_anyone( DatabaseRoutes::DATABASE . '/all-cards', array( self::class, 'all' ), $query + array( 'revision' => array( 'type' => 'string' ) ), 'card' );
		Route::for_writers( 'POST', $cards, array( self::class, 'create' ) );
		Route::for_anyone( $card, array( self::class, 'show' ), array(), 'card' );
		Route::for_writers( 'PUT, PATCH', $card, array( self::class, 'update' ) );
		Route::for_writers( 'DELETE', $card, array( self::class, 'delete' ) );
	}

	/** A page of the cards that match, in name order. */
	public static function index( WP_REST_Request $request ): WP_REST_Response {
		$catalog = new Catalog( DatabaseRoutes::existing( $request ) );
		$answer  = static function () use ( $request, $catalog ): WP_REST_Response {
			$size  = (int) $request['per_page'];
			$found = self::query( $request, $catalog )->run( Paging::offset( $request, $size ), $size );
			$cards = array_map( static fn( array $card ): array => self::present( $card, $catalog ), $found['cards'] );
			return Paging::answer( $request, $cards, $found['total'], $size );
		};
		return ETags::answer( $request, $catalog->revision->token(), $answer );
	}

	/**
	 * Every card that matches, in name order. A revision that is named never changes, so a cache need not ask again.
	 *
	 * @throws Refusal If that revision is not public.
	 */
	public static function all( WP_REST_Request $request ): WP_REST_Response {
		$token    = (string) $request['revision'];
		$revision = '' === $token ? DatabaseRoutes::existing( $request ) : Databases::revision( $request->get_url_params()['slug'], $token );
		if ( ! $revision ) {
			throw new Refusal( 'not_found', __( 'There is no such database, or that revision of it is no longer public. Leave “revision” out to get the current cards.', 'kingdom-builder' ), 404 );
		}
		$catalog = new Catalog( $revision );
		$query   = self::query( $request, $catalog );
		$cards   = static function () use ( $query, $catalog ): Generator {
			foreach ( $query->all() as $card ) {
				yield self::present( $card, $catalog );
			}
		};

		$response = ETags::answer( $request, $revision->token(), static fn(): WP_REST_Response => StreamedList::answer( $request, $cards ) );
		if ( '' !== $token ) {
			$response->header( 'Cache-Control', 'public, max-age=' . YEAR_IN_SECONDS . ', immutable' );
		}
		return $response;
	}

	/** One card. */
	public static function show( WP_REST_Request $request ): WP_REST_Response {
		$catalog = new Catalog( DatabaseRoutes::existing( $request ) );
		$card    = self::present( $catalog->find( $request->get_url_params()['id'] )['card'], $catalog );
		return ETags::answer( $request, ETags::of( $card ), static fn(): WP_REST_Response => new WP_REST_Response( $card ) );
	}

	/** Adds a card. */
	public static function create( WP_REST_Request $request ): WP_REST_Response {
		$body = (array) Route::body( $request, self::BODY );
		$plan = static function ( Catalog $catalog ) use ( $request, $body ): Edit {
			ETags::require_match( $request, $catalog->revision->token() );
			return Edit::add( $catalog, $body );
		};

		$response = self::write( $request, $plan, $body['_mark'] ?? null );
		$response->set_status( 201 );
		$response->header( 'Location', rest_url( untrailingslashit( $request->get_route() ) . '/' . $response->get_data()['id'] ) );
		return $response;
	}

	/** Changes a card. PUT empties the fields that it leaves out, and PATCH keeps them. */
	public static function update( WP_REST_Request $request ): WP_REST_Response {
		$body = (array) Route::body( $request, self::BODY );
		$plan = static function ( Catalog $catalog ) use ( $request, $body ): Edit {
			$blank = 'PUT' === $request->get_method() ? array_fill_keys( array_keys( $catalog->fields ), null ) : array();
			return Edit::change( $catalog, self::target( $request, $catalog ), $body + $blank );
		};
		return self::write( $request, $plan, $body['_mark'] ?? null );
	}

	/** Deletes a card. */
	public static function delete( WP_REST_Request $request ): WP_REST_Response {
		$params = $request->get_url_params();
		Writer::write( $params['slug'], static fn( Catalog $catalog ): Edit => Edit::delete( self::target( $request, $catalog ) ) );
		return new WP_REST_Response(
			array(
				'id'      => $params['id'],
				'deleted' => true,
			)
		);
	}

	/** What a request's parameters ask for. */
	private static function query( WP_REST_Request $request, Catalog $catalog ): Query {
		return new Query( $catalog, (string) $request['search'], (string) $request['named'], (array) $request['filter'], (array) $request['without'] );
	}

	/**
	 * Publishes an edit, and answers with its card and any notes on the values. The tag is of the card alone.
	 *
	 * @param callable(Catalog): Edit $plan For Writer::write().
	 */
	private static function write( WP_REST_Request $request, callable $plan, ?int $mark ): WP_REST_Response {
		list( $catalog, $edit ) = Writer::write( $request->get_url_params()['slug'], $plan, $mark );

		$card = self::present( $edit->card, $catalog );
		return new WP_REST_Response( $card + array_filter( array( '_problems' => $edit->problems ) ), 200, array( 'ETag' => '"' . ETags::of( $card ) . '"' ) );
	}

	/**
	 * The card that a write is for. If-Match may name the card, or the whole revision.
	 *
	 * @return array{card: array<string, mixed>, chunk: int}
	 * @throws Refusal If it is gone, or has changed.
	 */
	private static function target( WP_REST_Request $request, Catalog $catalog ): array {
		$found = $catalog->find( $request->get_url_params()['id'] );
		ETags::require_match( $request, ETags::of( self::present( $found['card'], $catalog ) ), $catalog->revision->token() );
		return $found;
	}

	/**
	 * A card as it is answered: the id, the name, every field, and its former names and images if it has any.
	 *
	 * @param array<string, mixed> $card From the catalog or an edit.
	 * @return array<string, mixed>
	 */
	private static function present( array $card, Catalog $catalog ): array {
		$shown = array();
		foreach ( array_merge( array( 'id', 'name' ), array_keys( $catalog->fields ) ) as $key ) {
			$shown[ $key ] = $card[ $key ];
		}
		foreach ( array( '_aliases', '_image', '_back' ) as $key ) {
			if ( ! empty( $card[ $key ] ) ) {
				$shown[ $key ] = $card[ $key ];
			}
		}
		return $shown;
	}
}
