<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Refusal;

/** Deletes unfinished publishes, expired revisions and the chunks and pieces that only they used. */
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
			self::delete_unused();
			Chunks::cut_whole();
		} catch ( Refusal $failure ) {
			// WordPress has logged the query. Tomorrow's run starts afresh; other cron jobs go on.
			return;
		}
	}

	/** Each statement tests and deletes at once, so no publish can slip between the two. */
	private static function delete_revisions(): void {
		foreach ( array_column( Sql::rows( 'SELECT lineage FROM {databases}' ), 'lineage' ) as $lineage ) {
			History::prune( $lineage );
			History::shed_inline_cards( $lineage );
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

	/** Deletes the chunks and pieces that nothing names and no publish has asked for lately. */
	private static function delete_unused(): void {
		$cutoff = time() - self::GRACE;
		$usage  = new Usage();
		self::sweep( '{chunks}', $usage->chunks, $cutoff );
		// A chunk that no revision names yet needs its pieces too.
		foreach ( Sql::scan( 'hash', 'body FROM {chunks} WHERE body LIKE %s', Pieces::MARK . '%' ) as $chunk ) {
			$usage->add_pieces( $chunk['body'] );
		}
		self::sweep( '{pieces}', $usage->pieces, $cutoff );
	}

	/**
	 * Deletes a table's other rows.
	 *
	 * @param array<string, true> $used The hashes to spare, as keys.
	 */
	private static function sweep( string $table, array $used, int $cutoff ): void {
		$unused = array();
		foreach ( Sql::scan( 'hash', "touched FROM $table WHERE touched < %d", $cutoff ) as $row ) {
			if ( ! isset( $used[ $row['hash'] ] ) ) {
				$unused[] = $row['hash'];
			}
		}
		// The time is tested again, since a publish may have touched a row meanwhile.
		Sql::for_list( "DELETE FROM $table WHERE touched < %d AND hash IN ({list})", $unused, $cutoff );
	}
}
