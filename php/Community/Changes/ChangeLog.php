<?php

namespace KingdomBuilder\Community\Changes;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Cleanup;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\History;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;

/** Keeps a row for each card that a revision changed, so that a card's page reads no revision. It can be rebuilt from the revisions. */
final class ChangeLog {
	/** Stands for an id in the row that lists the fields which a revision dropped. */
	public const DROPPED = '/dropped';

	/** Likewise, in the row that is written last, and says that a pair has been compared. */
	private const COMPARED = '/compared';

	/** WP-Cron's hook for the comparisons that a request had no time for. */
	private const HOOK = 'kingdom_builder_compare_revisions';

	/** How long a request goes on starting comparisons. */
	private const SECONDS = 3;

	/** How long to wait after the database server has failed. */
	private const RETRY_SECONDS = 600;

	/** Adds the hooks. */
	public static function register(): void {
		foreach ( array( 'kingdom_builder_published', 'kingdom_builder_revision_deleted', self::HOOK ) as $hook ) {
			add_action( $hook, array( self::class, 'catch_up' ), 5 );
		}
		add_action( 'kingdom_builder_revision_deleted', array( self::class, 'sweep' ), 4, 0 );
		add_action( Cleanup::HOOK, array( self::class, 'sweep' ), 11, 0 );
	}

	/** What the table calls a card. Ids that differ only in case are one to the database server. */
	public static function key( string $slug, string $id ): string {
		return md5( "$slug $id" );
	}

	/** Compares each revision with the one before it, newest first, if that is still to do and cards have pages. */
	public static function catch_up( string $slug ): void {
		$deadline = microtime( true ) + self::SECONDS;
		try {
			$current = Databases::current( $slug );
			if ( ! $current || empty( $current->manifest->settings->features->{'cardPages'} ) ) {
				return;
			}
			$tokens   = History::tokens( $current->lineage );
			$compared = array_column( Sql::rows( 'SELECT revision, previous FROM {changes} WHERE card = %s', self::key( $slug, self::COMPARED ) ), 'previous', 'revision' );
			foreach ( array_slice( $tokens, 1 ) as $place => $previous ) {
				if ( ( $compared[ $tokens[ $place ] ] ?? null ) === $previous ) {
					continue;
				}
				if ( microtime( true ) > $deadline ) {
					wp_schedule_single_event( time(), self::HOOK, array( $slug ) );
					return;
				}
				$before = Databases::revision( $slug, $previous );
				$after  = Databases::revision( $slug, $tokens[ $place ] );
				if ( $before && $after ) {
					self::record( $before, $after );
				}
			}
		} catch ( Refusal $failure ) {
			// The cards are live all the same.
			wp_schedule_single_event( time() + self::RETRY_SECONDS, self::HOOK, array( $slug ) );
		}
	}

	/** Deletes the rows of revisions that are gone. */
	public static function sweep(): void {
		try {
			Sql::run( 'DELETE FROM {changes} WHERE revision NOT IN (SELECT token FROM {revisions}) OR previous NOT IN (SELECT token FROM {revisions})' );
		} catch ( Refusal $failure ) {
			// No reader gets them, and the next sweep takes them.
			return;
		}
	}

	/** Writes one pair's rows, a request's worth at a time. */
	private static function record( Revision $before, Revision $after ): void {
		// A publish that was still under way may have come between two that were compared.
		Sql::run( 'DELETE FROM {changes} WHERE revision = %s AND previous <> %s', $after->token(), $before->token() );

		$old_keys = array_column( $before->manifest->settings->fields, 'key' );
		$keys     = array_intersect( $old_keys, array_column( $after->manifest->settings->fields, 'key' ) );
		$dropped  = array_values( array_diff( $old_keys, $keys ) );
		if ( $dropped ) {
			self::insert( $before, $after, array( self::DROPPED => Json::encode( $dropped ) ) );
		}

		$bodies = array();
		$most   = Limits::get( 'chunkBytes' );
		$bytes  = 0;
		foreach ( ChangedCells::between( $before, $after, array_values( $keys ) ) as $id => $cells ) {
			$bodies[ $id ] = Json::encode( $cells );
			// The rest of a row is three hashes.
			$bytes += strlen( $bodies[ $id ] ) + 100;
			if ( $bytes > $most ) {
				self::insert( $before, $after, $bodies );
				$bodies = array();
				$bytes  = 0;
			}
		}
		self::insert( $before, $after, $bodies + array( self::COMPARED => '' ) );
	}

	/**
	 * Stores rows, unless another request has.
	 *
	 * @param array<array-key, string> $bodies By id.
	 */
	private static function insert( Revision $before, Revision $after, array $bodies ): void {
		$values = array();
		foreach ( $bodies as $id => $body ) {
			array_push( $values, self::key( $after->slug(), (string) $id ), $after->token(), $before->token(), Sql::pack( $body ) );
		}
		$places = implode( ',', array_fill( 0, count( $bodies ), '(%s, %s, %s, %s)' ) );
		Sql::run( "INSERT IGNORE INTO {changes} (card, revision, previous, body) VALUES $places", ...$values );
	}
}
