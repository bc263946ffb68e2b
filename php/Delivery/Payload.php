<?php

namespace KingdomBuilder\Delivery;

use Generator;
use KingdomBuilder\Json;
use KingdomBuilder\Storage\Revision;

/** JSON with one chunk a line, which a browser can read while it arrives. */
final class Payload {
	/**
	 * The payload in pieces, holding one chunk at a time.
	 *
	 * @param iterable<string> $chunks Each chunk's JSON.
	 * @return Generator<string>
	 */
	public static function pieces( Revision $revision, iterable $chunks ): Generator {
		yield '{"manifest":' . Json::encode( $revision->manifest ) . ',"chunks":[';
		$separator = "\n";
		foreach ( $chunks as $chunk ) {
			yield $separator . $chunk;
			$separator = ",\n";
		}
		yield "\n]}";
	}

	/**
	 * The payload as one string.
	 *
	 * @param string[] $chunks Each chunk's JSON.
	 */
	public static function text( Revision $revision, array $chunks ): string {
		return implode( '', iterator_to_array( self::pieces( $revision, $chunks ), false ) );
	}

	/** The whole payload's length, given the sum of its chunks' lengths. */
	public static function length( Revision $revision, int $chunk_bytes ): int {
		return $chunk_bytes + strlen( self::text( $revision, array_fill( 0, count( $revision->chunks ), '' ) ) );
	}
}
