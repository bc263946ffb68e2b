<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Sql;
use WP_Post;

/**
 * Counts and pages through a database's live armies, a query at a time.
 *
 * @phpstan-type Listed array{post: WP_Post, author: string, format: string, leaders: string[], featured: bool}
 */
final class IndexQuery {
	/** The database's slug. */
	private string $slug;

	/**
	 * An army must have a facet from each.
	 *
	 * @var string[][]
	 */
	private array $facets = array();

	/**
	 * The first and the last moment, in the site's time.
	 *
	 * @var string[]
	 */
	private array $period = array();

	/** Starts with all of them. */
	public function __construct( string $slug ) {
		$this->slug = $slug;
	}

	/**
	 * Those of them that have any of some values.
	 *
	 * @param 'featured'|'format'|'author'|'leader'|'card' $kind   What the values are.
	 * @param string[]                                     $values With none, no army matches.
	 */
	public function with( string $kind, array $values = array( '' ) ): self {
		$narrower           = clone $this;
		$narrower->facets[] = $values ? array_map( fn( string $value ): string => Index::facet( $this->slug, $kind, $value ), $values ) : array( '0' );
		return $narrower;
	}

	/** Those of them from one day to another, as YYYY-MM-DD. Either may be empty. */
	public function between( string $from, string $until ): self {
		$narrower         = clone $this;
		$narrower->period = '' === $from . $until ? array() : array( ( $from ? $from : '1000-01-01' ) . ' 00:00:00', ( $until ? $until : '9999-12-31' ) . ' 23:59:59' );
		return $narrower;
	}

	/** What tells it from other queries. For a single facet, that is the facet. */
	public function key(): string {
		return implode( ' ', array_merge( array_map( static fn( array $facets ): string => implode( ',', $facets ), $this->conditions() ), $this->period ) );
	}

	/** How many there are. */
	public function count(): int {
		$counted = $this->may_repeat() ? 'DISTINCT f0.post' : '*';
		return (int) Sql::rows( "SELECT COUNT($counted) AS armies FROM " . $this->source(), ...$this->period )[0]['armies'];
	}

	/**
	 * A run of their posts' ids.
	 *
	 * @param int|null $total How many there are. Given that, a late page is read from the nearer end.
	 * @return int[]
	 */
	public function ids( int $offset, int $length, bool $oldest_first = false, ?int $total = null ): array {
		if ( null !== $total && $offset && $offset > $total / 2 ) {
			$length = min( $length, $total - $offset );
			return $length > 0 ? array_reverse( $this->ids( $total - $offset - $length, $length, ! $oldest_first ) ) : array();
		}
		$order    = $oldest_first ? 'ASC' : 'DESC';
		$distinct = $this->may_repeat() ? 'DISTINCT' : '';
		$rows     = Sql::rows( "SELECT $distinct f0.dated, f0.post FROM {$this->source()} ORDER BY f0.dated $order, f0.post $order LIMIT $length OFFSET $offset", ...$this->period );
		return array_map( 'intval', array_column( $rows, 'post' ) );
	}

	/**
	 * Some armies by id, in the same order. Each is checked against its post, so one that is no longer live is
	 * left out, and its rows are mended, even if WordPress was never told.
	 *
	 * @param int[] $ids From ids().
	 * @return array<int, Listed>
	 */
	public function load( array $ids ): array {
		global $wpdb;

		if ( ! $ids ) {
			return array();
		}
		$rows  = Sql::rows(
			"SELECT p.*, l.public_name, l.format, l.leaders, f.post AS featured FROM {listed} l JOIN $wpdb->posts p ON p.ID = l.post
			LEFT JOIN {facets} f ON f.facet = " . Index::facet( $this->slug, 'featured' ) . ' AND f.dated = l.dated AND f.post = l.post
			WHERE l.post IN (' . implode( ',', $ids ) . ') AND ' . Index::IS_LIVE . ' AND ' . Index::IS_FRESH
		);
		$found = array_fill_keys( $ids, null );
		foreach ( $rows as $row ) {
			$found[ (int) $row['ID'] ] = array(
				'post'     => new WP_Post( (object) ( array( 'ID' => (int) $row['ID'] ) + $row + array( 'filter' => 'raw' ) ) ),
				'author'   => Sql::unpack( $row['public_name'] ),
				'format'   => Sql::unpack( $row['format'] ),
				'leaders'  => Json::decode( Sql::unpack( $row['leaders'] ) ),
				'featured' => isset( $row['featured'] ),
			);
		}
		$stale = array_keys( $found, null, true );
		if ( $stale ) {
			Index::copy( $stale, true );
			IndexOverview::forget( $this->slug );
		}
		return array_filter( $found );
	}

	/**
	 * The facets, of which there is at least one.
	 *
	 * @return string[][]
	 */
	private function conditions(): array {
		return $this->facets ? $this->facets : array( array( Index::facet( $this->slug, 'all' ) ) );
	}

	/** An army may hold two printings of a card. */
	private function may_repeat(): bool {
		return count( array_merge( ...$this->conditions() ) ) > count( $this->conditions() );
	}

	/** FROM and WHERE, with placeholders for the period. */
	private function source(): string {
		$tables = array();
		$tests  = $this->period ? array( 'f0.dated >= %s AND f0.dated <= %s' ) : array();
		foreach ( $this->conditions() as $place => $facets ) {
			$tables[] = "{facets} f$place" . ( $place ? " ON f$place.dated = f0.dated AND f$place.post = f0.post" : '' );
			$tests[]  = "f$place.facet IN (" . implode( ',', $facets ) . ')';
		}
		return implode( ' JOIN ', $tables ) . ' WHERE ' . implode( ' AND ', $tests );
	}
}
