<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use KingdomBuilder\Refusal;

/** Keeps a long JSON text as pieces named by their hashes, so that a small change to it stores little. */
final class Pieces {
	/** Starts a column's value that is a run of hashes. No base64 or JSON does. */
	public const MARK = '@';

	/** The most bytes in a piece, unless it has no place to cut. A text that fits stays in its own row. */
	public const BYTES = 3072;

	private const HASH_LENGTH = 32;

	/** Stores whatever pieces a text needs, and returns what its column should hold. */
	public static function store( string $json ): string {
		return strlen( $json ) <= self::BYTES ? Sql::pack( $json ) : self::store_each( self::cut( $json ) );
	}

	/**
	 * The same, for a text that is cut already.
	 *
	 * @param string[] $pieces In order.
	 */
	public static function store_each( array $pieces ): string {
		$stored = self::MARK;
		$rows   = array();
		foreach ( $pieces as $piece ) {
			$hash          = substr( hash( 'sha256', $piece ), 0, self::HASH_LENGTH );
			$stored       .= $hash;
			$rows[ $hash ] = array( $hash, time(), Sql::pack( $piece ) );
		}
		// Writers that lock rows in one order cannot deadlock.
		ksort( $rows, SORT_STRING );
		foreach ( array_chunk( $rows, 500 ) as $batch ) {
			$places   = implode( ',', array_fill( 0, count( $batch ), '(%s, %d, %s)' ) );
			$values   = array_merge( ...$batch );
			$values[] = time();
			Sql::run( "INSERT INTO {pieces} (hash, touched, body) VALUES $places ON DUPLICATE KEY UPDATE touched = %d", ...$values );
		}
		return $stored;
	}

	/**
	 * The text that a column's value stands for.
	 *
	 * @throws Refusal If a piece is missing.
	 */
	public static function load( string $stored ): string {
		$hashes = self::named_by( $stored );
		if ( ! $hashes ) {
			// Versions 1 and 2 kept a revision's list of chunks as plain JSON.
			return 0 === strpos( $stored, '[' ) ? $stored : Sql::unpack( $stored );
		}
		$bodies = array_column( Sql::for_list( 'SELECT hash, body FROM {pieces} WHERE hash IN ({list})', $hashes ), 'body', 'hash' );
		$text   = '';
		foreach ( $hashes as $hash ) {
			if ( ! isset( $bodies[ $hash ] ) ) {
				throw new Refusal( 'missing_piece', __( 'Part of these cards is missing from the site’s database. If the site was moved or restored, copy all the tables whose names contain “kingdom_builder”.', 'kingdom-builder' ), 503 );
			}
			$text .= Sql::unpack( $bodies[ $hash ] );
		}
		return $text;
	}

	/**
	 * The hashes in a column's value.
	 *
	 * @return string[]
	 */
	public static function named_by( string $stored ): array {
		return 0 === strpos( $stored, self::MARK ) ? str_split( substr( $stored, 1 ), self::HASH_LENGTH ) : array();
	}

	/**
	 * Cuts before values that have no twin nearby, those with the lowest checksums first. Cuts thus follow
	 * only the content around them, and neither a change nor the halving of a chunk moves any but the nearest.
	 *
	 * @return string[]
	 */
	private static function cut( string $json ): array {
		$ranks  = array();
		$latest = array();
		$offset = 0;
		foreach ( (array) preg_split( '/(?<=,)(?=["[{])/', $json ) as $value ) {
			$rank = crc32( (string) $value );
			if ( isset( $latest[ $rank ] ) && $offset - $latest[ $rank ] <= self::BYTES ) {
				unset( $ranks[ $latest[ $rank ] ] );
			} elseif ( $offset > 0 ) {
				$ranks[ $offset ] = $rank;
			}
			$latest[ $rank ] = $offset;
			$offset         += strlen( (string) $value );
		}
		return self::cut_between( $json, $ranks, 0, strlen( $json ) );
	}

	/**
	 * The pieces of a part of the text.
	 *
	 * @param array<int, int> $ranks The checksum at each place where the part may be cut, in order.
	 * @return string[]
	 */
	private static function cut_between( string $json, array $ranks, int $start, int $end ): array {
		if ( ! $ranks || $end - $start <= self::BYTES ) {
			return array( substr( $json, $start, $end - $start ) );
		}
		$cut    = (int) array_search( min( $ranks ), $ranks, true );
		$before = (int) array_search( $cut, array_keys( $ranks ), true );
		return array_merge(
			self::cut_between( $json, array_slice( $ranks, 0, $before, true ), $start, $cut ),
			self::cut_between( $json, array_slice( $ranks, $before + 1, null, true ), $cut, $end )
		);
	}
}
