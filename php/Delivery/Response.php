<?php

namespace KingdomBuilder\Delivery;

/** Sends JSON that is the same for every visitor. */
final class Response {
	/** Discards what other code has set or printed, and sets the headers that all answers share. */
	public static function begin(): void {
		self::drop_buffers();
		foreach ( array( 'Set-Cookie', 'Expires', 'Pragma' ) as $name ) {
			header_remove( $name );
		}
		header( 'Content-Type: application/json; charset=utf-8' );
		header( 'X-Content-Type-Options: nosniff' );
		header( 'X-Robots-Tag: noindex' );
		// The editor, or a page under another of the site's host names, reads from the home address.
		header( 'Access-Control-Allow-Origin: *' );
	}

	/** A page cache's or minifier's buffer would hold the whole of a large answer in memory. */
	public static function drop_buffers(): void {
		foreach ( array_reverse( ob_get_status( true ) ) as $buffer ) {
			if ( 'zlib output compression' === $buffer['name'] || ! ( $buffer['flags'] & PHP_OUTPUT_HANDLER_REMOVABLE ) ) {
				break;
			}
			ob_end_clean();
		}
	}

	/** Sends an answer that no cache may keep. */
	public static function send_uncached( int $status, string $json ): void {
		status_header( $status );
		header_remove( 'ETag' );
		header( 'Cache-Control: no-store' );
		echo $json; // phpcs:ignore WordPress.Security.EscapeOutput -- JSON, sent as JSON.
	}

	/** Names the answer, and sets 304 if the browser has it already. If not, the body is to follow. */
	public static function is_new( string $token ): bool {
		header( "ETag: \"$token\"" );
		// Servers that compress add W/ before a tag, or -gzip inside it.
		$known  = sanitize_text_field( wp_unslash( $_SERVER['HTTP_IF_NONE_MATCH'] ?? '' ) );
		$is_new = false === strpos( $known, "\"$token" );
		status_header( $is_new ? 200 : 304 );
		return $is_new;
	}

	/**
	 * Streams an answer that never changes, unless the browser has it already.
	 *
	 * @param string           $token  What names this answer.
	 * @param int              $length The body's length.
	 * @param iterable<string> $pieces The body.
	 */
	public static function send_immutable( string $token, int $length, iterable $pieces ): void {
		header( 'Cache-Control: public, max-age=' . YEAR_IN_SECONDS . ', immutable' );
		if ( self::is_new( $token ) ) {
			self::stream( $length, $pieces );
		}
	}

	/**
	 * Sends a body a piece at a time.
	 *
	 * @param iterable<string> $pieces The body.
	 */
	public static function stream( int $length, iterable $pieces ): void {
		// With a length, no cache keeps a body that broke off. A remaining buffer may be compressing.
		if ( 0 === ob_get_level() ) {
			header( "Content-Length: $length" );
		}
		foreach ( $pieces as $piece ) {
			echo $piece; // phpcs:ignore WordPress.Security.EscapeOutput -- JSON, sent as JSON.
			flush();
		}
	}
}
