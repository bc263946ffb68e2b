<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Delivery\Text;

/** The filters, as a form that needs no script. */
final class FilterForm {
	/** Has what can be chosen. */
	private Results $results;

	/** What is chosen now. */
	private Choices $choices;

	/** Holds what it is given. */
	public function __construct( Results $results ) {
		$this->results = $results;
		$this->choices = $results->choices;
	}

	/** The form. A browser drops the query of its action, so the rest of the address goes in hidden fields. */
	public function all(): string {
		$results = $this->results;
		$choices = $this->choices;
		$hidden  = '';
		foreach ( $choices->others as $name => $value ) {
			$hidden .= sprintf( '<input type="hidden" name="%s" value="%s">', esc_attr( $name ), Text::shield( $value ) );
		}
		$card  = '' === $choices->get( 'card' ) ? $results->cards[ $choices->get( 'card_id' ) ]['name'] ?? $choices->get( 'card_id' ) : $choices->get( 'card' );
		$any   = __( 'Any', 'kingdom-builder' );
		$usual = $this->input( 'card', __( 'Card', 'kingdom-builder' ), 'text', $card )
			. $this->select( 'leader', __( 'Leader', 'kingdom-builder' ), $any, $this->leaders() )
			. $this->select( 'format', __( 'Format', 'kingdom-builder' ), $any, $results->overview->formats );
		$more  = $this->input( 'from', __( 'Published from', 'kingdom-builder' ), 'date', $choices->day( 'from' ) )
			. $this->input( 'until', __( 'Published until', 'kingdom-builder' ), 'date', $choices->day( 'until' ) )
			. $this->input( 'author', __( 'Author', 'kingdom-builder' ), 'text', $choices->get( 'author' ) )
			. $this->select( 'order', __( 'Order', 'kingdom-builder' ), __( 'Newest first', 'kingdom-builder' ), array( 'oldest' => __( 'Oldest first', 'kingdom-builder' ) ) )
			. $this->select( 'featured', __( 'Show', 'kingdom-builder' ), __( 'All', 'kingdom-builder' ), $results->featured_only || ! $results->featured ? array() : array( 1 => __( 'Featured only', 'kingdom-builder' ) ) );

		$is_open = array_filter( array( 'author', 'order', 'from', 'until', 'featured' ), static fn( string $key ): bool => '' !== $choices->get( $key ) );
		return sprintf(
			'<form class="kb-gallery-form" method="get" action="#%s">%s%s<details%s><summary>%s</summary><div>%s</div></details><button type="submit">%s</button></form>',
			$choices->id,
			$hidden,
			$usual,
			$is_open ? ' open' : '',
			Text::shield( __( 'Date, author and order', 'kingdom-builder' ) ),
			$more,
			Text::shield( __( 'Apply', 'kingdom-builder' ) )
		);
	}

	/**
	 * The most played and the chosen one, by id. Namesakes are told apart by their ids.
	 *
	 * @return string[]
	 */
	private function leaders(): array {
		$names  = $this->results->overview->leaders + array_column( wp_array_slice_assoc( $this->results->cards, array( $this->choices->get( 'leader' ) ) ), 'name', 'id' );
		$counts = array_count_values( $names );
		foreach ( $names as $id => $name ) {
			$names[ $id ] .= $counts[ $name ] > 1 ? " ($id)" : '';
		}
		return $names;
	}

	/** A labelled box. */
	private function input( string $key, string $label, string $type, string $value ): string {
		return sprintf( '<label><span>%s</span><input type="%s" name="%s" value="%s"></label>', Text::shield( $label ), $type, $this->choices->parameter( $key ), Text::shield( $value ) );
	}

	/**
	 * A labelled menu, or nothing if it has nothing to offer. It always shows what the address asks for.
	 *
	 * @param string   $blank   The label of no choice.
	 * @param string[] $options Labels by value.
	 */
	private function select( string $key, string $label, string $blank, array $options ): string {
		$chosen  = $this->choices->get( $key );
		$options = array( '' => $blank ) + $options + array( $chosen => $chosen );
		$html    = '';
		foreach ( $options as $value => $name ) {
			$value = (string) $value;
			$html .= '<option value="' . ( preg_match( '/^[\w-]*$/D', $value ) ? $value : Text::shield( $value ) ) . ( $value === $chosen ? '" selected>' : '">' ) . Text::shield( $name ) . '</option>';
		}
		return count( $options ) > 1 ? sprintf( '<label><span>%s</span><select name="%s">%s</select></label>', Text::shield( $label ), $this->choices->parameter( $key ), $html ) : '';
	}
}
