<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Refusal;

/** Reads only revisions that are or were current, so an unfinished one is never public. */
final class Databases {
	private const REVISION = 'r.lineage, r.manifest, r.chunks, r.marks';

	/** An earlier version could delete the revision that a database names. The one before it then stands in. */
	private const CURRENT = '{databases} d JOIN {revisions} r ON r.id = COALESCE(
		(SELECT n.id FROM {revisions} n WHERE n.token = d.revision),
		(SELECT MAX(e.id) FROM {revisions} e WHERE e.lineage = d.lineage AND e.last_live > 0))';

	/** Whether a database could have this slug. */
	public static function is_slug( string $slug ): bool {
		return 1 === preg_match( '/^[a-z0-9][a-z0-9-]{0,59}$/D', $slug );
	}

	/**
	 * Every database's current revision, oldest database first.
	 *
	 * @return Revision[]
	 */
	public static function all(): array {
		$rows = Sql::rows( 'SELECT ' . self::REVISION . ' FROM ' . self::CURRENT . ' ORDER BY d.id' );
		return array_map( array( Revision::class, 'from_row' ), $rows );
	}

	/**
	 * The slugs of the roll tables, oldest first. There are none if storage fails.
	 *
	 * @return string[]
	 */
	public static function tables(): array {
		try {
			$tables = array_filter( self::all(), static fn( Revision $revision ): bool => 'table' === ( $revision->manifest->settings->purpose ?? null ) );
		} catch ( Refusal $failure ) {
			// A sheet's dice still work.
			return array();
		}
		return array_map( static fn( Revision $revision ): string => $revision->slug(), $tables );
	}

	/** A database's current revision. Here and below, an empty slug means the default database. */
	public static function current( string $slug ): ?Revision {
		$row = self::select_current( self::REVISION, $slug );
		return $row ? Revision::from_row( $row ) : null;
	}

	/**
	 * The names of a database and its current revision.
	 *
	 * @return array<string, string>|null With slug and token.
	 */
	public static function pointer( string $slug ): ?array {
		return self::select_current( 'd.slug, r.token', $slug );
	}

	/**
	 * All that a page needs, in one query.
	 *
	 * @return array<string, string>|null With slug, token, inline_encoding, inline_cards and inline_names.
	 */
	public static function inline( string $slug ): ?array {
		return self::select_current( 'd.slug, r.token, r.inline_encoding, r.inline_cards, r.inline_names', $slug );
	}

	/** A revision that is or was current. */
	public static function revision( string $slug, string $token ): ?Revision {
		if ( ! self::is_slug( $slug ) || ! preg_match( '/^[a-z0-9]{32}$/D', $token ) ) {
			return null;
		}
		$rows = Sql::rows(
			'SELECT ' . self::REVISION . ' FROM {databases} d JOIN {revisions} r ON r.lineage = d.lineage
			WHERE d.slug = %s AND r.token = %s AND (r.token = d.revision OR r.last_live > 0)',
			$slug,
			$token
		);
		return $rows ? Revision::from_row( $rows[0] ) : null;
	}

	/** Deletes a revision's whole database. Its chunks, which others may share, are left to the clean-up. */
	public static function delete( Revision $revision ): void {
		// First, so that a deletion which is cut off hands nothing to another database.
		Defaults::settle();
		FreedSlugs::add( $revision );
		Sql::run( 'DELETE FROM {databases} WHERE lineage = %s', $revision->lineage );
		Sql::run( 'DELETE FROM {revisions} WHERE lineage = %s', $revision->lineage );
		// The demo may have left its place to another.
		Defaults::settle();
	}

	/** Makes each stand-in current. Readers leave this to writers, since the tables look the same while a backup is being restored. */
	public static function mend(): void {
		foreach ( Sql::rows( 'SELECT slug, revision FROM {databases} WHERE revision NOT IN (SELECT token FROM {revisions})' ) as $broken ) {
			$stand_in = self::current( $broken['slug'] );
			if ( $stand_in ) {
				Sql::run( 'UPDATE {databases} SET revision = %s, is_demo = %d WHERE revision = %s', $stand_in->token(), $stand_in->default_rank(), $broken['revision'] );
			}
		}
	}

	/** Frees a slug whose database has no revision at all. This waits until the slug is wanted, since the revisions may yet be restored. */
	public static function free_if_empty( string $slug ): void {
		Sql::run(
			'DELETE FROM {databases} WHERE slug = %s AND revision NOT IN (SELECT token FROM {revisions})
			AND lineage NOT IN (SELECT lineage FROM {revisions} WHERE last_live > 0)',
			$slug
		);
	}

	/** The refusal for a database or revision that is not there. */
	public static function not_found(): Refusal {
		return new Refusal( 'not_found', __( 'These cards are not on this site. They may have been deleted. Check the database’s slug, or ask for its current revision.', 'kingdom-builder' ), 404 );
	}

	/**
	 * Some columns of a database (d) and its current revision (r).
	 *
	 * @return array<string, string>|null
	 */
	private static function select_current( string $columns, string $slug ): ?array {
		$select = "SELECT $columns FROM " . self::CURRENT;
		$slug   = '' === $slug ? Defaults::slug( Defaults::CARDS ) : $slug;
		if ( '' === $slug ) {
			// The subquery keeps the large columns out of the sort.
			return Sql::rows( "$select WHERE d.id = (SELECT d.id FROM " . self::CURRENT . ' ORDER BY d.is_demo, d.id LIMIT 1)' )[0] ?? null;
		}
		return self::is_slug( $slug ) ? Sql::rows( "$select WHERE d.slug = %s", $slug )[0] ?? null : null;
	}
}
