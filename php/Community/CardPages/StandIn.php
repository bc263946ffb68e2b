<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Delivery\Text;
use WP_Post;

/** A page that exists only during a request, so that a theme draws a card as it draws the site's own pages. */
final class StandIn {
	/** A theme's `page-kingdom-builder-card` template therefore serves every card. */
	public const NAME = 'kingdom-builder-card';

	/** Its id is 0, which WordPress's template tags take for the post being drawn. */
	public static function for_card( Printing $card, string $content ): WP_Post {
		add_filter( 'page_link', array( self::class, 'link' ), 10, 2 );
		add_filter( 'get_edit_post_link', array( self::class, 'edit_link' ), 10, 2 );

		$date = gmdate( 'Y-m-d H:i:s', (int) strtotime( $card->manifest->published ) );
		return new WP_Post(
			(object) array(
				'ID'                => 0,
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
				'guid'              => $card->address(),
				// Or WordPress would look for it among the posts.
				'filter'            => 'raw',
			)
		);
	}

	/**
	 * Its permalink is the card's address.
	 *
	 * @param mixed $link A page's.
	 * @param mixed $id   That page's.
	 * @return mixed
	 */
	public static function link( $link, $id ) {
		$post = $id ? null : get_post();
		return $post && self::NAME === $post->post_name ? $post->guid : $link;
	}

	/**
	 * There is no post to edit.
	 *
	 * @param mixed $link A post's.
	 * @param mixed $id   That post's.
	 * @return mixed
	 */
	public static function edit_link( $link, $id ) {
		return $id ? $link : null;
	}
}
