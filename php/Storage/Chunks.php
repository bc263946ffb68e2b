<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;

/** Arrays of rows as JSON, named by their hash and shared by all revisions. */
final class Chunks {
	/** Stores a chunk, or marks its twin as wanted, and returns its hash. */
	public static function put( string $json, int $cards ): string {
		$hash = hash( 'sha256', $json );
		Sql::run(
			'INSERT INTO {chunks} (hash, cards, bytes, touched, body) VALUES (%s, %d, %d, %d, %s) ON DUPLICATE KEY UPDATE touched = %d',
			$hash,
			$cards,
			strlen( $json ),
			time(),
			Pieces::store( $json ),
			time()
		);
		return $hash;
	}

	/**
	 * A chunk's JSON.
	 *
	 * @throws Refusal If it is not stored.
	 */
	public static function get( string $hash ): string {
		$rows = Sql::rows( 'SELECT body FROM {chunks} WHERE hash = %s', $hash );
		if ( ! $rows ) {
			throw self::missing();
		}
		return Pieces::load( $rows[0]['body'] );
	}

	/**
	 * A chunk's rows, of which there is at least one.
	 *
	 * @return mixed[][]
	 */
	public static function rows( string $hash ): array {
		return Json::decode( self::get( $hash ) );
	}

	/**
	 * Cuts into pieces the chunks that versions 1 and 2 stored whole, so that they share what is alike.
	 *
	 * @param string $hash One chunk's, or empty for as many as one request has time for.
	 */
	public static function cut_whole( string $hash = '' ): void {
		$whole = Sql::rows( 'SELECT hash FROM {chunks} WHERE hash LIKE %s AND bytes > %d AND body NOT LIKE %s LIMIT 200', "$hash%", Pieces::BYTES, Pieces::MARK . '%' );
		foreach ( array_column( $whole, 'hash' ) as $one ) {
			Sql::run( 'UPDATE {chunks} SET body = %s WHERE hash = %s', Pieces::store( self::get( $one ) ), $one );
		}
	}

	/**
	 * Keeps chunks from the clean-up for another grace period.
	 *
	 * @param string[] $hashes Which.
	 */
	public static function touch( array $hashes ): void {
		Sql::for_list( 'UPDATE {chunks} SET touched = %d WHERE hash IN ({list})', $hashes, time() );
	}

	/**
	 * How much each of some chunks holds, without reading them.
	 *
	 * @param string[] $hashes Which.
	 * @return list<array{hash: string, cards: int, bytes: int}>
	 * @throws Refusal If one is not stored.
	 */
	public static function sizes( array $hashes ): array {
		$rows  = array_column( Sql::for_list( 'SELECT hash, cards, bytes FROM {chunks} WHERE hash IN ({list})', $hashes ), null, 'hash' );
		$sizes = array();
		foreach ( $hashes as $hash ) {
			if ( ! isset( $rows[ $hash ] ) ) {
				throw self::missing();
			}
			$cards   = (int) $rows[ $hash ]['cards'];
			$bytes   = (int) $rows[ $hash ]['bytes'];
			$sizes[] = compact( 'hash', 'cards', 'bytes' );
		}
		return $sizes;
	}

	/**
	 * How much they hold together.
	 *
	 * @param string[] $hashes Which.
	 * @return array{cards: int, bytes: int}
	 */
	public static function measure( array $hashes ): array {
		$sizes = self::sizes( $hashes );
		$cards = array_sum( array_column( $sizes, 'cards' ) );
		$bytes = array_sum( array_column( $sizes, 'bytes' ) );
		return compact( 'cards', 'bytes' );
	}

	/** The refusal for a hash that names nothing. */
	private static function missing(): Refusal {
		return new Refusal( 'missing_chunk', __( 'Some of the cards never reached the site, or were uploaded too long ago. Upload them again.', 'kingdom-builder' ) );
	}
}
