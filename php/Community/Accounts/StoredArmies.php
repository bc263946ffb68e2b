<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Sql;

/** One player's armies for one database, as snapshots that PHP never judges. docs/developer/storage.md explains the columns. */
final class StoredArmies {
	/** A page of changes ends once it has this much. */
	private const PAGE_BYTES = 500000;

	/** What every statement is confined to. */
	private const OWN = 'owner = %d AND slug = %s';

	/** The user's id. */
	private int $owner;

	/** The database's slug. */
	private string $slug;

	/** Takes a user's id and a database's slug. */
	public function __construct( int $owner, string $slug ) {
		$this->owner = $owner;
		$this->slug  = $slug;
	}

	/**
	 * A page of the armies that were written or deleted after a cursor.
	 *
	 * @return array{armies: list<array<string, mixed>>, cursor: string, more: bool}
	 */
	public function since( int $cursor ): array {
		// A cursor from the future means that the site was restored from a backup.
		$cursor = $cursor > $this->last_turn() ? 0 : $cursor;
		$chosen = array();
		$bytes  = 0;
		$more   = false;
		$start  = $cursor;
		foreach ( $this->rows( 'id, turn, pending, LENGTH(snapshot) AS bytes', 'AND (turn > %d OR pending = 1) ORDER BY pending DESC, turn', $cursor ) as $row ) {
			$turn = $row['pending'] ? $cursor : (int) $row['turn'];
			// Two writes at once may share a turn, and no cursor falls between them.
			$more = $bytes >= self::PAGE_BYTES && $turn > $cursor && $cursor > $start;
			if ( $more ) {
				break;
			}
			$chosen[] = $row['id'];
			$bytes   += (int) $row['bytes'];
			$cursor   = $turn;
		}
		$rows = Sql::for_list( 'SELECT army, version, snapshot FROM {armies} WHERE id IN ({list})', $chosen );
		return array(
			'armies' => array_map( static fn( array $row ): array => array( 'id' => (string) hex2bin( $row['army'] ) ) + self::state( $row ), $rows ),
			'cursor' => (string) $cursor,
			'more'   => $more,
		);
	}

	/**
	 * Replaces the version `$base` of an army, and returns the new version.
	 *
	 * @param string|null $snapshot Null deletes the army, and leaves a mark for the player's other devices.
	 * @throws Refusal If the army has another version, or is one too many.
	 */
	public function swap( string $id, int $base, ?string $snapshot ): int {
		// As hex, since the table's collation may take "a" for "A".
		$army = bin2hex( $id );
		$now  = $this->find( $army );
		if ( $now['version'] === $base ) {
			if ( null === $now['snapshot'] && null !== $snapshot ) {
				$this->require_room();
			}
			$this->write( $army, $base, Sql::pack( $snapshot ?? '' ) );
			$now = $this->find( $army );
		}
		// What is there decides, so a repeated statement or request is told that it worked.
		if ( $now['snapshot'] !== $snapshot || ( null !== $snapshot && $now['version'] !== $base + 1 ) ) {
			throw new Refusal( 'conflict', __( 'This was changed on another device, so nothing was written. Apply your change to the current version and send it again.', 'kingdom-builder' ), 409, $now );
		}
		$this->give_turn( $army, $now['version'] );
		if ( null === $snapshot ) {
			$this->forget_old_deletions();
		}
		return $now['version'];
	}

	/**
	 * An army's version and snapshot, which are 0 and null if there never was one.
	 *
	 * @return array{version: int, snapshot: string|null}
	 */
	private function find( string $army ): array {
		return self::state( $this->rows( 'version, snapshot', 'AND army = %s', $army )[0] ?? array() );
	}

	/**
	 * The same, from a row.
	 *
	 * @param array<string, string> $row Or nothing.
	 * @return array{version: int, snapshot: string|null}
	 */
	private static function state( array $row ): array {
		return array(
			'version'  => (int) ( $row['version'] ?? 0 ),
			'snapshot' => empty( $row['snapshot'] ) ? null : Sql::unpack( $row['snapshot'] ),
		);
	}

	/** The compare-and-swap. */
	private function write( string $army, int $base, string $packed ): void {
		if ( 0 === $base ) {
			Sql::run( 'INSERT IGNORE INTO {armies} (owner, slug, army, version, turn, pending, changed, snapshot) VALUES (%d, %s, %s, 1, 0, 1, %d, %s)', $this->owner, $this->slug, $army, time(), $packed );
		} else {
			Sql::run( 'UPDATE {armies} SET version = %d, pending = 1, changed = %d, snapshot = %s WHERE ' . self::OWN . ' AND army = %s AND version = %d', $base + 1, time(), $packed, $this->owner, $this->slug, $army, $base );
		}
	}

	/** Until now every reader got the army, whatever its cursor. So none can pass this turn without having seen it. */
	private function give_turn( string $army, int $version ): void {
		Sql::run( 'UPDATE {armies} SET turn = %d, pending = 0 WHERE ' . self::OWN . ' AND army = %s AND version = %d AND pending = 1', $this->last_turn() + 1, $this->owner, $this->slug, $army, $version );
	}

	/** The highest turn so far. */
	private function last_turn(): int {
		return (int) $this->rows( 'MAX(turn) AS turn' )[0]['turn'];
	}

	/**
	 * Lets one more army in.
	 *
	 * @throws Refusal If the account is full.
	 */
	private function require_room(): void {
		$most = Limits::get( 'accountArmies' );
		if ( (int) $this->rows( 'COUNT(*) AS armies', "AND snapshot <> ''" )[0]['armies'] >= $most ) {
			throw LimitRefusals::full( $this->slug, $most );
		}
	}

	/** Bounds the marks. The newest always stays, since it may hold the highest turn. */
	private function forget_old_deletions(): void {
		$old = $this->rows( 'turn', "AND snapshot = '' AND pending = 0 ORDER BY turn DESC LIMIT 1 OFFSET %d", max( 0, Limits::get( 'accountDeletions' ) - 1 ) );
		if ( $old ) {
			Sql::run( 'DELETE FROM {armies} WHERE ' . self::OWN . " AND snapshot = '' AND pending = 0 AND turn < %d", $this->owner, $this->slug, $old[0]['turn'] );
		}
	}

	/**
	 * Some columns of these armies.
	 *
	 * @param string|int ...$values One for each placeholder in `$rest`.
	 * @return list<array<string, string>>
	 */
	private function rows( string $columns, string $rest = '', ...$values ): array {
		return Sql::rows( "SELECT $columns FROM {armies} WHERE " . self::OWN . " $rest", $this->owner, $this->slug, ...$values );
	}
}
