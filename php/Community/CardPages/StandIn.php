<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Delivery\Text;
use WP_Post;

/** A page that is never stored, so that a theme draws a card as it draws the site's own pages. */
final class StandIn {
	/** A theme's `page-kingdom-builder-card` template therefore serves every card. */
	public const NAME = 'kingdom-builder-card';

	/**
	 * The card's address, for each that this request has made.
	 *
	 * @var array<int, string>
	 */
	private static array $addresses = array();

	/** WordPress links only to a post that it can look up, so this has an id beyond any real one, and goes in the cache. */
	public static function for_card( Printing $card, string $content ): WP_Post {
		add_filter( 'page_link', array( self::class, 'link' ), 10, 2 );
		add_filter( 'get_edit_post_link', array( self::class, 'edit_link' ), 10, 2 );

		$id   = PHP_INT_MAX - ( crc32( "{$card->manifest->database}/{$card->values['id']}" ) & 0x3fffffff );
		$date = gmdate( 'Y-m-d H:i:s', (int) strtotime( $card->manifest->published ) );
		$post = new WP_Post(
			(object) array(
				'ID'                => $id,
				'post_type'         => 'page',
				'post_name'         => self::NAME,
				'post_title'        => Text::shield( $card->values['name'] ),
				'post_excerpt'      => Text::shield( $card->summary() ),
				'post_content'      => $content,
				'post_date'         => get_date_from_gmt( $date ),
				'post_date_gmt'     => $date,
				'post_modified'     => get_date_from_gmt( $date ),
				'post_modified_gmt' => $date,
				'comment_status'    => 'closed',
				'ping_status'       => 'closed',
				'filter'            => 'raw',
			)
		);

		self::$addresses[ $id ] = $card->address();
		// A persistent cache soon forgets it.
		wp_cache_set( $id, $post, 'posts', MINUTE_IN_SECONDS );
		return $post;
	}

	/**
	 * Its permalink is the card's address.
	 *
	 * @param mixed $link A page's.
	 * @param mixed $id   That page's.
	 * @return mixed
	 */
	public static function link( $link, $id ) {
		return self::$addresses[ (int) $id ] ?? $link;
	}

	/**
	 * There is no post to edit.
	 *
	 * @param mixed $link A post's.
	 * @param mixed $id   That post's.
	 * @return mixed
	 */
	public static function edit_link( $link, $id ) {
		return isset( self::$addresses[ (int) $id ] ) ? null : $link;
	}
}
