<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Community\Published\Author;
use KingdomBuilder\Community\Published\IndexQuery;
use KingdomBuilder\Community\Published\PlayerText;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\Text;
use WP_Http;
use WP_Post;

/**
 * Armies as tiles. None shows a total, which only all of an army's cards as they are today could give.
 *
 * @phpstan-import-type Listed from IndexQuery
 */
final class Tiles {
	/** Has the formats and the leaders. */
	private Results $results;

	/** Holds what it is given. */
	public function __construct( Results $results ) {
		$this->results = $results;
	}

	/**
	 * A list of them.
	 *
	 * @param Listed[] $armies Which.
	 */
	public function all( array $armies ): string {
		return '<ul class="kb-gallery-list" role="list">' . implode( '', array_map( array( $this, 'tile' ), $armies ) ) . '</ul>';
	}

	/**
	 * One of them. Its links sit in blocks, so that wpautop() adds nothing.
	 *
	 * @param Listed $army Which.
	 */
	private function tile( array $army ): string {
		$post    = $army['post'];
		$title   = PlayerText::from_html( $post->post_title );
		$title   = '' === $title ? __( 'Untitled', 'kingdom-builder' ) : $title;
		$leaders = array_values( wp_array_slice_assoc( $this->results->cards, array_slice( $army['leaders'], 0, 3 ) ) );
		$names   = array_map( fn( array $card ): string => $this->filter( 'leader', $card['id'], $card['name'] ), $leaders );

		return sprintf(
			'<li class="kb-gallery-army%s">%s<div class="kb-gallery-about"><h3 dir="auto"><a href="%s">%s</a></h3>%s%s%s</div></li>',
			$army['featured'] ? ' is-featured' : '',
			$this->art( $leaders[0]['art'] ?? array(), $leaders[0]['name'] ?? $title ),
			esc_url( (string) get_permalink( $post ) ),
			Text::shield( $title ),
			$names ? '<p>' . implode( ', ', $names ) . '</p>' : '',
			$this->byline( $post, $army['author'] ),
			$this->tags( $army )
		);
	}

	/**
	 * The leader's images over its initial, with the best on top, since no script can try them in turn.
	 *
	 * @param string[] $addresses Best first.
	 */
	private function art( array $addresses, string $name ): string {
		$images = '';
		foreach ( array_reverse( $addresses ) as $address ) {
			if ( ! preg_match( '~^(https?:/)?/~i', $address ) ) {
				// Owners write images' addresses as seen from the builder.
				$builder = BuilderPages::open_to_all( $this->results->overview->slug )[0] ?? null;
				$address = WP_Http::make_absolute_url( $address, $builder ? (string) get_permalink( $builder ) : home_url( '/' ) );
			}
			$images .= '<img src="' . esc_url( $address ) . '" alt="" loading="lazy" decoding="async">';
		}
		return sprintf( '<div class="kb-gallery-art" aria-hidden="true" data-initial="%s">%s</div>', Text::shield( preg_match( '/[\p{L}\p{N}]/u', $name, $letter ) ? $letter[0] : '' ), $images );
	}

	/** Who published it, and when. */
	private function byline( WP_Post $post, string $author ): string {
		$name = '' === $author ? Text::shield( Author::name( 0 ) ) : $this->filter( 'author', $author, $author );
		return sprintf(
			'<p class="kb-gallery-by"><span>%s</span> <time datetime="%s">%s</time></p>',
			/* translators: %s: a player's public name. */
			sprintf( esc_html__( 'By %s', 'kingdom-builder' ), $name ),
			substr( $post->post_date, 0, 10 ),
			Text::shield( (string) mysql2date( get_option( 'date_format' ), $post->post_date ) )
		);
	}

	/**
	 * Whether it is featured, its format, and its number of comments.
	 *
	 * @param Listed $army Which.
	 */
	private function tags( array $army ): string {
		$format   = $this->results->overview->formats[ $army['format'] ] ?? null;
		$comments = (int) $army['post']->comment_count;
		$tags     = array(
			$army['featured'] ? '<b>' . Text::shield( __( 'Featured', 'kingdom-builder' ) ) . '</b>' : '',
			null === $format ? '' : '<bdi>' . Text::shield( $format ) . '</bdi>',
			/* translators: %s: a number. */
			$comments ? '<span>' . esc_html( sprintf( _n( '%s comment', '%s comments', $comments, 'kingdom-builder' ), number_format_i18n( $comments ) ) ) . '</span>' : '',
		);
		return array_filter( $tags ) ? '<p class="kb-gallery-tags">' . implode( ' ', $tags ) . '</p>' : '';
	}

	/** A name that narrows the gallery when it is pressed, if the gallery has filters. */
	private function filter( string $key, string $value, string $name ): string {
		$choices = $this->results->choices;
		return $choices->can_filter
			? sprintf( '<a href="%s" rel="nofollow" dir="auto">%s</a>', $choices->link( array( $key => $value ) ), Text::shield( $name ) )
			: '<bdi>' . Text::shield( $name ) . '</bdi>';
	}
}
