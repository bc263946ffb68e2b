<?php

namespace KingdomBuilder\Blocks\Builder;

use KingdomBuilder\Cards\Catalog;
use KingdomBuilder\Community\CardPages\Badges;
use KingdomBuilder\Community\CardPages\Printing;
use KingdomBuilder\Delivery\Text;
use stdClass;

/**
 * The search box and the first rows, which stand in for the builder until its script has run.
 * blocks/builder/first-screen.css lays them out. Their words are in attributes, so that whatever
 * strips the tags finds only the plain list.
 */
final class FirstScreen {
	/** More of a value than a row has room for. */
	private const LETTERS = 120;

	/** The revision's. */
	private stdClass $settings;

	/**
	 * The fields by key.
	 *
	 * @var array<string, stdClass>
	 */
	private array $fields;

	/**
	 * The fields that have a column, but for the name and the cost.
	 *
	 * @var array<string, stdClass>
	 */
	private array $stats;

	/**
	 * The fields that may give a row its text.
	 *
	 * @var stdClass[]
	 */
	private array $texts;

	/** The field that the coins show. */
	private ?stdClass $cost;

	/**
	 * Each value that has been drawn, by field and value.
	 *
	 * @var array<string, array<array-key, array{html: string, colour: ?string, length: int, badge: bool}>>
	 */
	private array $drawn = array();

	/**
	 * The same by field and row.
	 *
	 * @var array<string, array<array{length: int, badge: bool}>>
	 */
	private array $columns = array();

	/** Takes a revision's settings and fields. */
	public function __construct( Catalog $catalog ) {
		$this->settings = $catalog->revision->manifest->settings;
		$this->fields   = $catalog->fields;
		$this->texts    = array_diff_key( $catalog->word_fields(), array( 'name' => 0 ) );
		$this->cost     = $this->fields[ $catalog->setting( 'costField' ) ?? '' ] ?? null;
		$this->stats    = array_filter( $this->fields, array( $this, 'is_stat' ) );
	}

	/** Whether a field is one of the main stats. */
	private function is_stat( stdClass $field ): bool {
		return ! empty( $field->column ) && 'name' !== $field->key && $field !== $this->cost;
	}

	/**
	 * The markup, which is hidden wherever the style is missing.
	 *
	 * @param array<array<string, mixed>> $cards   From FirstCards.
	 * @param mixed                       $filters The block's attribute.
	 */
	public function html( array $cards, $filters ): string {
		$rows  = implode( '', array_map( array( $this, 'row' ), $cards ) );
		$head  = $this->cost ? self::words( 'cost', $this->cost->label ) : '';
		$head .= self::words( 'main', $this->fields['name']->label ?? '' );
		$room  = 0;
		foreach ( $this->stats as $key => $field ) {
			$head .= self::words( 'number' === $field->type ? 'cell number' : 'cell', $field->label );
			$room += self::column_width( $field, $this->columns[ $key ] );
		}
		$list = sprintf(
			'<span class="kb-first-list" data-room="%s" aria-hidden="true">%s</span>',
			self::bits( $room ),
			self::box( $this->cost ? 'rows priced' : 'rows', self::box( 'row head', $head ) . $rows )
		);
		$all  = self::box( 'cards', $this->filters( $filters ) . $list ) . self::box( 'preview' ) . self::box( 'army' );
		return '<span class="kb-first" hidden>' . self::box( 'layout', $all ) . '</span>';
	}

	/**
	 * The room in em that the real table will need for a column, as web-components/browse/card-list/columns.ts has it.
	 *
	 * @param array<array{length: int, badge: bool}> $values One for each row.
	 */
	private static function column_width( stdClass $field, array $values ): float {
		$lengths = array_column( $values, 'length' );
		sort( $lengths );
		$usual = $lengths[ (int) ( count( $lengths ) * 0.9 ) ] * 0.56 + ( array_filter( array_column( $values, 'badge' ) ) ? 1.55 : 0.3 );
		return 0.6 + min( 11, max( 2.5, mb_strlen( $field->label, 'UTF-8' ) * 0.52, $usual ) );
	}

	/** A width as letters for its bits, which blocks/builder/first-room.css adds up. */
	private static function bits( float $em ): string {
		$tenths = min( 1023, (int) round( $em * 10 ) );
		return implode( '', array_filter( range( 'a', 'j' ), static fn( int $bit ): bool => (bool) ( $tenths >> $bit & 1 ), ARRAY_FILTER_USE_KEY ) );
	}

	/**
	 * The search box, which works, and the places of the other filters.
	 *
	 * @param mixed $keys The fields that the block offers, if it says.
	 */
	private function filters( $keys ): string {
		$offered = array_filter( $this->fields, static fn( stdClass $field ): bool => is_array( $keys ) ? in_array( $field->key, $keys, true ) : ( $field->filter ?? true ) );
		// It has no form, since the builder may stand inside one, which Enter would send.
		$search = sprintf(
			'<input type="search" form="" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" aria-label="%s" placeholder="%s">',
			Text::shield( __( 'Search cards', 'kingdom-builder' ) ),
			Text::shield( __( 'Search', 'kingdom-builder' ) )
		);
		$menu   = '<span class="kb-first-menu" aria-hidden="true" data-text="' . Text::shield( __( 'Add a filter…', 'kingdom-builder' ) ) . '"></span>';
		return self::box(
			array_filter( array_column( $offered, 'pinned' ) ) ? 'filters pinned' : 'filters',
			( ( $this->settings->features->search ?? true ) ? self::box( 'search', $search ) : '' ) . ( $offered ? $menu : '' )
		);
	}

	/**
	 * A card as both the list and the table show it. The style hides one of them.
	 *
	 * @param array<string, mixed> $card Its values by key.
	 */
	private function row( array $card ): string {
		list( $kinds, $numbers, $cells ) = array( '', '', '' );
		foreach ( $this->stats as $key => $field ) {
			$drawn                   = $this->value( $field, $card[ $key ] ?? null );
			$this->columns[ $key ][] = $drawn;

			$value  = $drawn['html'];
			$cells .= '<span class="' . self::classes( 'number' === $field->type ? 'cell number' : 'cell' ) . "\"$value";
			if ( isset( $card[ $key ] ) && 'number' === $field->type ) {
				$numbers .= '<span class="kb-first-stat" data-text="' . Text::shield( $field->label ) . "\"$value";
			} elseif ( isset( $card[ $key ] ) ) {
				$kinds .= "<span class=\"kb-first-kind\"$value";
			}
		}
		$texts = array_filter( $this->texts, static fn( stdClass $field ): bool => isset( $card[ $field->key ] ) );
		$text  = $texts ? self::words( 'text', self::read( reset( $texts ), $card[ key( $texts ) ] ) ) : '';
		$title = self::words( 'name', $card['name'] ) . self::box( $numbers ? 'detail' : 'detail beside', $kinds );
		$main  = self::box( 'title', $title ) . self::box( 'detail below', $numbers ? $numbers : $kinds ) . $text;
		return self::box( 'row', $this->stripe( $card ) . $this->coin( $card ) . self::box( 'main', $main ) . self::box( 'detail stats', $numbers ) . $cells . self::box( 'add' ) );
	}

	/**
	 * The card's colour, which the owner's looks decide before any colour's name, as in cardColour().
	 *
	 * @param array<string, mixed> $card Its values by key.
	 */
	private function stripe( array $card ): string {
		list( $owners, $named ) = array( null, null );
		foreach ( $this->fields as $key => $field ) {
			if ( ! empty( $field->looks ) ) {
				$owners = $this->value( $field, $card[ $key ] ?? null )['colour'] ?? $owners;
			} elseif ( isset( $this->stats[ $key ] ) ) {
				$named = $this->value( $field, $card[ $key ] ?? null )['colour'] ?? $named;
			}
		}
		$colour = $owners ?? $named;
		return $colour ? '<svg class="kb-first-stripe"><rect width="4" height="100%" fill="' . esc_attr( $colour ) . '"/></svg>' : '';
	}

	/**
	 * The cost, if the game has one.
	 *
	 * @param array<string, mixed> $card Its values by key.
	 */
	private function coin( array $card ): string {
		if ( ! $this->cost ) {
			return '';
		}
		$cost = $card[ $this->cost->key ] ?? null;
		return self::box( 'cost', null === $cost ? self::words( 'coin blank', $this->settings->{'nullLabel'} ?? '' ) : self::words( 'coin', self::read( $this->cost, $cost ) ) );
	}

	/**
	 * The rest of a span that shows a value after its badge, and what else the value decides.
	 *
	 * @param mixed $value As stored.
	 * @return array{html: string, colour: ?string, length: int, badge: bool}
	 */
	private function value( stdClass $field, $value ): array {
		$text = self::read( $field, $value );
		if ( ! isset( $this->drawn[ $field->key ][ $text ] ) ) {
			$look = '' === $text || ( 'number' === $field->type && empty( $field->looks ) ) ? null : Badges::look( $field, Printing::items( $value )[0] );
			// An image would hold up the script.
			$badge = $look ? Badges::draw( (object) array_diff_key( (array) $look, array( 'image' => 0 ) ), '' ) : '';

			$this->drawn[ $field->key ][ $text ] = array(
				'html'   => ' data-value="' . self::cut( $text ) . "\">$badge</span>",
				'colour' => $look->color ?? null,
				'length' => mb_strlen( $text, 'UTF-8' ),
				'badge'  => (bool) $look,
			);
		}
		return $this->drawn[ $field->key ][ $text ];
	}

	/**
	 * A value as text.
	 *
	 * @param mixed $value As stored.
	 */
	private static function read( stdClass $field, $value ): string {
		return implode( ', ', Printing::items( $value, $field->markup ?? null ) );
	}

	/** An element that shows some text. */
	private static function words( string $kind, string $text ): string {
		return sprintf( '<span class="%s" data-text="%s"></span>', self::classes( $kind ), self::cut( $text ) );
	}

	/** As much of a text as can show, safe in an attribute. */
	private static function cut( string $text ): string {
		return Text::shield( mb_substr( $text, 0, self::LETTERS, 'UTF-8' ) );
	}

	/** A span, since wpautop() puts paragraphs around other elements. */
	private static function box( string $kind, string $html = '' ): string {
		return '<span class="' . self::classes( $kind ) . "\">$html</span>";
	}

	/** Names that no theme's rule matches. */
	private static function classes( string $kinds ): string {
		return 'kb-first-' . str_replace( ' ', ' kb-first-', $kinds );
	}
}
