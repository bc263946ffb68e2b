<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;
use stdClass;

/** Some cards of a database's current revision, looked up once for each revision. */
final class CardSelection {
	/** The revision's manifest. */
	public stdClass $manifest;

	/** A `Payload` of core/cards/types.ts that holds only these cards. */
	public string $json;

	/**
	 * The cards' rows, by id.
	 *
	 * @var array<mixed[]>
	 */
	private array $rows;

	/** Reads a payload of one chunk. */
	private function __construct( string $json ) {
		$payload        = Json::decode( $json );
		$this->json     = $json;
		$this->manifest = $payload->manifest;
		$this->rows     = array_column( $payload->chunks[0], null, 0 );
	}

	/**
	 * Those of the cards that exist, or null if the database does not.
	 *
	 * @param string[] $ids Which.
	 */
	public static function find( string $slug, array $ids ): ?self {
		$current = Databases::pointer( $slug );
		if ( ! $current ) {
			return null;
		}
		sort( $ids, SORT_STRING );
		// The name leaves out the revision, so that a new one takes the old one's place.
		$name = 'kingdom_builder_cards_' . hash( 'sha256', Json::encode( array( $current['slug'], $ids ) ) );
		$kept = get_transient( $name );
		if ( is_array( $kept ) && $kept['revision'] === $current['token'] ) {
			return new self( Sql::unpack( $kept['payload'] ) );
		}

		$revision = Databases::revision( $current['slug'], $current['token'] );
		if ( ! $revision ) {
			return null;
		}
		$json = self::select( $revision, $ids );
		$kept = array(
			'revision' => $revision->token(),
			'payload'  => Sql::pack( $json ),
		);
		// A cheap host's database server refuses a much larger statement.
		if ( strlen( $json ) <= Limits::get( 'requestBytes' ) ) {
			set_transient( $name, $kept, 7 * DAY_IN_SECONDS );
		}
		return new self( $json );
	}

	/**
	 * One card if it exists, or null if the database does not. Anyone may ask for any id, so nothing is kept.
	 *
	 * @param int $chunk The place of the chunk that held it when its link was drawn.
	 */
	public static function one( string $slug, string $id, int $chunk ): ?self {
		$revision = Databases::current( $slug );
		if ( ! $revision ) {
			return null;
		}
		// Later revisions seldom move a card far.
		uksort( $revision->chunks, static fn( $one, $other ): int => abs( (int) $one - $chunk ) <=> abs( (int) $other - $chunk ) );
		return new self( self::select( $revision, array( $id ) ) );
	}

	/**
	 * A card's values by key, or null if it has left the database.
	 *
	 * @return array<string, mixed>|null
	 */
	public function get( string $id ): ?array {
		if ( ! isset( $this->rows[ $id ] ) ) {
			return null;
		}
		// A row may stop short of the plugin's own columns.
		$columns = $this->manifest->columns;
		return (array) array_combine( $columns, array_pad( $this->rows[ $id ], count( $columns ), null ) );
	}

	/** The cards as an inert element, for the previews. */
	public function part(): string {
		return function_exists( 'gzencode' )
			? Markup::part( 'cards', 'gzip+base64', base64_encode( (string) gzencode( $this->json ) ) )
			: Markup::part( 'cards', 'base64', base64_encode( $this->json ) );
	}

	/**
	 * Reads one chunk at a time, until every card is found.
	 *
	 * @param string[] $ids Which.
	 */
	private static function select( Revision $revision, array $ids ): string {
		$wanted = array_flip( $ids );
		$rows   = array();
		foreach ( $revision->chunks as $hash ) {
			if ( count( $rows ) === count( $wanted ) ) {
				break;
			}
			$json = Chunks::get( $hash );
			// Anyone may ask for one card that is not there, and decoding costs more than reading.
			if ( 1 === count( $ids ) && false === strpos( $json, "[\"$ids[0]\"," ) ) {
				continue;
			}
			foreach ( Json::decode( $json ) as $row ) {
				if ( isset( $wanted[ $row[0] ] ) ) {
					$rows[] = $row;
				}
			}
		}
		$manifest = $revision->manifest;
		// These may list thousands of ids, which an article has no use for.
		unset( $manifest->settings->rules, $manifest->settings->withdrawn );
		return Json::encode(
			array(
				'manifest' => $manifest,
				'chunks'   => array( $rows ),
			)
		);
	}
}
