<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Revision;
use stdClass;

/** Some cards of a database's current revision, looked up once for each revision. */
final class CardSelection {
	/** The revision's manifest. */
	public stdClass $manifest;

	/** A `Payload` of core/cards/types.ts that holds only these cards. */
	public string $json;

	/** The rules that are switched on, as JSON. Only find() looks them up. */
	public string $rules = '[]';

	/**
	 * The cards' rows, by id.
	 *
	 * @var array<mixed[]>
	 */
	private array $rows;

	/**
	 * Makes a payload of one chunk.
	 *
	 * @param string              $manifest As JSON.
	 * @param array<mixed[]|null> $rows     With null for a card that is not there.
	 */
	private function __construct( string $manifest, array $rows ) {
		$this->manifest = Json::decode( $manifest );
		$this->rows     = array_column( array_filter( $rows ), null, 0 );
		$this->json     = '{"manifest":' . $manifest . ',"chunks":[' . Json::encode( array_values( $this->rows ) ) . ']}';
	}

	/**
	 * Those of the cards that exist, or null if the database does not.
	 *
	 * @param string[]             $ids      Which.
	 * @param callable(): string[] $expected The ids that the rest of the page may ask for, so that one pass finds all.
	 */
	public static function find( string $slug, array $ids, callable $expected ): ?self {
		static $read = array();

		$lookups = Lookups::in( $slug );
		if ( ! $lookups ) {
			return null;
		}
		$rows = array();
		foreach ( $ids as $id ) {
			$look_up = static function ( Revision $revision ) use ( &$read, $id, $ids, $expected ): ?array {
				$token = $revision->token();
				if ( ! array_key_exists( $id, $read[ $token ] ?? array() ) ) {
					$read[ $token ] = self::select( $revision, array_merge( $ids, $expected() ) );
				}
				return $read[ $token ][ $id ];
			};
			$rows[]  = $lookups->ask( "row $id", $look_up );
		}
		$found        = new self( $lookups->ask( 'manifest', static fn( Revision $revision ): string => self::manifest_of( $revision ) ), $rows );
		$found->rules = $lookups->ask( 'rules', static fn( Revision $revision ): string => self::rules_of( $revision ) );
		return $found;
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
		return new self( self::manifest_of( $revision ), self::select( $revision, array( $id ) ) );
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
		return Markup::packed( 'cards', $this->json );
	}

	/**
	 * Reads one chunk at a time, until every card is found.
	 *
	 * @param string[] $ids Which.
	 * @return array<mixed[]|null> Each id's row, or null.
	 */
	private static function select( Revision $revision, array $ids ): array {
		$rows = array_fill_keys( $ids, null );
		foreach ( $revision->chunks as $hash ) {
			if ( ! in_array( null, $rows, true ) ) {
				break;
			}
			$json = Chunks::get( $hash );
			// Anyone may ask for one card that is not there, and decoding costs more than reading.
			if ( 1 === count( $ids ) && false === strpos( $json, "[\"$ids[0]\"," ) ) {
				continue;
			}
			$rows = array_intersect_key( array_column( Json::decode( $json ), null, 0 ), $rows ) + $rows;
		}
		return $rows;
	}

	/** As JSON. */
	private static function rules_of( Revision $revision ): string {
		return Json::encode( array_values( array_filter( $revision->manifest->settings->rules ?? array(), static fn( stdClass $rule ): bool => empty( $rule->off ) ) ) );
	}

	/** As JSON. Rules and withdrawals may list thousands of ids, which a card's preview has no use for. */
	private static function manifest_of( Revision $revision ): string {
		$manifest           = clone $revision->manifest;
		$manifest->settings = clone $manifest->settings;
		unset( $manifest->settings->rules, $manifest->settings->withdrawn );
		return Json::encode( $manifest );
	}
}
