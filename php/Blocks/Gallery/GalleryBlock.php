<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Community\Published\Index;
use KingdomBuilder\Community\Published\IndexOverview;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;

/** Lists a database's published armies, in the block and on its cards' pages. It has no script. */
final class GalleryBlock extends Block {
	public const NAME = 'kingdom-builder/gallery';

	/**
	 * How many galleries have had each name, by the post that holds them. The theme's are under 0.
	 *
	 * @var array<int, array<string, int>>
	 */
	private array $drawn = array();

	/** Runs on `init`. */
	public function register(): void {
		parent::register();
		Index::register();
		Featuring::register();
		add_filter( 'the_content', array( $this, 'start_counting' ), 0 );
		add_action( 'clean_page_cache', array( GalleryPages::class, 'forget' ) );
		add_action( 'kingdom_builder_card_page_armies', array( $this, 'print_for_card' ), 10, 2 );
	}

	/** The armies that the address asks for. */
	public function render( array $attributes ): string {
		$slug = (string) $attributes['database'];
		if ( is_feed() || ! Switches::databases( Switches::PUBLISHING ) ) {
			return '';
		}
		try {
			$slug = '' === $slug ? Lookups::pointer( '' )['slug'] ?? '' : $slug;
			if ( ! Switches::is_on( $slug, Switches::PUBLISHING ) ) {
				return '';
			}
			$is_full = $attributes['filters'] && ! $attributes['featuredOnly'];
			$choices = Choices::asked( $this->name( $is_full ? $slug : "{$slug}_part" ), (bool) $attributes['filters'] );
			$size    = max( 1, min( (int) $attributes['perPage'], Limits::get( 'galleryPage' ) ) );
			$html    = self::with_overview( $slug, static fn( IndexOverview $overview ): string => ( new GalleryMarkup( new Results( $overview, $choices, $size, (bool) $attributes['featuredOnly'] ) ) )->all() );
		} catch ( Refusal $failure ) {
			$html = '<p>' . Text::shield( __( 'The gallery could not be loaded. Try again in a moment.', 'kingdom-builder' ) ) . '</p>';
		}
		$this->assets->enqueue();
		$class = in_array( $attributes['align'], array( 'wide', 'full' ), true ) ? "align{$attributes['align']}" : '';
		return sprintf( '<div class="%s">%s%s</div>', esc_attr( trim( "wp-block-kingdom-builder-gallery $class " . ( $attributes['className'] ?? '' ) ) ), $this->assets->late_style(), $html );
	}

	/** Prints the newest armies that use a card. */
	public function print_for_card( string $slug, string $id ): void {
		if ( ! Switches::is_on( $slug, Switches::PUBLISHING ) ) {
			return;
		}
		try {
			$html = self::with_overview( $slug, static fn( IndexOverview $overview ): string => GalleryMarkup::for_card( $overview, $id ) );
		} catch ( Refusal $failure ) {
			// The card is still worth reading.
			return;
		}
		$this->assets->enqueue();
		echo $this->assets->late_style() . $html; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped as it is made.
	}

	/**
	 * A plugin may draw a post twice, and its galleries must have the same names each time.
	 *
	 * @param mixed $content A post's.
	 * @return mixed
	 */
	public function start_counting( $content ) {
		unset( $this->drawn[ (int) get_the_ID() ] );
		return $content;
	}

	/** What tells a gallery's part of the address from that of another on the page. */
	private function name( string $name ): string {
		$post  = doing_filter( 'the_content' ) ? (int) get_the_ID() : 0;
		$name .= $post ? '' : '_theme';
		$count = ( $this->drawn[ $post ][ $name ] ?? 0 ) + 1;

		$this->drawn[ $post ][ $name ] = $count;
		return $count > 1 ? "{$name}_$count" : $name;
	}

	/**
	 * Draws, and once more with a new overview if the index proves to be lost or behind.
	 *
	 * @param callable(IndexOverview): string $draw Throws a Refusal in that case.
	 */
	private static function with_overview( string $slug, callable $draw ): string {
		try {
			$overview = IndexOverview::of( $slug );
			return $overview ? $draw( $overview ) : '';
		} catch ( Refusal $failure ) {
			IndexOverview::forget( $slug );
			$overview = IndexOverview::of( $slug );
			return $overview ? $draw( $overview ) : '';
		}
	}
}
