<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest\Fetch;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use WpOrg\Requests\Transport\Curl;

// phpcs:disable WordPress.WP.AlternativeFunctions -- A temporary file, which WP_Filesystem may not reach.

/** The whole of a remote file, in a temporary one that goes when the request ends. */
final class Download {
	/** Less than the minute after which many proxies give up on PHP. */
	private const TIMEOUT     = 45;
	private const SNIFF_BYTES = 65536;
	private const WEB_PAGE    = '/^(\xEF\xBB\xBF)?\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*+<(!doctype html|html|head|body|meta|script|title)[\s>]/is';

	/** The temporary file. */
	public string $path;

	/** What to call the file. */
	public string $name;

	/**
	 * Fetches what an owner pasted.
	 *
	 * @throws Refusal If that does not give a whole file within the limit.
	 */
	public function __construct( string $address ) {
		$url = explode( '#', GoogleSheets::file_address( str_replace( ' ', '%20', trim( $address ) ) ) )[0];
		if ( ! preg_match( '~^https?://[^/?\s]\S*$~iD', $url ) ) {
			throw DownloadFailure::not_an_address();
		}
		require_once ABSPATH . 'wp-admin/includes/file.php';
		$this->path = wp_tempnam( 'kingdom_builder' );
		register_shutdown_function( array( $this, 'delete' ) );

		$response = $this->request( $url );
		$this->check( $response, GoogleSheets::is_link( $url ) );
		$this->name = self::name( self::header( $response, 'content-disposition' ), $url );
	}

	/** Removes the temporary file. */
	public function delete(): void {
		if ( is_file( $this->path ) ) {
			unlink( $this->path );
		}
	}

	/**
	 * Without cURL, WordPress would leave HTTP/1.1's chunk sizes in a streamed file.
	 *
	 * @param mixed ...$request The address, headers, data and method, then the options.
	 */
	public static function avoid_chunks( &...$request ): void {
		if ( ! Curl::test() ) {
			$request[4]['protocol_version'] = 1.0;
		}
	}

	/**
	 * Streams the answer's body into the file.
	 *
	 * @return array<string, mixed>
	 * @throws Refusal If there is no answer, or too much of one.
	 */
	private function request( string $url ): array {
		$limit = Limits::get( 'fileBytes' );
		add_action( 'requests-requests.before_request', array( self::class, 'avoid_chunks' ), 10, 5 );
		$response = wp_safe_remote_get(
			$url,
			array(
				'timeout'             => self::TIMEOUT,
				'stream'              => true,
				'filename'            => $this->path,
				// WordPress drops the rest without a word, so one byte more shows that there was some.
				'limit_response_size' => $limit + 1,
				'headers'             => array( 'Accept-Encoding' => 'identity' ),
			)
		);
		remove_action( 'requests-requests.before_request', array( self::class, 'avoid_chunks' ) );

		// A plugin that answers in WordPress's place, as a cache does, may not stream.
		if ( '' !== wp_remote_retrieve_body( $response ) ) {
			file_put_contents( $this->path, wp_remote_retrieve_body( $response ) );
		}
		// Before any error, since a file that never ends also times out.
		if ( $this->bytes() > $limit ) {
			throw DownloadFailure::too_large( $limit );
		}
		if ( is_wp_error( $response ) ) {
			throw DownloadFailure::of_error( $response, self::TIMEOUT );
		}
		return $response;
	}

	/**
	 * Checks that what came is a file, and all of it.
	 *
	 * @param array<string, mixed> $response From request().
	 * @throws Refusal If not.
	 */
	private function check( array $response, bool $is_google ): void {
		$status = (int) wp_remote_retrieve_response_code( $response );
		if ( 200 !== $status ) {
			throw DownloadFailure::of_status( $status, $is_google );
		}
		// The content decides, since scripts often label their CSV as HTML.
		$start = (string) file_get_contents( $this->path, false, null, 0, self::SNIFF_BYTES );
		if ( preg_match( self::WEB_PAGE, $start ) ) {
			throw DownloadFailure::of_page( $start, $is_google );
		}
		$is_compressed = ! in_array( self::header( $response, 'content-encoding' ), array( '', 'identity' ), true );
		$promised      = (int) self::header( $response, 'content-length' );
		if ( ! $is_compressed && $this->bytes() < $promised ) {
			throw DownloadFailure::cut_short( $this->bytes(), $promised );
		}
	}

	/** The file's size. */
	private function bytes(): int {
		clearstatcache( true, $this->path );
		return is_file( $this->path ) ? (int) filesize( $this->path ) : 0;
	}

	/**
	 * A header's last value, or an empty string.
	 *
	 * @param array<string, mixed> $response From request().
	 */
	private static function header( array $response, string $name ): string {
		$values = (array) wp_remote_retrieve_header( $response, $name );
		return (string) end( $values );
	}

	/** The name that the server suggests, or else the end of the address. */
	private static function name( string $disposition, string $url ): string {
		if ( preg_match( "/filename\*=UTF-8'[^']*'([^;]+)/i", $disposition, $found ) ) {
			$name = rawurldecode( $found[1] );
		} elseif ( preg_match( '/filename=(?|"([^"]+)"|([^;"]+))/i', $disposition, $found ) ) {
			$name = $found[1];
		} else {
			$name = rawurldecode( (string) wp_parse_url( $url, PHP_URL_PATH ) );
		}
		// This gives null for a name that is not UTF-8.
		$name = trim( (string) preg_replace( '~^.*[/\\\\]|\p{Cc}~su', '', $name ) );
		return '' === $name ? 'cards' : mb_substr( $name, 0, 200, 'UTF-8' );
	}
}
