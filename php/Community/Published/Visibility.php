<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Storage\Options;
use WP_Query;

/** Keeps from readers the armies of a database that is deleted or has its switch off. The posts are not touched, so they return with it. */
final class Visibility {
	/** The slugs of the databases that have had an army. It is autoloaded. */
	private const OPTION = 'kingdom_builder_army_databases_v1';

	/** Adds the hooks, none of which changes a query while nothing is hidden. */
	public static function register(): void {
		add_filter( 'posts_where', array( self::class, 'filter_posts' ), 10, 2 );
		add_filter( 'get_next_post_where', array( self::class, 'filter_neighbours' ) );
		add_filter( 'get_previous_post_where', array( self::class, 'filter_neighbours' ) );
		add_filter( 'comment_feed_where', array( self::class, 'filter_comment_feed' ) );
		add_filter( 'comments_clauses', array( self::class, 'filter_comments' ) );
		add_filter( 'comments_open', static fn( $open, $id ) => $open && ! self::hides( (int) $id ), 10, 2 );
		add_filter( 'redirect_canonical', static fn( $address ) => is_404() && self::hides( (int) get_query_var( 'p' ) ) ? false : $address );
		add_filter( 'oembed_request_post_id', static fn( $id ) => self::hides( (int) $id ) ? 0 : $id );
		// WordPress would send a later page of their sitemap as a 404, unless the blog's posts fill as many pages.
		add_filter( 'pre_handle_404', static fn( $is_handled, WP_Query $query ) => $query->get( 'sitemap' ) && PostType::NAME === $query->get( 'sitemap-subtype' ) ? true : $is_handled, 10, 2 );
	}

	/** Remembers that a database has an army. */
	public static function note( string $slug ): void {
		if ( ! in_array( $slug, self::noted(), true ) ) {
			Options::put( self::OPTION, array( ...self::noted(), $slug ), true );
		}
	}

	/**
	 * The slugs of the databases whose armies are hidden.
	 *
	 * @return string[]
	 */
	public static function hidden(): array {
		$noted = self::noted();
		return $noted ? array_values( array_diff( $noted, Switches::databases( Switches::PUBLISHING ) ) ) : array();
	}

	/** Whether a post is a hidden army. */
	public static function hides( int $post_id ): bool {
		return PostType::NAME === get_post_type( $post_id ) && ! Switches::is_on( (string) get_post_meta( $post_id, Snapshot::DATABASE, true ), Switches::PUBLISHING );
	}

	/** Covers pages, searches, feeds and sitemaps. */
	public static function filter_posts( string $where, WP_Query $query ): string {
		global $wpdb;

		$types    = array_filter( (array) $query->get( 'post_type' ) );
		$may_hold = $types ? array_intersect( $types, array( 'any', PostType::NAME ) ) : $query->is_singular();
		return $may_hold ? $where . self::clause( "$wpdb->posts.ID" ) : $where;
	}

	/** A theme's links to the next and previous army. */
	public static function filter_neighbours( string $where ): string {
		return PostType::NAME === get_post_type() ? $where . self::clause( 'p.ID' ) : $where;
	}

	/** The site's feed of comments. */
	public static function filter_comment_feed( string $where ): string {
		return $where . self::clause( 'comment_post_ID' );
	}

	/**
	 * Lists of recent comments.
	 *
	 * @param array<string, string> $clauses Of a query for comments.
	 * @return array<string, string>
	 */
	public static function filter_comments( array $clauses ): array {
		$clause = self::clause( 'comment_post_ID' );
		if ( '' !== $clause && false !== strpos( $clauses['where'], 'post_status' ) ) {
			$clauses['where'] .= $clause;
		}
		return $clauses;
	}

	/** SQL that leaves the hidden armies out, except in wp-admin. */
	private static function clause( string $id_column ): string {
		global $wpdb;

		$hidden = self::hidden();
		if ( ! $hidden || ( is_admin() && current_user_can( Policy::MODERATE ) ) ) {
			return '';
		}
		$places = implode( ',', array_fill( 0, count( $hidden ), '%s' ) );
		// phpcs:ignore WordPress.DB.PreparedSQL, WordPress.DB.PreparedSQLPlaceholders -- A column named in this file, and placeholders.
		return $wpdb->prepare( " AND NOT EXISTS (SELECT 1 FROM $wpdb->postmeta kb WHERE kb.post_id = $id_column AND kb.meta_key = %s AND kb.meta_value IN ($places))", Snapshot::DATABASE, ...$hidden );
	}

	/**
	 * The slugs of the databases that have had an army. Asking get_option() for one that is not there would cost a query.
	 *
	 * @return string[]
	 */
	public static function noted(): array {
		return isset( wp_load_alloptions()[ self::OPTION ] ) ? (array) get_option( self::OPTION ) : array();
	}
}
