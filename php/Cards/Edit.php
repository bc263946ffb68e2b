<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Cards;

use KingdomBuilder\Refusal;
use KingdomBuilder\Validation\Settings;

/** Works out what adding, changing or deleting a card does, with the marks that later uploads ask about. */
final class Edit {
	/**
	 * The card beforehand with its chunk's place, or null if it is new.
	 *
	 * @var array{card: array<string, mixed>, chunk: int}|null
	 */
	public ?array $found;

	/**
	 * The card afterwards, or empty if it is deleted.
	 *
	 * @var array<string, mixed>
	 */
	public array $card;

	/** What the history says, or empty if nothing changes. */
	public string $note;

	/**
	 * What an upload would say of the values that were sent.
	 *
	 * @var list<array{field: string, message: string}>
	 */
	public array $problems;

	/**
	 * Holds what it is given.
	 *
	 * @param array{card: array<string, mixed>, chunk: int}|null $found    From Catalog::find().
	 * @param array<string, mixed>                               $card     The card afterwards.
	 * @param list<array{field: string, message: string}>        $problems From Cells::problems().
	 */
	private function __construct( ?array $found, array $card, string $note, array $problems = array() ) {
		$this->found    = $found;
		$this->card     = $card;
		$this->note     = $note;
		$this->problems = $problems;
	}

	/**
	 * Adds a card.
	 *
	 * @param array<mixed> $body Its values by key.
	 * @throws Refusal If it is not valid, or is there already.
	 */
	public static function add( Catalog $catalog, array $body ): self {
		$blank = array_fill_keys( array_keys( $catalog->fields ), null );
		$card  = self::with_values( $blank, $body, $catalog );
		$taken = array();
		foreach ( $catalog->cards() as $other ) {
			// This also keeps a retry after a lost answer from adding the card twice.
			if ( $other['name'] === $card['name'] && ! self::differences( $card, $other, $catalog ) ) {
				/* translators: 1: a card's name, 2: its id. */
				throw new Refusal( 'card_exists', sprintf( __( 'There is already a card “%1$s” with these same values, under the id “%2$s”. Change a value to add another.', 'kingdom-builder' ), Unicode::excerpt( $card['name'] ), $other['id'] ), 409 );
			}
			self::check_own_id( $card, $other, $catalog );
			self::check_id( $body['id'] ?? null, $other );
			$taken[ $other['id'] ] = true;
		}
		$card['id']      = $body['id'] ?? Ids::make( $card, $taken, $catalog );
		$card['_edited'] = array( 'id' );
		/* translators: %s: a card's name. */
		return new self( null, $card, sprintf( __( 'Added “%s”', 'kingdom-builder' ), Unicode::excerpt( $card['name'] ) ), Cells::problems( $body, $card, $catalog ) );
	}

	/**
	 * Changes some of a card's values.
	 *
	 * @param array{card: array<string, mixed>, chunk: int} $found From Catalog::find().
	 * @param array<mixed>                                  $body  The values by key.
	 * @throws Refusal If they are not valid.
	 */
	public static function change( Catalog $catalog, array $found, array $body ): self {
		$old = $found['card'];
		if ( ( $body['id'] ?? $old['id'] ) !== $old['id'] ) {
			throw new Refusal( 'invalid_card', __( 'A card’s id never changes, because saved armies rely on it. Leave “id” out, or add a new card.', 'kingdom-builder' ) );
		}
		$card    = self::with_values( $old, $body, $catalog );
		$changed = self::differences( $card, $old, $catalog );
		if ( in_array( $catalog->setting( 'idField' ), $changed, true ) ) {
			foreach ( $catalog->cards() as $other ) {
				self::check_own_id( $card, $other, $catalog );
			}
		}

		$labels = array_map( static fn( string $key ): string => $catalog->fields[ $key ]->label, $changed );
		if ( isset( $old['_image'] ) && ! isset( $card['_image'] ) ) {
			$labels[] = __( 'Image', 'kingdom-builder' );
			unset( $card['_printed'] );
		}
		if ( isset( $old['_back'] ) && ! isset( $card['_back'] ) ) {
			$labels[] = __( 'Image of the back', 'kingdom-builder' );
		}
		$problems = Cells::problems( $body, $card, $catalog );
		if ( ! $labels ) {
			return new self( $found, $old, '', $problems );
		}
		$card['_edited']  = array_values( array_unique( array_merge( $old['_edited'] ?? array(), $changed ) ) );
		$card['_aliases'] = self::aliases( $card['name'], $old );
		/* translators: 1: a card's name, 2: the labels of the fields that changed. */
		return new self( $found, $card, sprintf( __( 'Edited “%1$s”: %2$s', 'kingdom-builder' ), Unicode::excerpt( $card['name'] ), Unicode::excerpt( implode( ', ', $labels ), 300 ) ), $problems );
	}

	/**
	 * Deletes a card.
	 *
	 * @param array{card: array<string, mixed>, chunk: int} $found From Catalog::find().
	 */
	public static function delete( array $found ): self {
		/* translators: %s: a card's name. */
		return new self( $found, array(), sprintf( __( 'Deleted “%s”', 'kingdom-builder' ), Unicode::excerpt( $found['card']['name'] ) ) );
	}

	/**
	 * A card with a request's values. What is not a field is passed over, so an answer can be sent back.
	 *
	 * @param array<string, mixed> $old  With a value for every field.
	 * @param array<mixed>         $body The values by key.
	 * @return array<string, mixed>
	 * @throws Refusal If it has no name, or another image.
	 */
	private static function with_values( array $old, array $body, Catalog $catalog ): array {
		$given = array_diff_key( $body, array_flip( array( 'id', '_mark', '_problems', ...Settings::OWN_COLUMNS ) ) );
		$card  = Cells::read( $given, $old, $catalog ) + $old;
		if ( '' === trim( Fold::text( $card['name'] ?? '' ) ) ) {
			throw new Refusal( 'invalid_card', __( 'Give the card a name.', 'kingdom-builder' ) );
		}
		foreach ( array_intersect_key( $body, array_flip( array( '_image', '_back' ) ) ) as $key => $image ) {
			if ( null === $image ) {
				unset( $card[ $key ] );
			} elseif ( ( $old[ $key ] ?? null ) !== $image ) {
				/* translators: %s: “_image” or “_back”. */
				throw new Refusal( 'invalid_card', sprintf( __( '“%s” can only be removed here, by sending null. Leave it out, and upload the image on the Images tab.', 'kingdom-builder' ), $key ) );
			}
		}
		return $card;
	}

	/**
	 * A name that has changed becomes an alias, so that old lists still find the card.
	 *
	 * @param array<string, mixed> $old The card beforehand.
	 * @return string[]
	 */
	private static function aliases( string $name, array $old ): array {
		$names = array();
		foreach ( array_merge( $old['_aliases'] ?? array(), array( $old['name'] ) ) as $former ) {
			$names[ Fold::text( $former ) ] = $former;
		}
		unset( $names[ Fold::text( $name ) ] );
		return array_values( $names );
	}

	/**
	 * The keys of the fields in which two cards differ.
	 *
	 * @param array<string, mixed> $one   A card.
	 * @param array<string, mixed> $other Another.
	 * @return string[]
	 */
	private static function differences( array $one, array $other, Catalog $catalog ): array {
		return array_values( array_filter( array_keys( $catalog->fields ), static fn( string $key ): bool => $one[ $key ] !== $other[ $key ] ) );
	}

	/**
	 * Uploads recognize cards by the sheet's id column, so a value in it must stay one card's.
	 *
	 * @param array<string, mixed> $card  With a new value there.
	 * @param array<string, mixed> $other A live card.
	 * @throws Refusal If that has the same.
	 */
	private static function check_own_id( array $card, array $other, Catalog $catalog ): void {
		$key = $catalog->setting( 'idField' );
		if ( $key && null !== $card[ $key ] && $card[ $key ] === $other[ $key ] ) {
			throw self::id_taken( $other['name'], implode( ',', (array) $card[ $key ] ) );
		}
	}

	/**
	 * An id that was sent for a new card must be free.
	 *
	 * @param array<string, mixed> $other A live card.
	 * @throws Refusal If that has it.
	 */
	private static function check_id( ?string $id, array $other ): void {
		if ( $id === $other['id'] ) {
			throw self::id_taken( $other['name'], (string) $id );
		}
	}

	/** The refusal for an id that another card has. */
	private static function id_taken( string $name, string $id ): Refusal {
		/* translators: 1: a card's name, 2: its id. */
		return new Refusal( 'id_taken', sprintf( __( '“%1$s” has the id “%2$s”. Give this card another.', 'kingdom-builder' ), Unicode::excerpt( $name ), Unicode::excerpt( $id ) ), 409 );
	}
}
