<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Rest;

use Closure;
use Generator;
use IteratorAggregate;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use WP_HTTP_Response;
use WP_REST_Request;
use WP_REST_Response;

/**
 * A list of objects that is sent while it is read. WordPress would hold all of it, and then its JSON too.
 *
 * @implements IteratorAggregate<array<string, mixed>>
 */
final class StreamedList implements IteratorAggregate {
	/** About how much is sent at a time. */
	private const PIECE_BYTES = 65536;

	/** Gives the items, from the first, each time that it is called. */
	private Closure $items;

	/**
	 * The properties wanted, as keys, or empty for all.
	 *
	 * @var array<array-key, int>
	 */
	private array $fields;

	/** How many items were last sent or measured. */
	private int $count = 0;

	/** The body's length. */
	private int $length = 0;

	/**
	 * Reads the list once, for its length. A fault in storage thus gets an error's status, and no cache keeps it.
	 *
	 * @param string[] $fields The properties wanted, or none for all.
	 */
	private function __construct( Closure $items, array $fields ) {
		$this->items  = $items;
		$this->fields = array_flip( $fields );
		foreach ( $this->pieces() as $piece ) {
			$this->length += strlen( $piece );
		}
	}

	/**
	 * The answer to a request for a list.
	 *
	 * @param Closure(): iterable<array<string, mixed>> $items Gives the same items each time.
	 * @throws Refusal If WordPress is asked to wrap the answer.
	 */
	public static function answer( WP_REST_Request $request, Closure $items ): WP_REST_Response {
		if ( $request->has_param( '_envelope' ) || $request->has_param( '_jsonp' ) ) {
			throw new Refusal( 'invalid_request', __( 'This answer is streamed, so it cannot be wrapped. Leave out “_envelope” and “_jsonp”, or ask for a page of cards at a time.', 'kingdom-builder' ) );
		}
		$list = new self( $items, array_map( 'strval', wp_parse_list( $request['_fields'] ?? '' ) ) );
		// WordPress can pick fields only from an array.
		unset( $request['_fields'] );
		// After the hooks that send headers.
		add_filter( 'rest_pre_serve_request', array( self::class, 'send' ), PHP_INT_MAX, 3 );
		return new WP_REST_Response( $list, 200, array( 'X-WP-Total' => (string) $list->count ) );
	}

	/**
	 * Sends the body, if it is such a list.
	 *
	 * @param mixed $served Whether other code has sent the answer.
	 * @return mixed
	 */
	public static function send( $served, WP_HTTP_Response $response, WP_REST_Request $request ) {
		$list = $response->get_data();
		if ( $served || ! $list instanceof self ) {
			return $served;
		}
		Response::drop_buffers();
		try {
			Response::stream( $list->length, 'HEAD' === $request->get_method() ? array() : $list->pieces() );
		} catch ( Refusal $refusal ) {
			// Once items have gone out, the broken-off body is all that can tell the reader.
			return true;
		}
		return true;
	}

	/**
	 * The items, which is also how a caller of rest_do_request() reads them.
	 *
	 * @return Generator<array<string, mixed>>
	 */
	public function getIterator(): Generator {
		foreach ( ( $this->items )() as $item ) {
			yield $this->fields ? array_intersect_key( $item, $this->fields ) : $item;
		}
	}

	/**
	 * The JSON, with one item a line.
	 *
	 * @return Generator<string>
	 */
	private function pieces(): Generator {
		$this->count = 0;
		$piece       = '[';
		foreach ( $this as $item ) {
			$piece .= ( $this->count++ ? ",\n" : "\n" ) . Json::encode( (object) $item );
			if ( strlen( $piece ) >= self::PIECE_BYTES ) {
				yield $piece;
				$piece = '';
			}
		}
		yield "$piece\n]";
	}
}
