<?php

namespace KingdomBuilder\Rest\Fetch;

/** Turns the link that an owner copies into the address of that tab's CSV. */
final class GoogleSheets {
	/** Captures the id, with `e/` before that of a published sheet, and the view. */
	private const LINK = '~^https?://docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/((?:e/)?[\w-]+)(?:/(\w*))?~i';

	/** Whether an address is that of a Google Sheet. */
	public static function is_link( string $url ): bool {
		return 1 === preg_match( self::LINK, $url );
	}

	/** Any other address is returned as it is. */
	public static function file_address( string $url ): string {
		if ( ! preg_match( self::LINK, $url, $found ) ) {
			return $url;
		}
		$view = $found[2] ?? '';
		wp_parse_str( (string) wp_parse_url( $url, PHP_URL_QUERY ), $query );
		wp_parse_str( (string) wp_parse_url( $url, PHP_URL_FRAGMENT ), $fragment );
		// This view blanks words in a column of numbers, but no other takes a query or a tab's name.
		if ( 'gviz' === $view && array_intersect_key( $query, array_flip( array( 'sheet', 'tq', 'range' ) ) ) ) {
			return $url;
		}

		$asked  = $query['output'] ?? $query['format'] ?? null;
		$format = in_array( $asked, array( 'tsv', 'xlsx' ), true ) ? $asked : 'csv';
		// The fragment follows the tab on screen.
		$gid = $fragment['gid'] ?? $query['gid'] ?? null;

		$is_published = 0 === strpos( $found[1], 'e/' ) || 0 === strpos( $view, 'pub' );
		$parameters   = array(
			$is_published ? 'output' : 'format' => $format,
			'gid'                               => $gid,
			'single'                            => $is_published && null !== $gid ? 'true' : null,
			// In a link to the editor, a range is only what was selected.
			'range'                             => $is_published || 'export' === $view ? $query['range'] ?? null : null,
			'resourcekey'                       => $query['resourcekey'] ?? null,
		);
		return "https://docs.google.com/spreadsheets/d/$found[1]/" . ( $is_published ? 'pub?' : 'export?' ) . http_build_query( $parameters, '', '&' );
	}
}
