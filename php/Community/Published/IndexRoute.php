<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\DatabaseRoutes;
use KingdomBuilder\Rest\Paging;
use KingdomBuilder\Rest\Route;
use WP_REST_Request;

/** Gives the owner every live army's list, to work out what is played. */
final class IndexRoute {
	private const PAGE_SIZE = 200;
	private const SECONDS   = 10;

	/** Adds the route. */
	public static function register(): void {
		Route::for_writers( 'GET', DatabaseRoutes::DATABASE . '/published', array( self::class, 'index' ), array( 'page' => Paging::args( null )['page'] ) );
	}

	/**
	 * A page, oldest first, so that an army published meanwhile moves no other.
	 *
	 * @return array{armies: array<array<string, mixed>>, more: bool}
	 * @throws Refusal If the index is still being rebuilt, since figures from a part would mislead.
	 */
	public static function index( WP_REST_Request $request ): array {
		$slug   = DatabaseRoutes::existing( $request )->slug();
		$offset = Paging::offset( $request, self::PAGE_SIZE );
		$query  = new IndexQuery( $slug );
		$ids    = array();
		if ( Switches::is_on( $slug, Switches::PUBLISHING ) ) {
			if ( ! $offset && ! Index::catch_up( self::SECONDS ) ) {
				throw new Refusal( 'index_behind', __( 'The site is still going through its published lists, as it must after an import or a restore. Try again in a moment.', 'kingdom-builder' ), 503 );
			}
			$ids = $query->ids( $offset, self::PAGE_SIZE + 1, true );
		}

		$armies = array();
		foreach ( array_chunk( array_keys( $query->load( array_slice( $ids, 0, self::PAGE_SIZE ) ) ), Index::BATCH ) as $batch ) {
			update_meta_cache( 'post', $batch );
			foreach ( array_filter( array_map( array( Snapshot::class, 'of' ), $batch ) ) as $snapshot ) {
				$armies[] = array(
					'format'  => $snapshot->format,
					'entries' => array_map( static fn( array $entry ): array => array_diff( wp_array_slice_assoc( $entry, array( 'id', 'quantity', 'section' ) ), array( '' ) ), $snapshot->entries ),
				);
			}
			wp_cache_delete_multiple( $batch, 'post_meta' );
		}
		$more = count( $ids ) > self::PAGE_SIZE;
		return compact( 'armies', 'more' );
	}
}
