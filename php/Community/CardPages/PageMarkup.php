<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Community\Changes\CardHistory;
use KingdomBuilder\Community\Changes\ChangedWords;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use stdClass;
use WP_Http;

/** What a card's page holds under its title. It reads well without its script. */
final class PageMarkup {
	/** In letters. A longer value that has changed is shown above its successor, and not beside it. */
	private const SHORT_VALUE = 30;

	/** The card. */
	private Printing $card;

	/** Its database's settings. */
	private stdClass $settings;

	/** The owner's symbols. */
	private Symbols $symbols;

	/** The oldest page that has the database's builder, if any. */
	private ?string $builder;

	/** Finds the builder's page. */
	public function __construct( Printing $card ) {
		$this->card     = $card;
		$this->settings = $card->manifest->settings;
		$this->symbols  = new Symbols( $this->settings->symbols ?? array() );
		try {
			$pages = BuilderPages::open_to_all( $card->manifest->database );
		} catch ( Refusal $failure ) {
			$pages = array();
		}
		$this->builder = $pages ? (string) get_permalink( $pages[0] ) : null;
	}

	/** The whole of it. */
	public function all(): string {
		return sprintf(
			'<div class="kb-card-page" data-base="%s"><div class="kb-card-main"><div class="kb-card-pictures">%s</div><div class="kb-card-facts">%s%s%s%s</div></div>%s%s%s%s</div>',
			esc_url( $this->base() ),
			$this->pictures(),
			$this->values( 'numbers', 'number' ),
			$this->values( 'texts', 'text' ),
			$this->values( 'kinds', 'choice', 'list' ),
			$this->way_to_builder(),
			$this->history(),
			$this->armies(),
			empty( $this->settings->credit ) ? '' : '<p class="kb-card-credit">' . Text::shield( $this->settings->credit ) . '</p>',
			$this->part()
		);
	}

	/** An image's whole address. */
	public function whole( ?string $address ): ?string {
		return null === $address ? null : WP_Http::make_absolute_url( $address, $this->base() );
	}

	/** Owners write images' addresses as seen from the builder. */
	private function base(): string {
		return $this->builder ?? home_url( '/' );
	}

	/** The art, or the name on a blank card, and the back for whoever asks. */
	private function pictures(): string {
		$name  = $this->card->values['name'];
		$image = fn( string $address, string $alt, string $loading ): string => sprintf( '<img src="%s" alt="%s" %s>', esc_url( (string) $this->whole( $address ) ), Text::shield( $alt ), $loading );
		$front = Art::front( $this->card );
		$back  = Art::back( $this->card );
		$html  = '<div class="kb-card-art">' . ( $front ? $image( $front, $name, 'fetchpriority="high"' ) : '<span aria-hidden="true">' . Text::shield( $name ) . '</span>' ) . '</div>';
		return ! $back ? $html : $html . sprintf(
			'<details class="kb-card-back"><summary>%s</summary><div class="kb-card-art">%s</div></details>',
			Text::shield( __( 'Back of the card', 'kingdom-builder' ) ),
			/* translators: %s: a card's name. */
			$image( $back, sprintf( __( 'The back of %s', 'kingdom-builder' ), $name ), 'loading="lazy"' )
		);
	}

	/** The values of some types of field, each under its label. */
	private function values( string $name, string ...$types ): string {
		$html = '';
		foreach ( $this->card->fields( ...$types ) as $field ) {
			$items = array();
			foreach ( Printing::items( $this->card->values[ $field->key ], $field->markup ?? null ) as $item ) {
				$look    = 'text' === $field->type ? null : Badges::look( $field, $item );
				$items[] = ( $look ? Badges::draw( $look, $this->base() ) . '&nbsp;' : '' ) . $this->text( $item );
			}
			$html .= sprintf(
				'<div%s><dt>%s</dt><dd dir="auto"%s>%s</dd></div>',
				$field->key === $this->settings->{'costField'} ? ' class="kb-card-cost"' : '',
				Text::shield( $field->label ),
				empty( $field->markup ) ? '' : ' data-field="' . esc_attr( $field->key ) . '"',
				implode( ', ', $items )
			);
		}
		return '' === $html ? '' : "<dl class=\"kb-card-$name\">$html</dl>";
	}

	/** Text with its line breaks and symbols. */
	private function text( string $text ): string {
		return $this->symbols->replace(
			$text,
			static fn( string $words ): string => implode( '<br>', array_map( array( Text::class, 'shield' ), explode( "\n", $words ) ) ),
			fn( string $said, stdClass $symbol ): string => empty( $symbol->image ) && empty( $symbol->icon ) ? '<b>' . Text::shield( $said ) . '</b>' : Badges::draw( $symbol, $this->base(), $symbol->word )
		);
	}

	/** The button that adds the card, in the game's word for a list. */
	private function way_to_builder(): string {
		if ( ! $this->builder || ! $this->card->is_offered ) {
			return '';
		}
		$words = array(
			'army'  => __( 'Add to my army', 'kingdom-builder' ),
			'deck'  => __( 'Add to my deck', 'kingdom-builder' ),
			'squad' => __( 'Add to my squad', 'kingdom-builder' ),
		);
		return sprintf(
			'<a class="kb-card-add" href="%s">%s</a>',
			esc_url( "$this->builder#add={$this->card->manifest->database}/" . rawurlencode( $this->card->values['id'] ) ),
			Text::shield( $words[ $this->settings->{'listWord'} ?? 'army' ] )
		);
	}

	/** How the card has changed, newest first. */
	private function history(): string {
		try {
			$history = CardHistory::of( $this->card->manifest->database, $this->card->values['id'], $this->settings );
		} catch ( Refusal $failure ) {
			// The card is still worth showing.
			return '';
		}
		$html = '';
		foreach ( $history as $patch ) {
			$html .= sprintf(
				'<li><time datetime="%s">%s</time><dl>%s</dl></li>',
				gmdate( 'c', $patch['time'] ),
				Text::shield( (string) wp_date( get_option( 'date_format' ), $patch['time'] ) ),
				implode( '', array_map( fn( array $change ): string => $this->change( $change['label'], $change['before'], $change['after'] ), $patch['changes'] ) )
			);
		}
		return '' === $html ? '' : sprintf( '<section class="kb-card-history"><h2>%s</h2><ol>%s</ol></section>', Text::shield( __( 'How it has changed', 'kingdom-builder' ) ), $html );
	}

	/** One value, before and after. Screen readers seldom announce a deletion, so words say which is which. */
	private function change( string $label, string $before, string $after ): string {
		$is_long = mb_strlen( $before . $after, 'UTF-8' ) > self::SHORT_VALUE;
		$draw    = fn( string $text ): string => $this->text( $text );
		$values  = $is_long ? ChangedWords::mark( $before, $after, $draw ) : array( $draw( $before ), $draw( $after ) );
		$side    = static fn( string $tag, string $said, string $html ): string => sprintf(
			'<%1$s dir="auto"><span class="kb-card-unseen">%2$s </span>%3$s</%1$s>',
			$tag,
			Text::shield( $said ),
			'' === $html ? Text::shield( __( '(empty)', 'kingdom-builder' ) ) : $html
		);
		return sprintf(
			'<div%s><dt>%s</dt><dd>%s %s</dd></div>',
			$is_long ? ' class="is-long"' : '',
			Text::shield( $label ),
			$side( 'del', __( 'Before:', 'kingdom-builder' ), $values[0] ),
			$side( 'ins', __( 'After:', 'kingdom-builder' ), $values[1] )
		);
	}

	/** Whatever the action prints. */
	private function armies(): string {
		ob_start();
		/**
		 * Fires where a card's page lists the published armies that use it.
		 *
		 * @param string $slug The database's slug.
		 * @param string $id   The card's id.
		 */
		do_action( 'kingdom_builder_card_page_armies', $this->card->manifest->database, $this->card->values['id'] );
		$html = trim( (string) ob_get_clean() );
		return '' === $html ? '' : "<div class=\"kb-card-armies\">$html</div>";
	}

	/** The card as a payload, for the script. Rules and withdrawals may list thousands of ids, which it has no use for. */
	private function part(): string {
		$manifest           = clone $this->card->manifest;
		$manifest->settings = (object) array_diff_key( (array) $this->settings, array_flip( array( 'rules', 'withdrawn', 'starters' ) ) );
		$chunks             = array( array( array_values( $this->card->values ) ) );
		return Markup::packed( 'cards', Json::encode( compact( 'manifest', 'chunks' ) ) );
	}
}
