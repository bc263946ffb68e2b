<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Sql;

/**
 * A list as it was published. tests/fixtures/published-army-v1.json freezes how it is stored.
 *
 * An entry's `section` is the one that the player chose, and `placed` the one that its card's values
 * put it in. Either may be empty. Its `mark` tells the card from others of its name.
 *
 * @phpstan-type Held array{id: string, name: string, quantity: int, section: string, placed: string, values: array<string, mixed>, mark?: string}
 */
final class Snapshot {
	/** The post's meta key for its database's slug, by which queries find it. */
	public const DATABASE = '_kingdom_builder_database';

	private const META    = '_kingdom_builder_snapshot';
	private const VERSION = 1;

	/** The database's slug. */
	public string $database;

	/** A format's key, or empty for none. */
	public string $format;

	/** The token of the revision that the values come from. */
	public string $revision;

	/**
	 * The ids of the cards that lead.
	 *
	 * @var string[]
	 */
	public array $leaders;

	/**
	 * In the player's order.
	 *
	 * @var Held[]
	 */
	public array $entries;

	/**
	 * Holds what it is given.
	 *
	 * @param string[] $leaders Cards' ids.
	 * @param Held[]   $entries The lines.
	 */
	public function __construct( string $database, string $format, string $revision, array $leaders, array $entries ) {
		$this->database = $database;
		$this->format   = $format;
		$this->revision = $revision;
		$this->leaders  = $leaders;
		$this->entries  = $entries;
	}

	/** A post's, or null if it has none, or one that is damaged or newer. */
	public static function of( int $post_id ): ?self {
		$stored = get_post_meta( $post_id, self::META, true );
		$read   = is_string( $stored ) ? json_decode( Sql::unpack( $stored ), true ) : null;
		return is_array( $read ) && self::VERSION === ( $read['version'] ?? null )
			? new self( $read['database'], $read['format'], $read['revision'], $read['leaders'], $read['entries'] )
			: null;
	}

	/** Stores it with a post, and says whether that worked. */
	public function write( int $post_id ): bool {
		$stored = $this->stored();
		Visibility::note( $this->database );
		update_post_meta( $post_id, self::DATABASE, $this->database );
		update_post_meta( $post_id, self::META, $stored );

		/**
		 * Fires after a published army's list has been stored.
		 *
		 * @param int $post_id The army's post, which may be waiting for approval.
		 */
		do_action( 'kingdom_builder_army_saved', $post_id );
		return get_post_meta( $post_id, self::META, true ) === $stored;
	}

	/** Whether another has the same cards with the same values, whatever its revision. */
	public function equals( self $other ): bool {
		return Json::encode( array( $this->format, $this->leaders, $this->entries ) ) === Json::encode( array( $other->format, $other->leaders, $other->entries ) );
	}

	/** As base64 of JSON. */
	public function stored(): string {
		return Sql::pack( Json::encode( array( 'version' => self::VERSION ) + get_object_vars( $this ) ) );
	}

	/** The lines in a row, as in "1 Warlord, 4 Grunt". */
	public function summary(): string {
		return implode( ', ', array_map( static fn( array $entry ): string => "{$entry['quantity']} {$entry['name']}", $this->entries ) );
	}
}
