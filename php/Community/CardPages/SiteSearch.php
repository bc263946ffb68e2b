<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use WP_Post;
use WP_Query;

/** Puts cards among the results of the site's search, where the theme draws them as it draws pages. */
final class SiteSearch {
	/**
	 * Gives each page of results as many cards as it may have posts. Those found by name come before the posts, and the others after.
	 *
	 * @param mixed $posts What any query found.
	 * @return mixed
	 */
	public static function add_cards( $posts, WP_Query $query ) {
		$slugs = Switches::databases( Switches::CARD_PAGES );
		if ( ! $slugs || ! is_array( $posts ) || ! self::is_for_everything( $query ) ) {
			return $posts;
		}
		$most = Limits::get( 'searchedCards' );
		$size = $query->get( 'posts_per_page' ) > 0 ? (int) $query->get( 'posts_per_page' ) : max( 1, $most );
		try {
			$hits = array();
			foreach ( array_filter( array_map( array( Directory::class, 'of' ), $slugs ) ) as $directory ) {
				foreach ( $directory->search( $query->get( 'search_terms' ), $most ) as $hit ) {
					$hits[ $hit['fit'] ][] = array( $directory, $hit['card'], (bool) $hit['fit'] );
				}
			}
			krsort( $hits );
			$hits   = array_slice( array_merge( ...$hits ), 0, $most );
			$before = array();
			$after  = array();
			foreach ( array_slice( $hits, ( max( 1, (int) $query->get( 'paged' ) ) - 1 ) * $size, $size ) as list( $directory, $id, $by_name ) ) {
				$card = $directory->find( $id );
				if ( $card && $by_name ) {
					$before[] = self::result( $card );
				} elseif ( $card ) {
					$after[] = self::result( $card );
				}
			}
		} catch ( Refusal $failure ) {
			// The posts are still worth showing.
			return $posts;
		}
		$query->found_posts  += count( $hits );
		$query->max_num_pages = max( $query->max_num_pages, (int) ceil( count( $hits ) / $size ) );
		return array_merge( $before, $posts, $after );
	}

	/** Whether it is the visitor's search, and not narrowed to some kind of post. */
	private static function is_for_everything( WP_Query $query ): bool {
		return $query->is_main_query() && $query->is_search() && $query->get( 'search_terms' )
			&& ! is_admin() && ! $query->is_feed() && ! $query->is_archive() && ! $query->is_singular()
			&& 'any' === ( $query->query['post_type'] ?? 'any' );
	}

	/** Some themes show a result's excerpt, and others its content. */
	private static function result( Printing $card ): WP_Post {
		/* translators: %s: the title of a game's cards. */
		$link = sprintf( __( 'See this card from %s', 'kingdom-builder' ), $card->manifest->settings->title );
		return StandIn::for_card( $card, sprintf( '<p>%s</p><p><a href="%s">%s</a></p>', Text::shield( $card->summary() ), esc_url( $card->address() ), Text::shield( $link ) ) );
	}
}
