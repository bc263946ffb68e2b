<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;

/** Deletes unfinished publishes, expired revisions and the chunks that only they used. */
final class Cleanup {
	public const HOOK = 'kingdom_builder_cleanup';

	/** How long a publish may take, from its first chunk to its swap. */
	private const GRACE = DAY_IN_SECONDS;

	/** Asks WP-Cron for a daily run. */
	public static function schedule(): void {
		if ( ! wp_next_scheduled( self::HOOK ) ) {
			wp_schedule_event( time() + DAY_IN_SECONDS, 'daily', self::HOOK );
		}
	}

	/** Stops the daily run. */
	public static function unschedule(): void {
		wp_clear_scheduled_hook( self::HOOK );
	}

	/** Cleans the current site. */
	public static function run(): void {
		try {
			self::delete_revisions();
			self::delete_chunks();
		} catch ( Refusal $failure ) {
			// WordPress has logged the query. Tomorrow's run starts afresh; other cron jobs go on.
			return;
		}
	}

	/** Each statement tests and deletes at once, so no publish can slip between the two. */
	private static function delete_revisions(): void {
		foreach ( array_column( Sql::rows( 'SELECT lineage FROM {databases}' ), 'lineage' ) as $lineage ) {
			History::prune( $lineage );
		}
		Sql::run(
			'DELETE FROM {revisions} WHERE created < %d AND last_live = 0 AND token NOT IN (SELECT revision FROM {databases})',
			time() - self::GRACE
		);
		Sql::run(
			'DELETE FROM {revisions} WHERE created < %d AND lineage NOT IN (SELECT lineage FROM {databases})',
			time() - self::GRACE
		);
	}

	/** Deletes the chunks that no revision names and no publish has asked for lately. */
	private static function delete_chunks(): void {
		$cutoff = time() - self::GRACE;
		$unused = array_column( Sql::rows( 'SELECT hash FROM {chunks} WHERE touched < %d', $cutoff ), 'hash', 'hash' );

		$after = 0;
		do {
			$revisions = Sql::rows( 'SELECT id, chunks FROM {revisions} WHERE id > %d ORDER BY id LIMIT 50', $after );
			foreach ( $revisions as $revision ) {
				$after = (int) $revision['id'];
				foreach ( Json::decode( $revision['chunks'] ) as $hash ) {
					unset( $unused[ $hash ] );
				}
			}
		} while ( $revisions && $unused );

		// The time is tested again, since a publish may have touched a chunk after the first query.
		Sql::for_list( 'DELETE FROM {chunks} WHERE touched < %d AND hash IN ({list})', $unused, $cutoff );
	}
}
