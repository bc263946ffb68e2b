<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Fold;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Sql;

/**
 * Copies what galleries filter by from the live armies' posts. The posts decide, so all of it can be made again.
 *
 * A facet is a number for one fact, such as "uses this card". The armies that have it lie together in date order.
 */
final class Index {
	/** The post's meta key that the owner sets. */
	public const FEATURED = '_kingdom_builder_featured';

	/** Whether a post (p) is an army that anyone may read. */
	public const IS_LIVE = "p.post_type = '" . PostType::NAME . "' AND p.post_status = 'publish' AND p.post_password = ''";

	/** Whether a row (l) was copied from the post (p) as it is now. */
	public const IS_FRESH = 'l.dated = p.post_date AND l.modified = p.post_modified_gmt AND l.author = p.post_author';

	/** How many snapshots are in memory at once. */
	public const BATCH = 20;

	/** Adds the hooks. WordPress cleans a post's cache however it changes the post, also where it fires no other action. */
	public static function register(): void {
		add_action( 'clean_post_cache', static fn( $id, $post ) => PostType::NAME === $post->post_type ? self::follow( array( (int) $id ) ) : null, 10, 2 );
		foreach ( array( 'added', 'updated', 'deleted' ) as $change ) {
			add_action( "{$change}_post_meta", array( self::class, 'on_post_meta' ), 10, 3 );
			add_action( "{$change}_user_meta", array( self::class, 'on_user_meta' ), 10, 3 );
		}
		add_action( 'rest_api_init', array( IndexRoute::class, 'register' ) );
		IndexOverview::register();
	}

	/**
	 * An importer adds the snapshot after the post.
	 *
	 * @param mixed      $meta_id Not used.
	 * @param int|string $post_id Whose meta has changed.
	 */
	public static function on_post_meta( $meta_id, $post_id, string $key ): void {
		if ( 0 === strpos( $key, '_kingdom_builder_' ) && PostType::NAME === get_post_type( (int) $post_id ) ) {
			self::follow( array( (int) $post_id ) );
		}
	}

	/**
	 * A new public name holds for all of a player's armies.
	 *
	 * @param mixed      $meta_id Not used.
	 * @param int|string $user_id Whose meta has changed.
	 */
	public static function on_user_meta( $meta_id, $user_id, string $key ): void {
		global $wpdb;

		if ( $wpdb->get_blog_prefix() . Author::SHOWN === $key ) {
			self::follow( array_column( Posts::of( (int) $user_id ), 'ID' ) );
		}
	}

	/**
	 * A facet's number, as digits, since PHP's integers may have only 32 bits.
	 *
	 * @param 'all'|'featured'|'format'|'author'|'leader'|'card'|'name' $kind What the value is.
	 */
	public static function facet( string $slug, string $kind, string $value = '' ): string {
		$hash = str_split( md5( "$slug $kind " . ( 'author' === $kind || 'name' === $kind ? Fold::text( $value ) : $value ) ), 7 );
		return sprintf( '%d%09d', 1 + hexdec( $hash[0] ), hexdec( $hash[1] ) );
	}

	/** Finds what changed unseen, as in a restore or while the plugin was off. Says whether the time was enough. */
	public static function catch_up( float $seconds ): bool {
		global $wpdb;

		$end = microtime( true ) + $seconds;
		if ( ! Sql::rows( 'SELECT facet FROM {played} LIMIT 1' ) ) {
			// The armies bring their cards back as they are copied again.
			Sql::run( 'DELETE FROM {listed}' );
		}
		$rows = array(
			...Sql::rows( "SELECT l.post FROM {listed} l LEFT JOIN $wpdb->posts p ON p.ID = l.post AND " . self::IS_LIVE . ' WHERE p.ID IS NULL' ),
			...Sql::rows(
				"SELECT p.ID AS post FROM $wpdb->posts p LEFT JOIN {listed} l ON l.post = p.ID AND " . self::IS_FRESH . '
				WHERE ' . self::IS_LIVE . ' AND (l.post IS NULL OR (SELECT f.post FROM {facets} f WHERE f.post = p.ID LIMIT 1) IS NULL) ORDER BY p.post_date DESC'
			),
		);
		foreach ( array_chunk( array_map( 'intval', array_column( $rows, 'post' ) ), self::BATCH ) as $place => $ids ) {
			if ( $place && microtime( true ) > $end ) {
				return false;
			}
			self::copy( $ids, true );
			wp_cache_delete_multiple( $ids, 'post_meta' );
		}
		return true;
	}

	/**
	 * Makes the rows of some posts true.
	 *
	 * @param int[] $ids   At least one.
	 * @param bool  $force Whether to write also those that seem unchanged.
	 */
	public static function copy( array $ids, bool $force ): void {
		global $wpdb;

		$list   = implode( ',', $ids );
		$before = array_column( Sql::rows( "SELECT post, slug, digest FROM {listed} WHERE post IN ($list)" ), null, 'post' );
		$posts  = Sql::rows( "SELECT ID, post_date, post_modified_gmt, post_author FROM $wpdb->posts p WHERE ID IN ($list) AND " . self::IS_LIVE );
		update_meta_cache( 'post', array_map( 'intval', array_column( $posts, 'ID' ) ) );
		cache_users( array_map( 'intval', array_column( $posts, 'post_author' ) ) );
		$after = array_column( array_map( array( self::class, 'describe' ), $posts ), null, 'post' );

		$changed = array_filter( $ids, static fn( int $id ): bool => $force || ( $before[ $id ]['digest'] ?? null ) !== ( $after[ $id ]['digest'] ?? null ) );
		if ( ! $changed ) {
			return;
		}
		$list   = implode( ',', $changed );
		$listed = array();
		$facets = array();
		$names  = array();
		foreach ( array_intersect_key( $after, array_flip( $changed ) ) as $army ) {
			foreach ( $army['facets'] as $facet ) {
				$facets[] = "($facet, '{$army['dated']}', {$army['post']})";
			}
			$names[ $army['slug'] ] = $army['names'] + ( $names[ $army['slug'] ] ?? array() );
			unset( $army['facets'], $army['names'] );
			array_push( $listed, ...array_values( $army ) );
		}
		foreach ( $names as $slug => $by_id ) {
			IndexCards::add( (string) $slug, $by_id );
		}
		// In this order, catch_up() notices a write that was cut off.
		Sql::run( "DELETE FROM {facets} WHERE post IN ($list)" );
		Sql::run( "DELETE FROM {listed} WHERE post IN ($list)" );
		foreach ( array_chunk( $facets, 500 ) as $batch ) {
			Sql::run( 'INSERT IGNORE INTO {facets} (facet, dated, post) VALUES ' . implode( ',', $batch ) );
		}
		if ( $listed ) {
			$places = implode( ',', array_fill( 0, intdiv( count( $listed ), 9 ), '(%d, %s, %s, %s, %d, %s, %s, %s, %s)' ) );
			Sql::run( "INSERT IGNORE INTO {listed} (post, slug, dated, modified, author, public_name, format, leaders, digest) VALUES $places", ...$listed );
		}
		array_map( array( IndexOverview::class, 'forget' ), array_unique( array_column( array_merge( $before, $after ), 'slug' ) ) );
	}

	/**
	 * Copies changes as they happen. A failure must not undo the change, and catch_up() makes up for it.
	 *
	 * @param int[] $ids Which posts.
	 */
	private static function follow( array $ids ): void {
		try {
			foreach ( array_chunk( $ids, self::BATCH ) as $batch ) {
				self::copy( $batch, false );
			}
		} catch ( Refusal $failure ) {
			return;
		}
	}

	/**
	 * A post's row, and its facets. One whose snapshot cannot be read is listed under no database.
	 *
	 * @param array<string, string> $post Some of its columns.
	 * @return array<string, mixed>
	 */
	private static function describe( array $post ): array {
		$id       = (int) $post['ID'];
		$snapshot = Snapshot::of( $id ) ?? new Snapshot( '', '', '', array(), array() );
		$name     = Author::name( (int) $post['post_author'] );
		// The stand-in for no name is in the language of the moment.
		$name   = Author::name( 0 ) === $name ? '' : $name;
		$values = array(
			'all'      => array( '' ),
			'featured' => get_post_meta( $id, self::FEATURED, true ) ? array( '' ) : array(),
			'format'   => array( $snapshot->format ),
			'author'   => array( $name ),
			'leader'   => $snapshot->leaders,
			'card'     => array_column( $snapshot->entries, 'id' ),
		);
		$facets = array();
		foreach ( $values as $kind => $of_kind ) {
			foreach ( array_unique( $of_kind ) as $value ) {
				$facets[] = self::facet( $snapshot->database, $kind, $value );
			}
		}
		$army = array(
			'post'     => $id,
			'slug'     => $snapshot->database,
			'dated'    => $post['post_date'],
			'modified' => $post['post_modified_gmt'],
			'author'   => $post['post_author'],
			'name'     => Sql::pack( $name ),
			'format'   => Sql::pack( $snapshot->format ),
			'leaders'  => Sql::pack( Json::encode( $snapshot->leaders ) ),
			'facets'   => $facets,
			'names'    => array_column( $snapshot->entries, 'name', 'id' ),
		);
		return $army + array( 'digest' => md5( Json::encode( $army ) ) );
	}
}
