<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Fold;
use KingdomBuilder\Community\CardPages\Art;
use KingdomBuilder\Community\CardPages\Printing;
use KingdomBuilder\Json;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;

/**
 * Today's name and art of each card that an army has used, so that a gallery reads no chunk. One that has
 * left the game keeps its last name.
 *
 * @phpstan-type Played array{id: string, name: string, art: string[]}
 */
final class IndexCards {
	private const INSERT = 'INTO {played} (facet, slug, revision, namesakes, words, body) VALUES ';

	/**
	 * Notes cards, for renew() to look up.
	 *
	 * @param string[] $names As published, by id.
	 */
	public static function add( string $slug, array $names ): void {
		$cards = array();
		foreach ( $names as $id => $name ) {
			$cards[] = self::card( (string) $id, $name );
		}
		self::write( 'INSERT IGNORE', $slug, '', $cards );
	}

	/** Looks up, in one pass, those that have not been read from this revision. */
	public static function renew( Revision $revision ): void {
		$cards = array();
		foreach ( self::read( 'slug = %s AND revision <> %s', $revision->slug(), $revision->token() ) as $card ) {
			$cards[ $card['id'] ] = self::card( $card['id'], $card['name'] );
		}
		foreach ( $cards ? $revision->chunks : array() as $hash ) {
			foreach ( array_intersect_key( array_column( Chunks::rows( $hash ), null, 0 ), $cards ) as $id => $row ) {
				$values       = $revision->card( $row );
				$cards[ $id ] = self::card( (string) $id, $values['name'], self::art( $revision, $values ) );
			}
		}
		self::write( 'REPLACE', $revision->slug(), $revision->token(), $cards );
	}

	/**
	 * Those with some ids, by id.
	 *
	 * @param array<string|int> $ids Which.
	 * @return array<Played>
	 */
	public static function of( string $slug, array $ids ): array {
		$facets = array_map( static fn( $id ): string => Index::facet( $slug, 'card', (string) $id ), array_unique( $ids ) );
		return $facets ? self::read( 'facet IN (' . implode( ',', $facets ) . ')' ) : array();
	}

	/**
	 * The printings of a name, whatever its case and accents, by id.
	 *
	 * @return array<Played>
	 */
	public static function named( string $slug, string $name ): array {
		return self::read( 'namesakes = ' . Index::facet( $slug, 'name', $name ) );
	}

	/**
	 * Some names that contain a text, shortest first.
	 *
	 * @return string[]
	 */
	public static function names_with( string $slug, string $text, int $most ): array {
		$cards = self::read( 'slug = %s AND words LIKE %s ORDER BY LENGTH(words), words LIMIT 200', $slug, '%' . self::words( $text ) . '%' );
		return array_slice( array_values( array_unique( array_column( $cards, 'name' ) ) ), 0, $most );
	}

	/**
	 * Where a card's image may be, best first. A file may be named with a plain apostrophe, or after the card's last name.
	 *
	 * @param array<string, mixed> $values The card.
	 * @return string[]
	 */
	private static function art( Revision $revision, array $values ): array {
		if ( preg_match( '~^(https?:/)?/~i', $values['_image'][2] ?? '' ) ) {
			return array( $values['_image'][2] );
		}
		$names = array_unique( array( $values['name'], str_replace( array( '‘', '’' ), "'", $values['name'] ), ...array_slice( $values['_aliases'] ?? array(), -1 ) ) );
		$under = static fn( string $name ): ?string => Art::front( new Printing( $revision->manifest, compact( 'name' ) + $values, true ) );
		return array_values( array_unique( array_filter( array_map( $under, $names ) ) ) );
	}

	/**
	 * Puts the three together.
	 *
	 * @param string[] $art From art().
	 * @return Played
	 */
	private static function card( string $id, string $name, array $art = array() ): array {
		return compact( 'id', 'name', 'art' );
	}

	/** A folded text in ASCII, with no sign that LIKE reads. */
	private static function words( string $text ): string {
		return substr( str_replace( array( '%', '_' ), array( '!', '!5F' ), rawurlencode( Fold::text( $text ) ) ), 0, 1000 );
	}

	/**
	 * Those that meet a condition, by id.
	 *
	 * @return array<Played>
	 */
	private static function read( string $where, string ...$values ): array {
		$read = static fn( array $row ): array => self::card( ...array_values( json_decode( Sql::unpack( $row['body'] ), true ) ) );
		return array_column( array_map( $read, Sql::rows( "SELECT body FROM {played} WHERE $where", ...$values ) ), null, 'id' );
	}

	/**
	 * Stores cards, a batch at a time.
	 *
	 * @param array<Played> $cards Which.
	 */
	private static function write( string $verb, string $slug, string $token, array $cards ): void {
		foreach ( array_chunk( $cards, 100 ) as $batch ) {
			$values = array();
			foreach ( $batch as $card ) {
				array_push( $values, Index::facet( $slug, 'card', $card['id'] ), $slug, $token, Index::facet( $slug, 'name', $card['name'] ), self::words( $card['name'] ), Sql::pack( Json::encode( $card ) ) );
			}
			Sql::run( "$verb " . self::INSERT . implode( ',', array_fill( 0, count( $batch ), '(%s, %s, %s, %s, %s, %s)' ) ), ...$values );
		}
	}
}
