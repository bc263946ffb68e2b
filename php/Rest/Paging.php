<?php

namespace KingdomBuilder\Rest;

use WP_REST_Request;
use WP_REST_Response;

/** The parameters and headers of WordPress's own collections. */
final class Paging {
	/**
	 * The parameters.
	 *
	 * @param int|null $per_page The default, or null for everything on one page.
	 * @return array<string, array<string, mixed>>
	 */
	public static function args( ?int $per_page ): array {
		$whole = array(
			'type'    => 'integer',
			'minimum' => 1,
		);
		return array(
			'page'     => $whole + array(
				'maximum' => 1000000,
				'default' => 1,
			),
			'per_page' => $whole + array( 'maximum' => 100 ) + array_filter( array( 'default' => $per_page ) ),
		);
	}

	/** How many items come before the page that is asked for. */
	public static function offset( WP_REST_Request $request, int $per_page ): int {
		return ( (int) $request['page'] - 1 ) * $per_page;
	}

	/**
	 * A page, with the totals and links to its neighbours.
	 *
	 * @param mixed[] $items Those on this page.
	 */
	public static function answer( WP_REST_Request $request, array $items, int $total, int $per_page ): WP_REST_Response {
		$page     = (int) $request['page'];
		$pages    = (int) ceil( $total / $per_page );
		$response = new WP_REST_Response( $items );
		$response->header( 'X-WP-Total', (string) $total );
		$response->header( 'X-WP-TotalPages', (string) $pages );

		$query = array_diff_key( $request->get_query_params(), array( 'rest_route' => true ) );
		$route = rest_url( $request->get_route() );
		$link  = static fn( int $to ): string => $route . ( false === strpos( $route, '?' ) ? '?' : '&' ) . http_build_query( array( 'page' => $to ) + $query, '', '&' );
		if ( $page > 1 && $pages ) {
			$response->link_header( 'prev', $link( min( $page - 1, $pages ) ) );
		}
		if ( $page < $pages ) {
			$response->link_header( 'next', $link( $page + 1 ) );
		}
		return $response;
	}
}
