<?php

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Community\CardPages\Address;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\Text;

/**
 * Draws a page of patch notes, with plain links to the others.
 *
 * @phpstan-import-type Item from Patch
 */
final class NotesMarkup {
	/** Holds the block's anchor and a page's number, since a post may have several blocks. */
	public const QUERY = 'kingdom_builder_patch';

	private const PAGE_SIZE = 100;

	/** What is drawn. */
	private Patch $patch;

	/** The id of the block's head. */
	private string $anchor;

	/**
	 * Each page's cards.
	 *
	 * @var list<list<Item>>
	 */
	private array $pages;

	/** The page that is drawn, from 0. */
	private int $page;

	/** Takes the value of QUERY in the address. A page that does not exist gives the nearest. */
	public function __construct( Patch $patch, string $id, string $asked ) {
		$this->patch  = $patch;
		$this->anchor = 'patch-' . substr( $id, 0, 6 );
		$this->pages  = array_chunk( $patch->items, self::PAGE_SIZE );
		$number       = 0 === strpos( $asked, "$this->anchor-" ) ? (int) substr( $asked, strlen( "$this->anchor-" ) ) : 1;
		$this->page   = max( 0, min( count( $this->pages ), $number ) - 1 );
	}

	/** All of it. */
	public function html(): string {
		$groups = array();
		foreach ( $this->pages[ $this->page ] ?? array() as $item ) {
			$groups[ $item['kind'] ][] = $this->card( $item );
		}
		$html = '';
		foreach ( $groups as $kind => $cards ) {
			$html .= sprintf( '<section class="kb-patch-group kb-patch-%s" id="%s"><h2>%s</h2><ul>%s</ul></section>', $kind, esc_attr( "$this->anchor-$kind" ), Text::shield( self::heading( $kind ) ), implode( '', $cards ) );
		}
		if ( ! $groups ) {
			$html = '<div class="kb-patch-group">' . Text::shield( __( 'None of these changes concerns today’s cards.', 'kingdom-builder' ) ) . '</div>';
		}
		return $this->head() . $this->contents() . $html . $this->steps();
	}

	/** The dates, and a count of each kind that leads to its first card. */
	private function head(): string {
		$date  = static fn( int $time ): string => (string) wp_date( get_option( 'date_format' ), $time );
		$since = $date( $this->patch->head->since );
		$until = $date( $this->patch->head->until );
		/* translators: %s: a date. */
		$title = sprintf( __( 'Changes on %s', 'kingdom-builder' ), $until );
		if ( $since !== $until && ! $this->patch->head->{'fromDeleted'} ) {
			/* translators: 1: a date, 2: a later date. */
			$title = sprintf( __( 'Changes from %1$s to %2$s', 'kingdom-builder' ), $since, $until );
		}

		$kinds = array_column( $this->patch->items, 'kind' );
		$tally = '';
		foreach ( array_count_values( $kinds ) as $kind => $count ) {
			$page   = intdiv( (int) array_search( $kind, $kinds, true ), self::PAGE_SIZE );
			$tally .= sprintf( '<a class="kb-patch-%s" href="%s">%s</a> ', $kind, esc_url( $this->address( $page, "$this->anchor-$kind" ) ), Text::shield( self::count( (string) $kind, $count ) ) );
		}
		/* translators: %s: the names of fields, such as "Gold and Speed". */
		$fields = $this->patch->new_fields ? '<div class="kb-patch-fields">' . Text::shield( sprintf( __( 'Cards now also have: %s', 'kingdom-builder' ), wp_sprintf_l( '%l', $this->patch->new_fields ) ) ) . '</div>' : '';
		return sprintf( '<div class="kb-patch-head" id="%s"><div class="kb-patch-title">%s</div><div class="kb-patch-tally">%s</div>%s</div>', esc_attr( $this->anchor ), Text::shield( $title ), $tally, $fields );
	}

	/** Each page by its first and last names, so that a reader can find one card among thousands. */
	private function contents(): string {
		if ( count( $this->pages ) < 2 ) {
			return '';
		}
		$links = '';
		foreach ( $this->pages as $page => $items ) {
			$ranges = array();
			foreach ( $items as $item ) {
				$ranges[ $item['kind'] ] = array( $ranges[ $item['kind'] ][0] ?? $item['name'], $item['name'] );
			}
			$label = '';
			foreach ( $ranges as $kind => $names ) {
				$label .= sprintf( '<span><small>%s</small> <bdi>%s</bdi></span> ', Text::shield( self::heading( $kind ) ), implode( '</bdi> – <bdi>', array_map( array( Text::class, 'shield' ), array_unique( $names ) ) ) );
			}
			$links .= sprintf( '<li><a href="%s"%s>%s</a></li>', esc_url( $this->address( $page, $this->anchor ) ), $page === $this->page ? ' aria-current="page"' : '', $label );
		}
		return sprintf( '<details class="kb-patch-contents"><summary>%s <span>%s</span></summary><ol>%s</ol></details>', Text::shield( __( 'Jump to a card', 'kingdom-builder' ) ), $this->place(), $links );
	}

	/** The way to the pages on either side. */
	private function steps(): string {
		$step = fn( int $page, string $label ): string => isset( $this->pages[ $page ] ) ? sprintf( '<a href="%s">%s</a>', esc_url( $this->address( $page, $this->anchor ) ), Text::shield( $label ) ) : '<span></span>';
		return count( $this->pages ) < 2 ? '' : sprintf(
			'<div class="kb-patch-steps">%s <span>%s</span> %s</div>',
			$step( $this->page - 1, __( 'Previous', 'kingdom-builder' ) ),
			$this->place(),
			$step( $this->page + 1, __( 'Next', 'kingdom-builder' ) )
		);
	}

	/** Which page this is. */
	private function place(): string {
		/* translators: 1: a page's number, 2: how many there are. */
		return Text::shield( sprintf( __( 'Page %1$s of %2$s', 'kingdom-builder' ), number_format_i18n( $this->page + 1 ), number_format_i18n( count( $this->pages ) ) ) );
	}

	/** A place on one of the pages. */
	private function address( int $page, string $fragment ): string {
		if ( $page === $this->page && ! is_feed() ) {
			return "#$fragment";
		}
		// A widget or a template pages on whatever address shows it.
		return add_query_arg( self::QUERY, "$this->anchor-" . ( $page + 1 ), doing_filter( 'the_content' ) ? get_permalink() : false ) . "#$fragment";
	}

	/**
	 * A card's name and its changes.
	 *
	 * @param Item $item From the patch.
	 */
	private function card( array $item ): string {
		$slug = $this->patch->head->database;
		$name = '<bdi>' . Text::shield( $item['name'] ) . '</bdi>';
		if ( 'removed' !== $item['kind'] && Switches::is_on( $slug, Switches::CARD_PAGES ) ) {
			$name = sprintf( '<a href="%s">%s</a>', esc_url( Address::of( $slug, $item['id'], $item['name'] ) ), $name );
		}
		$words = fn( string $text ): string => $this->patch->symbols->in_words( $text );
		$cells = '';
		foreach ( $item['cells'] as $cell ) {
			$cells .= 'renamed' === $item['kind']
				? sprintf( '<div><dt>%s</dt> <dd>%s</dd></div>', Text::shield( __( 'Formerly', 'kingdom-builder' ) ), ChangeMarkup::of( null, (string) $cell['before'] ) )
				: sprintf( '<div><dt>%s</dt> <dd>%s</dd></div>', Text::shield( $cell['label'] ), ChangeMarkup::of( null === $cell['before'] ? null : $words( $cell['before'] ), $words( $cell['after'] ) ) );
		}
		return sprintf( '<li><div class="kb-patch-name">%s</div>%s</li>', $name, $cells ? "<dl>$cells</dl>" : '' );
	}

	/** What stands over the cards of a kind. */
	private static function heading( string $kind ): string {
		return array(
			'changed' => __( 'Changed cards', 'kingdom-builder' ),
			'renamed' => __( 'Renamed cards', 'kingdom-builder' ),
			'added'   => __( 'New cards', 'kingdom-builder' ),
			'removed' => __( 'Removed cards', 'kingdom-builder' ),
		)[ $kind ];
	}

	/** How many there are of a kind. */
	private static function count( string $kind, int $count ): string {
		$words = array(
			/* translators: %s: a number of cards. */
			'changed' => _n( '%s changed', '%s changed', $count, 'kingdom-builder' ),
			/* translators: %s: a number of cards. */
			'renamed' => _n( '%s renamed', '%s renamed', $count, 'kingdom-builder' ),
			/* translators: %s: a number of cards. */
			'added'   => _n( '%s new', '%s new', $count, 'kingdom-builder' ),
			/* translators: %s: a number of cards. */
			'removed' => _n( '%s removed', '%s removed', $count, 'kingdom-builder' ),
		);
		return sprintf( $words[ $kind ], number_format_i18n( $count ) );
	}
}
