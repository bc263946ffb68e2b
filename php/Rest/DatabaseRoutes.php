<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Defaults;
use KingdomBuilder\Storage\FreedSlugs;
use KingdomBuilder\Storage\Options;
use KingdomBuilder\Storage\Publisher;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Validation\Rows;
use KingdomBuilder\Validation\Settings;
use WP_REST_Request;
use WP_REST_Response;

/** Lists, publishes and deletes databases, as docs/developer/publishing.md describes. */
final class DatabaseRoutes {
	public const DATABASE = '/databases/(?P<slug>[^/]+)';

	public const NOTE = array(
		'type'      => 'string',
		'maxLength' => 1000,
	);

	public const MARKS = array(
		'type'    => 'string',
		'pattern' => '^[0-3]*$',
	);

	private const CHUNK_BODY = array(
		'type'       => 'object',
		'required'   => array( 'rows' ),
		'properties' => array(
			'rows' => array(
				'type'     => 'array',
				'minItems' => 1,
			),
		),
	);

	private const REVISION_BODY = array(
		'type'                 => 'object',
		'required'             => array( 'base', 'settings' ),
		'additionalProperties' => false,
		'properties'           => array(
			'base'     => array( 'type' => array( 'string', 'null' ) ),
			'settings' => array( 'type' => 'object' ),
			'columns'  => array(
				'type'  => 'array',
				'items' => array( 'type' => 'string' ),
			),
			'chunks'   => array(
				'type'  => 'array',
				'items' => array(
					'type'    => 'string',
					'pattern' => '^[0-9a-f]{64}$',
				),
			),
			'marks'    => self::MARKS,
			'note'     => self::NOTE,
		),
	);

	/** Adds the routes. */
	public static function register(): void {
		Route::for_anyone( '/databases', array( self::class, 'index' ), Paging::args( null ), 'database' );
		Route::for_anyone( self::DATABASE, array( self::class, 'show' ), array(), 'database' );
		Route::for_writers( 'DELETE', self::DATABASE, array( self::class, 'delete' ) );
		Route::for_writers( 'GET', '/freed-slugs', array( FreedSlugs::class, 'all' ) );
		Route::for_writers( 'PUT', self::DATABASE . '/default', array( self::class, 'make_default' ) );
		Route::for_writers( 'POST', self::DATABASE . '/chunks', array( self::class, 'add_chunk' ) );
		Route::for_writers( 'POST', self::DATABASE . '/revisions', array( self::class, 'publish' ) );
	}

	/** Lists the databases, all of them unless a page size is given. */
	public static function index( WP_REST_Request $request ): WP_REST_Response {
		$all  = self::summaries( Databases::all() );
		$size = (int) ( $request['per_page'] ?? max( 1, count( $all ) ) );
		$page = array_slice( $all, Paging::offset( $request, $size ), $size );
		return ETags::answer( $request, ETags::of( $all ), static fn(): WP_REST_Response => Paging::answer( $request, $page, count( $all ), $size ) );
	}

	/** Describes one database. Its tag starts with the revision's, so it serves in If-Match too. */
	public static function show( WP_REST_Request $request ): WP_REST_Response {
		$summary = self::summary( self::existing( $request ) );
		$tag     = $summary['revision'] . '-' . substr( ETags::of( $summary ), 0, 8 );
		return ETags::answer( $request, $tag, static fn(): WP_REST_Response => new WP_REST_Response( $summary ) );
	}

	/** Deletes a database with its history. */
	public static function delete( WP_REST_Request $request ): WP_REST_Response {
		$current = self::existing( $request );
		ETags::require_match( $request, $current->token() );
		Databases::delete( $current );
		Lookups::forget( $current->slug() );
		Options::delete_transients();

		/**
		 * Fires once a database has been deleted.
		 *
		 * @param string $slug Its slug.
		 */
		do_action( 'kingdom_builder_deleted', $current->slug() );
		return new WP_REST_Response( array( 'deleted' => $current->slug() ) );
	}

	/** Makes a database the one that an empty slug means. */
	public static function make_default( WP_REST_Request $request ): WP_REST_Response {
		$current = self::existing( $request );
		Defaults::choose( $current->slug() );
		return new WP_REST_Response( self::summary( $current ) );
	}

	/**
	 * Stores a chunk for a revision to come.
	 *
	 * @throws Refusal If it is too large.
	 */
	public static function add_chunk( WP_REST_Request $request ): WP_REST_Response {
		self::slug( $request );
		$rows = Route::body( $request, self::CHUNK_BODY )->rows;
		( new Rows() )->check_shape( $rows );

		$json = Json::encode( $rows );
		// PHP spells a few numbers longer than JavaScript does (1.0e-7), which is not the sender's fault.
		$bytes = min( strlen( $json ), strlen( $request->get_body() ) - strlen( '{"rows":}' ) );
		$limit = Limits::get( 'chunkBytes' );
		if ( $bytes > $limit && count( $rows ) > 1 ) {
			/* translators: 1: a number of bytes, 2: the limit. */
			throw new Refusal( 'chunk_too_large', sprintf( __( 'The chunk has %1$s bytes, and the limit is %2$s. Send fewer cards in each.', 'kingdom-builder' ), $bytes, $limit ), 413 );
		}
		return new WP_REST_Response(
			array(
				'hash'  => Chunks::put( $json, count( $rows ) ),
				'count' => count( $rows ),
			)
		);
	}

	/**
	 * Publishes a revision.
	 *
	 * @throws Refusal If it has no cards, and no base to take them from.
	 */
	public static function publish( WP_REST_Request $request ): WP_REST_Response {
		$slug = self::slug( $request );
		$body = Route::body( $request, self::REVISION_BODY );
		Settings::check( $body->settings );

		$base = Publisher::base( $slug, $body->base );
		if ( $base && ! isset( $body->columns ) && ! isset( $body->chunks ) ) {
			$body->columns = $base->manifest->columns;
			$body->chunks  = $base->chunks;
		}
		if ( ! isset( $body->columns, $body->chunks ) ) {
			throw new Refusal( 'invalid_request', __( 'The request lacks “columns” or “chunks”. Send both, or leave both out to keep the cards of an existing database.', 'kingdom-builder' ) );
		}
		Settings::check_columns( $body->columns, $body->settings );

		$kept     = $base && $base->chunks === $body->chunks && $base->manifest->columns === $body->columns ? Marks::kept( $base, $body->settings ) : '';
		$marks    = isset( $body->marks ) ? Publisher::store_marks( $body->marks, $body->chunks ) : $kept;
		$revision = Publisher::publish( $slug, $base, $body->settings, $body->columns, $body->chunks, $body->note ?? '', $marks );
		return new WP_REST_Response( self::summary( $revision ), 201 );
	}

	/**
	 * The slug in the route, which a parameter of the same name cannot override.
	 *
	 * @throws Refusal If no database could have it.
	 */
	public static function slug( WP_REST_Request $request ): string {
		$slug = $request->get_url_params()['slug'];
		if ( ! Databases::is_slug( $slug ) ) {
			throw new Refusal( 'invalid_slug', __( 'That is not a database’s slug. Use up to 60 lower-case letters, digits and hyphens, and start with a letter or digit.', 'kingdom-builder' ) );
		}
		return $slug;
	}

	/**
	 * The current revision of the database in the route.
	 *
	 * @throws Refusal If there is none.
	 */
	public static function existing( WP_REST_Request $request ): Revision {
		$current = Databases::current( $request->get_url_params()['slug'] );
		if ( ! $current ) {
			throw Databases::not_found();
		}
		return $current;
	}

	/**
	 * The `Summary` of a current revision.
	 *
	 * @return array<string, mixed>
	 */
	public static function summary( Revision $revision ): array {
		return self::summaries( array( $revision ) )[0];
	}

	/**
	 * The `Summary` of each revision.
	 *
	 * @param Revision[] $revisions Current ones.
	 * @return array<string, mixed>[]
	 */
	private static function summaries( array $revisions ): array {
		$default = Databases::pointer( '' )['slug'] ?? null;
		return array_map(
			static fn( Revision $revision ): array => (array) $revision->manifest + array(
				'cardsUrl'  => PublicAddresses::cards_url( $revision->slug(), $revision->token() ),
				'isDefault' => $revision->slug() === $default,
			),
			$revisions
		);
	}
}
