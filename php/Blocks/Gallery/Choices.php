<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Cards\Unicode;

/**
 * What a visitor has asked of one gallery, and the addresses that ask for something else. WordPress must not
 * know these names: it would leave a static front page for the blog.
 */
final class Choices {
	/** `card` is a name, and `card_id` one printing. */
	private const FILTERS = array( 'leader', 'format', 'card', 'card_id', 'author', 'from', 'until', 'featured' );

	private const PREFIX  = 'kb-';
	private const LETTERS = 200;

	/** Starts the names of its parameters, and is the gallery's id in the page. */
	public string $id;

	/** Whether the owner offers filters. */
	public bool $can_filter = true;

	/**
	 * Those that are not empty.
	 *
	 * @var array<string, string>
	 */
	private array $values;

	/**
	 * What else in the address must stay: which page this is, and the other galleries' choices.
	 *
	 * @var array<string, string>
	 */
	public array $others = array();

	/**
	 * Holds what it is given.
	 *
	 * @param array<string, string> $values None is empty.
	 */
	public function __construct( string $name, array $values = array() ) {
		$this->id     = self::PREFIX . $name;
		$this->values = $values;
	}

	/** Reads the address. */
	public static function asked( string $name, bool $can_filter ): self {
		$choices             = new self( $name );
		$choices->can_filter = $can_filter;

		$all = array( ...self::FILTERS, 'order', 'page' );
		$own = (array) array_combine( array_map( array( $choices, 'parameter' ), $all ), $all );
		// phpcs:ignore WordPress.Security.NonceVerification -- It only chooses what to show.
		foreach ( array_filter( wp_unslash( $_GET ), 'is_string' ) as $parameter => $value ) {
			$value = preg_match( '/^.{1,' . self::LETTERS . '}/u', $value, $start ) ? Unicode::trim( $start[0] ) : '';
			$key   = $own[ $parameter ] ?? null;
			if ( '' === $value ) {
				continue;
			}
			if ( $key && ( $can_filter || 'page' === $key ) ) {
				$choices->values[ $key ] = $value;
			} elseif ( ! $key && ( preg_match( '/^' . self::PREFIX . '[\w-]+$/D', (string) $parameter ) || in_array( $parameter, $GLOBALS['wp']->public_query_vars, true ) ) ) {
				$choices->others[ (string) $parameter ] = $value;
			}
		}
		return $choices;
	}

	/** One choice, or empty. */
	public function get( string $key ): string {
		return $this->values[ $key ] ?? '';
	}

	/** One of the two dates, or empty if it is no day of the calendar. */
	public function day( string $key ): string {
		return preg_match( '/^([1-9]\d{3})-(\d\d)-(\d\d)$/D', $this->get( $key ), $parts ) && checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] ) ? $parts[0] : '';
	}

	/** Whether any narrows the list. */
	public function is_filtered(): bool {
		return (bool) wp_array_slice_assoc( $this->values, self::FILTERS );
	}

	/** A choice's name in the address. */
	public function parameter( string $key ): string {
		return "$this->id-$key";
	}

	/**
	 * This page's address with some choices changed, escaped for an attribute. It starts again at the first page.
	 *
	 * @param array<string, string|int> $changes An empty one is dropped.
	 */
	public function link( array $changes ): string {
		$query = $this->others;
		foreach ( array_diff( array_merge( $this->values, array( 'page' => '' ), $changes ), array( '' ) ) as $key => $value ) {
			$query[ $this->parameter( $key ) ] = $value;
		}
		return '?' . http_build_query( $query, '', '&amp;' ) . "#$this->id";
	}

	/** The same with no filter. */
	public function link_to_all(): string {
		return $this->link( array_fill_keys( self::FILTERS, '' ) );
	}
}
