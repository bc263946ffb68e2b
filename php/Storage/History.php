<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;

/** Lists, deletes and expires the revisions of one lineage that are or were current. */
final class History {
	private const PUBLISHED = '{databases} d JOIN {revisions} r ON r.lineage = d.lineage
		WHERE d.lineage = %s AND (r.token = d.revision OR r.last_live > 0)';

	/** Tested by the statement that deletes, so no publish can slip in between. */
	private const REPLACED = 'lineage = %s AND last_live > 0 AND token NOT IN (SELECT revision FROM {databases})';

	/** How many there are. */
	public static function count( string $lineage ): int {
		return (int) Sql::rows( 'SELECT COUNT(*) AS total FROM ' . self::PUBLISHED, $lineage )[0]['total'];
	}

	/**
	 * Their tokens, newest first.
	 *
	 * @return string[]
	 */
	public static function tokens( string $lineage ): array {
		return array_column( Sql::rows( 'SELECT r.token FROM ' . self::PUBLISHED . ' ORDER BY r.id DESC', $lineage ), 'token' );
	}

	/**
	 * Some of them, newest first.
	 *
	 * @return list<array{revision: Revision, author: int, note: string, is_current: bool}>
	 */
	public static function slice( string $lineage, int $offset, int $length ): array {
		// The ids come first, which keeps the large columns out of the sort.
		$rows = Sql::for_list(
			'SELECT r.id, r.lineage, r.manifest, r.chunks, r.marks, r.author, r.note, d.revision
			FROM {databases} d JOIN {revisions} r ON r.lineage = d.lineage WHERE r.id IN ({list})',
			self::ids( $lineage, $offset, $length )
		);
		usort( $rows, static fn( array $one, array $other ): int => (int) $other['id'] <=> (int) $one['id'] );

		$entries = array();
		foreach ( $rows as $row ) {
			$revision  = Revision::from_row( $row );
			$entries[] = array(
				'revision'   => $revision,
				'author'     => (int) $row['author'],
				'note'       => Sql::unpack( $row['note'] ),
				'is_current' => $revision->token() === $row['revision'],
			);
		}
		return $entries;
	}

	/**
	 * Deletes a revision. Its chunks, which no address reaches without it, are left to the clean-up.
	 *
	 * @throws Refusal If it is the current one.
	 */
	public static function delete( Revision $revision ): void {
		$deleted = Sql::run( 'DELETE FROM {revisions} WHERE token = %s AND ' . self::REPLACED, $revision->token(), $revision->lineage );
		if ( ! $deleted && Databases::revision( $revision->slug(), $revision->token() ) ) {
			throw new Refusal( 'revision_is_current', __( 'This revision is live, so it cannot be deleted. Publish other cards or roll back first.', 'kingdom-builder' ), 409 );
		}

		/**
		 * Fires once an owner has deleted a revision.
		 *
		 * @param string $slug  The database's slug.
		 * @param string $token The revision's token.
		 */
		do_action( 'kingdom_builder_revision_deleted', $revision->slug(), $revision->token() );
	}

	/** How many are kept however old they are, the current one among them. */
	public static function keep( string $lineage ): int {
		$chosen = (int) ( Sql::rows( 'SELECT keep_count FROM {databases} WHERE lineage = %s', $lineage )[0]['keep_count'] ?? 0 );
		return $chosen > 0 ? $chosen : max( 1, Limits::get( 'revisionsKept' ) );
	}

	/** Sets that number. */
	public static function set_keep( string $lineage, int $keep ): void {
		Sql::run( 'UPDATE {databases} SET keep_count = %d WHERE lineage = %s', $keep, $lineage );
	}

	/** Deletes those beyond the number to keep, once they have been replaced for long enough. */
	public static function prune( string $lineage ): void {
		$oldest_kept = self::ids( $lineage, self::keep( $lineage ) - 1, 1 );
		if ( $oldest_kept ) {
			$cutoff = time() - Limits::get( 'revisionDays' ) * DAY_IN_SECONDS;
			Sql::run( 'DELETE FROM {revisions} WHERE id < %d AND last_live < %d AND ' . self::REPLACED, $oldest_kept[0], $cutoff, $lineage );
		}
	}

	/** Only the current revision is printed in pages, so the others need no copy that is ready to print. */
	public static function shed_inline_cards( string $lineage ): void {
		Sql::run( "UPDATE {revisions} SET inline_encoding = '', inline_cards = '', inline_names = '' WHERE inline_encoding <> '' AND " . self::REPLACED, $lineage );
	}

	/**
	 * Some of their ids, newest first.
	 *
	 * @return string[]
	 */
	private static function ids( string $lineage, int $offset, int $length ): array {
		return array_column( Sql::rows( 'SELECT r.id FROM ' . self::PUBLISHED . ' ORDER BY r.id DESC LIMIT %d OFFSET %d', $lineage, $length, $offset ), 'id' );
	}
}
