<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Refusal;
use WP_Query;
use WP_Sitemaps;
use WP_Sitemaps_Provider;

/** Lists the cards' pages in WordPress's sitemap, each database by itself. */
final class Sitemap extends WP_Sitemaps_Provider {
	/** WordPress's rewrite rule allows only letters. */
	private const NAME = 'kingdombuildercards';

	/** Runs as WordPress sets up its sitemaps. */
	public static function register( WP_Sitemaps $sitemaps ): void {
		if ( Switches::databases( Switches::CARD_PAGES ) ) {
			$sitemaps->registry->add_provider( self::NAME, new self() );
			// WordPress would send a later page as a 404, unless the blog's posts fill as many pages.
			add_filter( 'pre_handle_404', static fn( $is_handled, WP_Query $query ) => self::NAME === $query->get( 'sitemap' ) ? true : $is_handled, 10, 2 );
		}
	}

	/** Names it. */
	public function __construct() {
		$this->name        = self::NAME;
		$this->object_type = self::NAME;
	}

	/**
	 * The databases, by slug.
	 *
	 * @return array<string, object>
	 */
	public function get_object_subtypes() {
		return array_fill_keys( Switches::databases( Switches::CARD_PAGES ), (object) array() );
	}

	/**
	 * One page of a database's addresses.
	 *
	 * @param int    $page_num       From 1.
	 * @param string $object_subtype The slug.
	 * @return array<array{loc: string}>
	 */
	public function get_url_list( $page_num, $object_subtype = '' ) {
		$size = wp_sitemaps_get_max_urls( $this->object_type );
		$urls = array();
		try {
			$directory = Directory::of( $object_subtype );
			foreach ( $directory ? $directory->offered( ( $page_num - 1 ) * $size, $size ) : array() as $card ) {
				$urls[] = array( 'loc' => $card->address() );
			}
		} catch ( Refusal $failure ) {
			wp_die( esc_html( $failure->getMessage() ), '', 503 );
		}
		return $urls;
	}

	/**
	 * How many pages a database takes.
	 *
	 * @param string $object_subtype The slug.
	 */
	public function get_max_num_pages( $object_subtype = '' ): int {
		try {
			$directory = Directory::of( (string) $object_subtype );
			return $directory ? (int) ceil( $directory->count_offered() / wp_sitemaps_get_max_urls( $this->object_type ) ) : 0;
		} catch ( Refusal $failure ) {
			// The site's other sitemaps are still worth listing.
			return 0;
		}
	}
}
