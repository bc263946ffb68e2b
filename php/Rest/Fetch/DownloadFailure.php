<?php

namespace KingdomBuilder\Rest\Fetch;

use KingdomBuilder\Refusal;
use WP_Error;

/** Names each way that fetching a spreadsheet can fail, with its fix. */
final class DownloadFailure {
	/** Not 502 or 504, whose bodies some proxies replace with a page of their own. */
	private const STATUS = 422;

	/** For text that is no web address. */
	public static function not_an_address(): Refusal {
		return self::refusal( 'invalid_address', __( 'That is not a web address. Paste the whole link, starting with https://.', 'kingdom-builder' ) );
	}

	/** For a request that got no whole answer. WordPress tells these apart only by their wording. */
	public static function of_error( WP_Error $error, int $timeout ): Refusal {
		$message = $error->get_error_message();
		// phpcs:ignore WordPress.WP.I18n -- WordPress's own sentence, in its own domain.
		if ( translate( 'A valid URL was not provided.' ) === $message ) {
			return self::refusal( 'address_refused', __( 'WordPress refused the address, or one that it leads to. It fetches only from public sites that exist, on the usual ports and with no password in the address. Check the spelling, or download the file and upload it here.', 'kingdom-builder' ) );
		}
		if ( 'http_request_not_executed' === $error->get_error_code() ) {
			return self::refusal( 'address_refused', __( 'This site is set up to block requests to other sites. Ask its administrator to add the address to WP_ACCESSIBLE_HOSTS, or download the file and upload it here.', 'kingdom-builder' ) );
		}
		if ( preg_match( '/cURL error 28|timed out/i', $message ) ) {
			/* translators: %s: a number of seconds. */
			return self::refusal( 'fetch_timeout', __( 'The address took too long to answer; the limit is %s seconds. Try again, or download the file and upload it here.', 'kingdom-builder' ), $timeout );
		}
		/* translators: %s: WordPress's own explanation. */
		return self::refusal( 'fetch_failed', __( 'The site could not fetch the address (%s). Check the address and try again, or download the file and upload it here.', 'kingdom-builder' ), wp_strip_all_tags( $message ) );
	}

	/** For any HTTP status but 200. */
	public static function of_status( int $status, bool $is_google ): Refusal {
		if ( 401 === $status || 403 === $status ) {
			/* translators: 1: an HTTP status, 2: a sentence that says how to share the file. */
			return self::refusal( 'fetch_private', __( 'The file is not public (HTTP %1$s). %2$s', 'kingdom-builder' ), $status, self::how_to_share( $is_google ) );
		}
		if ( 404 === $status || 410 === $status || ( 400 === $status && $is_google ) ) {
			/* translators: %s: an HTTP status. */
			return self::refusal( 'fetch_not_found', __( 'Nothing is at that address (HTTP %s). The file or its tab may have been moved or deleted. Copy its link again.', 'kingdom-builder' ), $status );
		}
		/* translators: %s: an HTTP status. */
		return self::refusal( 'fetch_failed', __( 'The address answered with HTTP %s instead of the file. Try again in a minute, or download the file and upload it here.', 'kingdom-builder' ), $status );
	}

	/** For a web page in place of a file. Google sends one for a sheet that is not shared. */
	public static function of_page( string $html, bool $is_google ): Refusal {
		if ( $is_google || preg_match( '/type=["\']?password|<title[^<]*\b(sign|log)[ -]?in\b/i', $html ) ) {
			/* translators: %s: a sentence that says how to share the file. */
			return self::refusal( 'fetch_sign_in', __( 'The address leads to a sign-in page, so the file is not public. %s', 'kingdom-builder' ), self::how_to_share( $is_google ) );
		}
		return self::refusal( 'fetch_web_page', __( 'The address leads to a web page, not a spreadsheet. Use the link that downloads the CSV or XLSX file itself.', 'kingdom-builder' ) );
	}

	/** For a file past the limit. */
	public static function too_large( int $limit ): Refusal {
		/* translators: %s: a size, such as "50 MB". */
		return self::refusal( 'file_too_large', __( 'The file is larger than the limit of %s. Remove columns that players do not need, or split it into several databases.', 'kingdom-builder' ), (string) size_format( $limit ) );
	}

	/** For a file shorter than its server said. */
	public static function cut_short( int $bytes, int $promised ): Refusal {
		/* translators: 1 and 2: numbers of bytes. */
		return self::refusal( 'fetch_incomplete', __( 'Only %1$s of the file’s %2$s bytes arrived. Try again.', 'kingdom-builder' ), $bytes, $promised );
	}

	/** The fix for a private file. */
	private static function how_to_share( bool $is_google ): string {
		return $is_google
			? __( 'In Google Sheets, choose Share and let anyone with the link view it, or choose File → Share → Publish to web.', 'kingdom-builder' )
			: __( 'Use a link that opens without logging in, or download the file and upload it here.', 'kingdom-builder' );
	}

	/**
	 * Fills in a message.
	 *
	 * @param string|int ...$values For its placeholders.
	 */
	private static function refusal( string $reason, string $message, ...$values ): Refusal {
		return new Refusal( $reason, sprintf( $message, ...$values ), self::STATUS );
	}
}
