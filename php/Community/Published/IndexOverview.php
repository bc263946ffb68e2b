<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Fold;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Options;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Schema;
use KingdomBuilder\Storage\Sql;

/** What every view of a database's armies needs, kept for a while in one option. Making it also checks the index against the posts. */
final class IndexOverview {
	/** Before the slug. */
	private const OPTION = 'kingdom_builder_overview_';

	/** The longest that a change which fired no hook stays unnoticed. */
	private const LIFETIME = 10 * MINUTE_IN_SECONDS;

	/** How long one visitor waits for an index that is behind. The next one goes on from there. */
	private const SECONDS = 2;

	private const MOST_LEADERS  = 100;
	private const MOST_COUNTS   = 200;
	private const SLOW_TO_COUNT = 500;

	/** The database's slug. */
	public string $slug;

	/** The game's word for a list. */
	public string $word = 'army';

	/**
	 * The labels of today's formats, by key.
	 *
	 * @var string[]
	 */
	public array $formats = array();

	/**
	 * The names of the most played leaders, by id, in the order of their names.
	 *
	 * @var string[]
	 */
	public array $leaders = array();

	/** When the index was checked. */
	private int $made;

	/** False while the index is being rebuilt. */
	public bool $is_whole = true;

	/**
	 * The counts that are slow to make, by their queries' keys.
	 *
	 * @var int[]
	 */
	private array $counts = array();

	/** Adds the hooks. */
	public static function register(): void {
		add_action( 'kingdom_builder_published', array( self::class, 'forget' ) );
		add_action( 'kingdom_builder_deleted', array( self::class, 'forget' ) );
	}

	/** A database's, or null if there is no such database. */
	public static function of( string $slug ): ?self {
		$overview = new self( $slug );
		$kept     = get_option( self::OPTION . $slug );
		if ( is_array( $kept ) && abs( time() - $kept['made'] ) < self::LIFETIME ) {
			foreach ( json_decode( Sql::unpack( $kept['facts'] ), true ) as $name => $value ) {
				$overview->$name = $value;
			}
			return $overview;
		}
		$revision = Databases::current( $slug );
		if ( ! $revision ) {
			return null;
		}
		try {
			$overview->make( $revision );
		} catch ( Refusal $failure ) {
			// A restore may have left the index's tables out.
			Schema::repair();
			$overview->make( $revision );
		}
		$overview->keep();
		return $overview;
	}

	/** Drops a database's, since its armies or cards have changed. */
	public static function forget( string $slug ): void {
		delete_option( self::OPTION . $slug );
	}

	/** How many armies a query finds. In a large gallery a count of several filters is slow, so it is kept for the next page and visitor. */
	public function count( IndexQuery $query ): int {
		$key = $query->key();
		if ( isset( $this->counts[ $key ] ) ) {
			return $this->counts[ $key ];
		}
		$count    = $query->count();
		$is_large = $this->counts[ Index::facet( $this->slug, 'all' ) ] >= self::SLOW_TO_COUNT;
		if ( $count && $is_large && ! is_numeric( $key ) && strlen( $key ) < 200 && count( $this->counts ) < 2 * self::MOST_COUNTS ) {
			$this->counts[ $key ] = $count;
			$this->keep();
		}
		return $count;
	}

	/** Starts empty. */
	private function __construct( string $slug ) {
		$this->slug = $slug;
		$this->made = time();
	}

	/** Stores it. WordPress only updates an option that it has read, so this brings back none that was forgotten meanwhile. */
	private function keep(): void {
		if ( $this->is_whole ) {
			$made  = $this->made;
			$facts = Sql::pack( Json::encode( get_object_vars( $this ) ) );
			Options::put( self::OPTION . $this->slug, compact( 'made', 'facts' ) );
		}
	}

	/** Brings the index up to date, and reads it. */
	private function make( Revision $revision ): void {
		$this->is_whole = Index::catch_up( self::SECONDS );
		IndexCards::renew( $revision );

		$settings      = $revision->manifest->settings;
		$this->word    = $settings->{'listWord'} ?? 'army';
		$this->formats = ( $settings->features->rules ?? true ) ? array_column( $settings->formats ?? array(), 'label', 'key' ) : array();

		$common       = Sql::rows( 'SELECT facet, COUNT(*) AS armies FROM {facets} GROUP BY facet HAVING COUNT(*) >= ' . self::SLOW_TO_COUNT . ' ORDER BY armies DESC LIMIT ' . self::MOST_COUNTS );
		$this->counts = array_map( 'intval', array_column( $common, 'armies', 'facet' ) );
		$all          = new IndexQuery( $this->slug );
		foreach ( array( $all, $all->with( 'featured' ) ) as $query ) {
			$this->counts[ $query->key() ] = $query->count();
		}

		$led = array();
		foreach ( Sql::rows( 'SELECT MIN(leaders) AS ids, COUNT(*) AS armies FROM {listed} WHERE slug = %s GROUP BY HEX(leaders)', $this->slug ) as $row ) {
			foreach ( Json::decode( Sql::unpack( $row['ids'] ) ) as $id ) {
				$led[ $id ] = ( $led[ $id ] ?? 0 ) + (int) $row['armies'];
			}
		}
		arsort( $led );
		$this->leaders = array_column( IndexCards::of( $this->slug, array_slice( array_keys( $led ), 0, self::MOST_LEADERS ) ), 'name', 'id' );
		uasort( $this->leaders, static fn( string $one, string $other ): int => strnatcmp( Fold::text( $one ), Fold::text( $other ) ) );
	}
}
