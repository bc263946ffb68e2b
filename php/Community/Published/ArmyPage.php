<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\CardPages\Art;
use KingdomBuilder\Community\CardPages\Printing;
use KingdomBuilder\Community\LinkPreview;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Refusal;
use WP_Http;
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
		// Under plain permalinks, WordPress would send the feed of an army's comments round in a circle.
		add_filter( 'redirect_canonical', static fn( $address ) => is_feed() && is_singular( PostType::NAME ) ? false : $address );
	}

	/**
	 * Takes a write-up out of the filters' reach. Themes pass other text through them too.
	 *
	 * @param mixed $content What is being filtered.
	 * @return mixed
	 */
	public static function hold_place( $content ) {
		$post = get_post();
		return $post instanceof WP_Post && PostType::NAME === $post->post_type && $content === $post->post_content ? self::PLACE : $content;
	}

	/**
	 * The whole army on its own page and in feeds, and its summary in lists of posts.
	 *
	 * @param mixed $content What is being filtered.
	 * @return mixed
	 */
	public static function fill_place( $content ) {
		$post = get_post();
		if ( ! $post instanceof WP_Post || PostType::NAME !== $post->post_type || ! is_string( $content ) || false === strpos( $content, self::PLACE ) ) {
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
		$snapshot = Snapshot::of( $post->ID );
		$id       = $snapshot->leaders[0] ?? $snapshot->entries[0]['id'] ?? '';
		try {
			$cards = $snapshot ? CardSelection::find( $snapshot->database, array( $id ), static fn(): array => array_column( $snapshot->entries, 'id' ) ) : null;
		} catch ( Refusal $failure ) {
			return null;
		}
		$card = $cards ? $cards->get( $id ) : null;
		$art  = $cards && $card ? Art::front( new Printing( $cards->manifest, $card, true ) ) : null;
		if ( ! $cards || null === $art ) {
			return null;
		}
		// Owners write images' addresses as seen from the builder.
		$builder = BuilderPages::open_to_all( $cards->manifest->database )[0] ?? null;
		return WP_Http::make_absolute_url( $art, $builder ? (string) get_permalink( $builder ) : home_url( '/' ) );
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
