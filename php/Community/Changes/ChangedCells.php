<?php

namespace KingdomBuilder\Community\Changes;

use Generator;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;

/** Finds the cells that two revisions hold differently. It reads no chunk that they share, and holds two at a time. */
final class ChangedCells {
	/**
	 * For each card that both have and that differs, its id and, by key, the value before and after.
	 *
	 * @param string[] $keys Fields that both have.
	 * @return Generator<string, array<string, mixed[]>>
	 */
	public static function between( Revision $before, Revision $after, array $keys ): Generator {
		$shared = array_intersect( $before->chunks, $after->chunks );
		// One chunk means other values under other columns.
		$shared = self::places( $before, $keys ) === self::places( $after, $keys ) ? $shared : array();

		$olds = array();
		foreach ( array_diff( $before->chunks, $shared ) as $place => $hash ) {
			foreach ( self::values( $before, $hash, $keys ) as $id => $values ) {
				$olds[ $id ] = self::digest( $values ) . $place;
			}
		}
		foreach ( array_diff( $after->chunks, $shared ) as $hash ) {
			$by_old_chunk = array();
			foreach ( self::values( $after, $hash, $keys ) as $id => $values ) {
				if ( isset( $olds[ $id ] ) && 0 !== strpos( $olds[ $id ], self::digest( $values ) ) ) {
					$by_old_chunk[ (int) substr( $olds[ $id ], 32 ) ][ $id ] = $values;
				}
			}
			foreach ( $by_old_chunk as $place => $cards ) {
				$old = self::values( $before, $before->chunks[ $place ], $keys );
				foreach ( $cards as $id => $values ) {
					$cells = array();
					foreach ( $keys as $at => $key ) {
						if ( $old[ $id ][ $at ] !== $values[ $at ] ) {
							$cells[ $key ] = array( $old[ $id ][ $at ], $values[ $at ] );
						}
					}
					yield (string) $id => $cells;
				}
			}
		}
	}

	/**
	 * Where a revision's rows hold the keys.
	 *
	 * @param string[] $keys Its fields'.
	 * @return int[]
	 */
	private static function places( Revision $revision, array $keys ): array {
		return array_map( static fn( string $key ): int => (int) array_search( $key, $revision->manifest->columns, true ), $keys );
	}

	/**
	 * A chunk's cards by id, each as its values in the order of the keys.
	 *
	 * @param string[] $keys Its fields'.
	 * @return array<array-key, mixed[]>
	 */
	private static function values( Revision $revision, string $hash, array $keys ): array {
		$places = self::places( $revision, $keys );
		$cards  = array();
		foreach ( Chunks::rows( $hash ) as $row ) {
			foreach ( $places as $place ) {
				$cards[ $row[0] ][] = $row[ $place ] ?? null;
			}
		}
		return $cards;
	}

	/**
	 * Stands for a card's values in 32 characters.
	 *
	 * @param mixed[] $values From values().
	 */
	private static function digest( array $values ): string {
		return md5( (string) wp_json_encode( $values ) );
	}
}
