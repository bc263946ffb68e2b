<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Cards;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Publisher;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Validation\Rows;
use KingdomBuilder\Validation\Settings;
use stdClass;

/** Makes a revision that shares every chunk but the one a card leaves and the one it joins. */
final class Writer {
	/** A race is lost only to a write that succeeds, so this many at once are sure to get through. */
	private const ATTEMPTS = 40;

	/**
	 * Publishes an edit, and works it out again on the new cards if someone else got in first.
	 *
	 * @param callable(Catalog): Edit $plan Says what to do to the current cards.
	 * @param int|null                $mark The card's, if the writer has worked it out.
	 * @return array{Catalog, Edit} The cards afterwards, and the edit that was made.
	 * @throws Refusal If the edit is refused, or loses every race.
	 */
	public static function write( string $slug, callable $plan, ?int $mark = null ): array {
		for ( $attempt = 1; ; $attempt++ ) {
			$started = microtime( true );
			$base    = self::current( $slug );
			$edit    = $plan( new Catalog( $base ) );
			try {
				return array( new Catalog( '' === $edit->note ? $base : self::publish( $base, $edit, $mark ) ), $edit );
			} catch ( Refusal $refusal ) {
				if ( 409 !== $refusal->getCode() || self::ATTEMPTS === $attempt ) {
					throw $refusal;
				}
			}
			// Losers that all came straight back would mostly lose again.
			$seconds = min( 1, max( 0, microtime( true ) - $started ) * $attempt );
			usleep( random_int( 0, (int) ( $seconds * 1e6 ) ) );
		}
	}

	/**
	 * The revision to start from.
	 *
	 * @throws Refusal If there is no such database.
	 */
	private static function current( string $slug ): Revision {
		$current = Databases::current( $slug );
		if ( ! $current ) {
			throw Databases::not_found();
		}
		return $current;
	}

	/** One attempt. */
	private static function publish( Revision $base, Edit $edit, ?int $mark ): Revision {
		$card = array_filter( $edit->card, static fn( $value ): bool => null !== $value && array() !== $value );
		// A row may stop short of the plugin's own columns, so a new one leaves the other chunks as they are.
		$columns = $base->manifest->columns;
		$columns = array_merge( $columns, array_diff( array_intersect( Settings::OWN_COLUMNS, array_keys( $card ) ), $columns ) );
		$row     = $card ? self::row( $card, $columns ) : null;

		$chunks = $base->chunks;
		$old    = $edit->found['card'] ?? array();
		$stays  = $row && ( $old['name'] ?? null ) === $row[1];
		$home   = $row && ! $stays ? self::home( $row, $chunks ) : null;
		$left   = $edit->found['chunk'] ?? null;

		// The later chunk goes first, since one that splits or empties moves those after it.
		$places = array_unique( array_filter( array( $home, $left ), 'is_int' ) );
		rsort( $places );
		foreach ( $places as $place ) {
			$rows = array();
			if ( isset( $chunks[ $place ] ) ) {
				Chunks::cut_whole( $chunks[ $place ] );
				$rows = Chunks::rows( $chunks[ $place ] );
			}
			if ( $place === $left ) {
				array_splice( $rows, (int) array_search( $old['id'], array_column( $rows, 0 ), true ), 1, $stays ? array( $row ) : array() );
			}
			if ( $row && $place === $home ) {
				array_splice( $rows, ( new Order() )->place( $row, count( $rows ), static fn( int $at ): array => $rows[ $at ] ), 0, array( $row ) );
			}
			array_splice( $chunks, $place, 1, self::store( $rows ) );
		}
		$marks = null === $mark ? null : Marks::with( $base, $card['id'], $mark );
		return Publisher::amend( $base, self::settings( $base, $edit ), $columns, $chunks, $edit->note, $marks );
	}

	/**
	 * A card as a row, held to what an upload may send.
	 *
	 * @param array<string, mixed> $card    Without its empty values.
	 * @param string[]             $columns The key of each place.
	 * @return mixed[]
	 * @throws Refusal If it is too large.
	 */
	private static function row( array $card, array $columns ): array {
		$row = array_map( static fn( string $key ) => $card[ $key ] ?? null, $columns );
		( new Rows() )->check_shape( array( $row ) );
		$limit = Limits::get( 'requestBytes' );
		if ( strlen( Json::encode( array( 'rows' => array( $row ) ) ) ) > $limit ) {
			/* translators: %s: the limit. */
			throw new Refusal( 'card_too_large', sprintf( __( 'The card would hold more than %s bytes. Shorten its text.', 'kingdom-builder' ), $limit ), 413 );
		}
		return $row;
	}

	/**
	 * The place of the chunk in which a row belongs: the last that starts before it, or else the first.
	 *
	 * @param mixed[]  $row    A new or renamed card.
	 * @param string[] $chunks The hashes.
	 */
	private static function home( array $row, array $chunks ): int {
		return max( 0, ( new Order() )->place( $row, count( $chunks ), static fn( int $at ): array => Chunks::rows( $chunks[ $at ] )[0] ) - 1 );
	}

	/**
	 * Stores rows as one chunk, or as several if they have outgrown it.
	 *
	 * @param mixed[][] $rows In order.
	 * @return string[] The hashes.
	 */
	private static function store( array $rows ): array {
		$json = Json::encode( $rows );
		if ( count( $rows ) > 1 && strlen( $json ) > Limits::get( 'chunkBytes' ) ) {
			$half = count( $rows ) >> 1;
			return array_merge( self::store( array_slice( $rows, 0, $half ) ), self::store( array_slice( $rows, $half ) ) );
		}
		return $rows ? array( Chunks::put( $json, count( $rows ) ) ) : array();
	}

	/** The settings afterwards: a deleted card is withdrawn until it is added again. */
	private static function settings( Revision $base, Edit $edit ): stdClass {
		$settings  = (array) $base->manifest->settings;
		$id        = $edit->card['id'] ?? $edit->found['card']['id'] ?? '';
		$withdrawn = array_values( array_diff( $settings['withdrawn'] ?? array(), array( $id ) ) );
		if ( ! $edit->card ) {
			$withdrawn[] = $id;
		}
		$settings['withdrawn'] = $withdrawn;
		if ( ! $withdrawn ) {
			unset( $settings['withdrawn'] );
		}
		// A roll table's new row comes last, so that the others keep their numbers.
		$order = $settings['rowOrder'] ?? ( 'table' === ( $settings['purpose'] ?? null ) && ! $base->manifest->count ? array() : null );
		if ( null !== $order && ! ( $edit->card && $edit->found ) ) {
			$order                = array_merge( array_diff( $order, array( $id ) ), $edit->card ? array( $id ) : array() );
			$settings['rowOrder'] = array_slice( $order, 0, Limits::get( 'orderedRows' ) );
		}
		return (object) $settings;
	}
}
