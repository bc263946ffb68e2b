<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\LinkPreview;
use KingdomBuilder\Delivery\Text;
use WP_Post;

/** Draws a published army as its post's content, in whatever template the theme has for a post. */
final class ArmyPage {
	/** Stands for the content while WordPress looks in it for blocks, embeds and shortcodes. */
	private const PLACE = '<div class="kb-published-place"></div>';

	/** Adds the hooks. */
	public static function register(): void {
		add_filter( 'the_content', array( self::class, 'hold_place' ), PHP_INT_MIN );
		// After WordPress's own filters, of which smilies are the last.
		add_filter( 'the_content', array( self::class, 'fill_place' ), 21 );
		add_action( 'wp_head', array( self::class, 'print_preview' ), 5 );
	}

	/**
	 * Takes a write-up out of the filters' reach. Themes pass other text through them too.
	 *
	 * @param mixed $content What is being filtered.
	 * @return mixed
	 */
	public static function hold_place( $content ) {
		$post = get_post();
		return $post && PostType::NAME === $post->post_type && $content === $post->post_content ? self::PLACE : $content;
	}

	/**
	 * The whole army on its own page and in feeds, and its summary in lists of posts.
	 *
	 * @param mixed $content What is being filtered.
	 * @return mixed
	 */
	public static function fill_place( $content ) {
		$post = get_post();
		if ( ! $post || PostType::NAME !== $post->post_type || ! is_string( $content ) || false === strpos( $content, self::PLACE ) ) {
			return $content;
		}
		$is_whole = ( is_feed() || is_single( $post->ID ) ) && ! doing_filter( 'get_the_excerpt' );
		return str_replace( self::PLACE, $is_whole ? self::whole( $post ) : '<p>' . Text::shield( PlayerText::from_html( $post->post_excerpt ) ) . '</p>', $content );
	}

	/** The tags from which a chat draws a link to it. */
	public static function print_preview(): void {
		$post = is_singular( PostType::NAME ) ? get_queried_object() : null;
		if ( ! $post instanceof WP_Post || post_password_required( $post ) ) {
			return;
		}
		/* translators: 1: a player's public name, 2: the start of their write-up or list. */
		$description = sprintf( __( 'By %1$s. %2$s', 'kingdom-builder' ), Author::name( (int) $post->post_author ), PlayerText::from_html( $post->post_excerpt ) );
		LinkPreview::print( PlayerText::from_html( $post->post_title ), $description, self::image( $post ), (string) get_permalink( $post ) );
	}

	/** The art of its leader, or else of its first card. */
	private static function image( WP_Post $post ): ?string {
		return null;
	}

	/** The list, and then the write-up. */
	private static function whole( WP_Post $post ): string {
		$snapshot = Snapshot::of( $post->ID );
		$write_up = WriteUp::html( PlayerText::from_html( $post->post_content ), $snapshot->database ?? '' );
		if ( ! $snapshot ) {
			return '<p>' . Text::shield( __( 'This list cannot be shown. It is damaged, or was published with a newer version of Kingdom Builder.', 'kingdom-builder' ) ) . "</p>$write_up";
		}
		$block = array(
			'blockName'    => 'kingdom-builder/army',
			'attrs'        => array(
				'database'  => $snapshot->database,
				'format'    => $snapshot->format,
				// An object, so that no block in an article can pass for a published army.
				'published' => $snapshot,
				'author'    => 'publish' === $post->post_status ? Author::name( (int) $post->post_author ) : Author::sent_with( $post ),
			),
			'innerBlocks'  => array(),
			'innerHTML'    => '',
			'innerContent' => array(),
		);
		return render_block( $block ) . $write_up;
	}
}
