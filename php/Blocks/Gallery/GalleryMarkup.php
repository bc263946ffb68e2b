<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Community\Published\IndexOverview;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\Text;

/** A gallery's headings, empty states and pages, around its form and tiles. */
final class GalleryMarkup {
	private const ON_CARD_PAGE = 4;

	/** What to show. */
	private Results $results;

	/** What was asked. */
	private Choices $choices;

	/** Holds what it is given. */
	public function __construct( Results $results ) {
		$this->results = $results;
		$this->choices = $results->choices;
	}

	/** The newest armies that use a card, and the way to the rest. */
	public static function for_card( IndexOverview $overview, string $id ): string {
		$choices             = new Choices( $overview->slug, array( 'card_id' => $id ) );
		$choices->can_filter = false;

		$results = new Results( $overview, $choices, self::ON_CARD_PAGE, false );
		$words   = Wording::of( $overview->word, $results->total );
		$page    = $results->total ? GalleryPages::address( $overview->slug ) : null;
		$link    = $page ? esc_url( add_query_arg( $choices->parameter( 'card_id' ), rawurlencode( $id ), $page ) . "#$choices->id" ) : '';
		return sprintf(
			'<section class="kb-gallery">%s</section>',
			$results->total
				? self::head( $words['using'], $link, __( 'See all in the gallery', 'kingdom-builder' ) ) . ( new Tiles( $results ) )->all( $results->armies )
				: '<div class="kb-gallery-empty"><p>' . Text::shield( $words['unused'] ) . '</p></div>'
		);
	}

	/** The whole gallery. */
	public function all(): string {
		$results  = $this->results;
		$choices  = $this->choices;
		$tiles    = new Tiles( $results );
		$filtered = $choices->is_filtered();
		$words    = Wording::of( $results->overview->word, $results->total );

		$html  = $choices->can_filter && ( $results->total || $filtered ) ? ( new FilterForm( $results ) )->all() : '';
		$html .= $results->overview->is_whole ? '' : '<p>' . Text::shield( __( 'The gallery is being brought up to date, so some are still missing. Reload the page to see more.', 'kingdom-builder' ) ) . '</p>';
		if ( $results->showcase ) {
			$more  = $results->featured > count( $results->showcase ) ? $choices->link( array( 'featured' => 1 ) ) : '';
			$html .= self::head( __( 'Featured', 'kingdom-builder' ), $more, __( 'See all featured', 'kingdom-builder' ) ) . $tiles->all( $results->showcase );
		}
		if ( $results->total ) {
			$html .= self::head( $words['count'], $filtered ? $choices->link_to_all() : '', __( 'Clear the filters', 'kingdom-builder' ) ) . $tiles->all( $results->armies ) . $this->pages();
		} else {
			$html .= '<div class="kb-gallery-empty">' . ( $filtered ? $this->no_match( $words['unmatched'] ) : $this->nothing_yet( $words['none'] ) ) . '</div>';
		}
		return sprintf( '<div class="kb-gallery" id="%s">%s</div>', $choices->id, $html );
	}

	/** Says why, where that is known, and offers a way on. */
	private function no_match( string $sentence ): string {
		$choices = $this->choices;
		$names   = array_map( fn( string $name ): string => self::link( $choices->link( array( 'card' => $name ) ), $name ), $this->results->suggestions );
		if ( $names ) {
			$sentence = __( 'Which card do you mean?', 'kingdom-builder' );
			$advice   = implode( Text::shield( ' · ' ), $names );
		} elseif ( '' !== $choices->day( 'until' ) && $choices->day( 'from' ) > $choices->day( 'until' ) ) {
			$advice = Text::shield( __( 'The first date is after the second. Swap them.', 'kingdom-builder' ) );
		} elseif ( '' !== $choices->get( 'author' ) ) {
			$advice = Text::shield( __( 'Check that you have typed the author’s whole name, or use fewer filters.', 'kingdom-builder' ) );
		} else {
			$advice = Text::shield( '' === $choices->get( 'card' ) ? __( 'Try fewer filters.', 'kingdom-builder' ) : __( 'Check the spelling of the card’s name, or type only a part of it.', 'kingdom-builder' ) );
		}
		return sprintf( '<h2>%s</h2><p>%s</p><p>%s</p>', Text::shield( $sentence ), $advice, self::link( $choices->link_to_all(), __( 'Clear the filters', 'kingdom-builder' ) ) );
	}

	/** Invites the first. */
	private function nothing_yet( string $sentence ): string {
		if ( $this->results->featured_only ) {
			return '<h2>' . Text::shield( __( 'Nothing is featured yet.', 'kingdom-builder' ) ) . '</h2>';
		}
		$builder = BuilderPages::open_to_all( $this->results->overview->slug )[0] ?? null;
		return sprintf(
			'<h2>%s</h2><p>%s</p>%s',
			Text::shield( $sentence ),
			Text::shield( __( 'Log in, build one and publish it to be the first.', 'kingdom-builder' ) ),
			$builder ? '<p>' . self::link( esc_url( (string) get_permalink( $builder ) ), __( 'Open the builder', 'kingdom-builder' ) ) . '</p>' : ''
		);
	}

	/** Links to the first page, the last, and those beside this one. */
	private function pages(): string {
		$now  = $this->results->page;
		$last = $this->results->pages;
		if ( 1 === $last ) {
			return '';
		}
		$to   = fn( int $page ): string => $this->choices->link( array( 'page' => $page > 1 ? $page : '' ) );
		$html = $now > 1 ? sprintf( '<a href="%s" rel="prev">%s</a> ', $to( $now - 1 ), Text::shield( __( 'Previous', 'kingdom-builder' ) ) ) : '';
		$done = 0;
		foreach ( array_unique( array( 1, ...range( max( 1, $now - 2 ), min( $last, $now + 2 ) ), $last ) ) as $page ) {
			$number = number_format_i18n( $page );
			/* translators: %s: a page's number. */
			$label = esc_attr( sprintf( __( 'Page %s', 'kingdom-builder' ), $number ) );
			$html .= $page > $done + 1 ? '<span class="is-gap" aria-hidden="true">…</span> ' : '';
			$html .= $page === $now
				? "<span aria-current=\"page\">$number</span> "
				: sprintf( '<a href="%s" aria-label="%s"%s>%s</a> ', $to( $page ), $label, 1 === $page || $last === $page ? '' : ' class="is-neighbour"', $number );
			$done  = $page;
		}
		$html .= $now < $last ? sprintf( '<a href="%s" rel="next">%s</a>', $to( $now + 1 ), Text::shield( __( 'Next', 'kingdom-builder' ) ) ) : '';
		/* translators: 1: a page's number, 2: the number of pages. */
		$label = sprintf( __( 'Gallery, page %1$s of %2$s', 'kingdom-builder' ), number_format_i18n( $now ), number_format_i18n( $last ) );
		return sprintf( '<nav class="kb-gallery-pages" aria-label="%s">%s</nav>', esc_attr( $label ), $html );
	}

	/** A heading, with a link beside it unless its escaped address is empty. */
	private static function head( string $heading, string $href, string $label ): string {
		return sprintf( '<div class="kb-gallery-head"><h2>%s</h2> %s</div>', Text::shield( $heading ), '' === $href ? '' : self::link( $href, $label ) );
	}

	/** A link to an escaped address. */
	private static function link( string $href, string $label ): string {
		return "<a href=\"$href\">" . Text::shield( $label ) . '</a>';
	}
}
