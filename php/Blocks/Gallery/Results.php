<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- This Refusal is never shown.

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Community\Published\IndexCards;
use KingdomBuilder\Community\Published\IndexOverview;
use KingdomBuilder\Community\Published\IndexQuery;
use KingdomBuilder\Refusal;

/**
 * The armies on one page of a gallery.
 *
 * @phpstan-import-type Listed from IndexQuery
 * @phpstan-import-type Played from IndexCards
 */
final class Results {
	/** How many featured armies stand above the first page. */
	private const SHOWCASE    = 3;
	private const SUGGESTIONS = 8;

	/** Of the database. */
	public IndexOverview $overview;

	/** What was asked. */
	public Choices $choices;

	/** Whether the owner lists only the featured armies here. */
	public bool $featured_only;

	/** How many armies match. */
	public int $total;

	/** How many of the database's armies are featured. */
	public int $featured;

	/** From 1. A page that does not exist gives the nearest that does. */
	public int $page;

	/** At least 1. */
	public int $pages;

	/**
	 * Those on this page.
	 *
	 * @var Listed[]
	 */
	public array $armies;

	/**
	 * The newest featured ones, on the first page of a list that is not filtered.
	 *
	 * @var Listed[]
	 */
	public array $showcase;

	/**
	 * The leaders that show, and the cards that were asked for by id.
	 *
	 * @var array<Played>
	 */
	public array $cards;

	/**
	 * The names that a typed one may be a part of.
	 *
	 * @var string[]
	 */
	public array $suggestions = array();

	/**
	 * Asks the index.
	 *
	 * @throws Refusal If that proves to be behind the posts.
	 */
	public function __construct( IndexOverview $overview, Choices $choices, int $size, bool $featured_only ) {
		$this->overview      = $overview;
		$this->choices       = $choices;
		$this->featured_only = $featured_only;

		$query          = $this->query();
		$featured       = ( new IndexQuery( $overview->slug ) )->with( 'featured' );
		$this->total    = $overview->count( $query );
		$this->featured = $overview->count( $featured );
		$this->pages    = max( 1, (int) ceil( $this->total / $size ) );
		$this->page     = max( 1, min( (int) $choices->get( 'page' ), $this->pages ) );

		$offset       = ( $this->page - 1 ) * $size;
		$has_showcase = $this->featured && $this->pages > 1 && 1 === $this->page && $choices->can_filter && ! $featured_only && ! $choices->is_filtered();
		$ids          = $this->total ? $query->ids( $offset, $size, 'oldest' === $choices->get( 'order' ), $this->total ) : array();
		$featured_ids = $has_showcase ? $featured->ids( 0, self::SHOWCASE ) : array();
		$loaded       = $query->load( array_values( array_unique( array_merge( $ids, $featured_ids ) ) ) );
		if ( count( $ids ) !== min( $size, $this->total - $offset ) || array_diff( array_merge( $ids, $featured_ids ), array_keys( $loaded ) ) ) {
			throw new Refusal( 'index_behind', '' );
		}
		$this->armies   = array_map( static fn( int $id ): array => $loaded[ $id ], $ids );
		$this->showcase = array_map( static fn( int $id ): array => $loaded[ $id ], $featured_ids );
		$this->cards    = IndexCards::of( $overview->slug, array_diff( array_merge( array( $choices->get( 'leader' ), $choices->get( 'card_id' ) ), ...array_column( $loaded, 'leaders' ) ), array( '' ) ) );
	}

	/** The choices as a query. */
	private function query(): IndexQuery {
		$choices = $this->choices;
		$query   = ( new IndexQuery( $this->overview->slug ) )->between( $choices->day( 'from' ), $choices->day( 'until' ) );
		foreach ( array( 'leader', 'author', 'format' ) as $kind ) {
			$query = '' === $choices->get( $kind ) ? $query : $query->with( $kind, array( $choices->get( $kind ) ) );
		}
		if ( '' !== $choices->get( 'card' ) ) {
			$query = $query->with( 'card', $this->printings( $choices->get( 'card' ) ) );
		} elseif ( '' !== $choices->get( 'card_id' ) ) {
			$query = $query->with( 'card', array( $choices->get( 'card_id' ) ) );
		}
		return $this->featured_only || '' !== $choices->get( 'featured' ) ? $query->with( 'featured' ) : $query;
	}

	/**
	 * The ids of the cards with a name, or with the only name that it is a part of.
	 *
	 * @return string[]
	 */
	private function printings( string $typed ): array {
		$slug  = $this->overview->slug;
		$cards = IndexCards::named( $slug, $typed );
		$names = $cards ? array() : IndexCards::names_with( $slug, $typed, self::SUGGESTIONS );
		if ( 1 === count( $names ) ) {
			$cards = IndexCards::named( $slug, $names[0] );
		} else {
			$this->suggestions = $names;
		}
		return array_column( $cards, 'id' );
	}
}
