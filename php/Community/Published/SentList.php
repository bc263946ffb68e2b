<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Cards\Namesakes;
use KingdomBuilder\Cards\Unicode;
use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use stdClass;

/**
 * Makes a snapshot of the list that a player sent. Names and values come from the site's cards, never from the player.
 *
 * @phpstan-import-type Held from Snapshot
 */
final class SentList {
	/**
	 * The list with today's cards.
	 *
	 * @param stdClass $body As published-army.schema.json says.
	 * @throws Refusal If it is past a limit, or names what the game does not have.
	 */
	public static function to_snapshot( stdClass $body ): Snapshot {
		$most = Limits::get( 'publishedLines' );
		if ( ! $body->entries ) {
			throw new Refusal( 'invalid_list', __( 'The list is empty. Add some cards, then publish it.', 'kingdom-builder' ) );
		}
		if ( count( $body->entries ) > $most ) {
			/* translators: 1: a number of lines, 2: the limit. */
			throw new Refusal( 'list_too_large', sprintf( __( 'The list has %1$s lines, and a published one may have %2$s. Remove some cards.', 'kingdom-builder' ), count( $body->entries ), $most ), 413 );
		}
		$cards    = CardSelection::find( $body->database, array_column( $body->entries, 'id' ), static fn(): array => array() );
		$revision = Databases::current( $body->database );
		if ( ! $cards || ! $revision ) {
			throw new Refusal( 'not_found', __( 'These cards are no longer on this site, so the list cannot be published.', 'kingdom-builder' ), 404 );
		}
		$format   = self::format( (string) ( $body->format ?? '' ), $cards->manifest->settings );
		$in_force = array_filter( $cards->manifest->settings->sections ?? array(), static fn( stdClass $section ): bool => in_array( $format, $section->formats ?? array( $format ), true ) );
		$sections = array_column( array_map( 'get_object_vars', $in_force ), null, 'key' );
		$marks    = Marks::of( $revision );
		$entries  = self::entries( $body->entries, $cards, $sections );
		foreach ( $entries as $place => $entry ) {
			if ( '' !== $revision->marks && ! empty( $sections[ $entry['placed'] ]['leads'] ) && ! $marks->leads( $entry['id'] ) ) {
				$entries[ $place ]['placed'] = '';
			}
		}
		$leaders  = array_values( array_filter( array_intersect( self::in_leading_place( $entries, $sections, $cards->manifest->settings ), $body->leaders ?? array() ), array( $marks, 'leads' ) ) );
		$snapshot = new Snapshot( $body->database, $format, $cards->manifest->revision, $leaders, $entries );
		if ( strlen( $snapshot->stored() ) > Limits::get( 'requestBytes' ) ) {
			throw new Refusal( 'list_too_large', __( 'The list’s cards have more text than one post can keep. Remove some cards.', 'kingdom-builder' ), 413 );
		}
		return $snapshot;
	}

	/**
	 * The format's key, which is empty where the owner has switched formats off.
	 *
	 * @throws Refusal If the game has no such format.
	 */
	private static function format( string $key, stdClass $settings ): string {
		if ( '' === $key || ! ( $settings->features->rules ?? true ) ) {
			return '';
		}
		if ( ! in_array( $key, array_column( $settings->formats ?? array(), 'key' ), true ) ) {
			throw new Refusal( 'invalid_list', __( 'The list’s format is no longer in the game. Reload the page, choose a format and publish again.', 'kingdom-builder' ) );
		}
		return $key;
	}

	/**
	 * One line for each card and section. A section that the format lacks is none, as in the builder.
	 *
	 * @param stdClass[]                          $sent     The request's entries.
	 * @param array<string, array<string, mixed>> $sections The format's, by key.
	 * @return Held[]
	 * @throws Refusal If a card is unknown, or has too many copies.
	 */
	private static function entries( array $sent, CardSelection $cards, array $sections ): array {
		$chosen  = array_filter( $sections, static fn( array $section ): bool => ! empty( $section['byChoice'] ) );
		$others  = array_diff_key( $sections, $chosen );
		$fields  = array_diff( array_column( $cards->manifest->settings->fields, 'key' ), array( 'id', 'name' ) );
		$entries = array();
		foreach ( $sent as $entry ) {
			$card = $cards->get( $entry->id );
			if ( ! $card ) {
				/* translators: %s: a card's id. */
				throw new Refusal( 'invalid_list', sprintf( __( 'The card “%s” is not in the game. Reload the page, remove it from the list and publish again.', 'kingdom-builder' ), Unicode::excerpt( $entry->id ) ) );
			}
			$section  = isset( $chosen[ $entry->section ?? '' ] ) ? $entry->section : '';
			$key      = "$section $entry->id";
			$quantity = $entry->quantity + ( $entries[ $key ]['quantity'] ?? 0 );
			if ( $quantity > Limits::get( 'quantity' ) ) {
				/* translators: 1: a card's name, 2: the limit. */
				throw new Refusal( 'invalid_list', sprintf( __( 'The list has more than %2$s copies of %1$s. Remove some.', 'kingdom-builder' ), $card['name'], Limits::get( 'quantity' ) ) );
			}
			$entries[ $key ] = array(
				'id'       => $entry->id,
				'name'     => $card['name'],
				'quantity' => (int) $quantity,
				'section'  => $section,
				'placed'   => isset( $others[ $entry->placed ?? '' ] ) ? $entry->placed : '',
				'values'   => array_intersect_key( $card, array_flip( $fields ) ),
			);
			if ( isset( $entry->mark ) && Namesakes::mark_holds( $entry->mark, $card, $cards->manifest->settings ) ) {
				$entries[ $key ]['mark'] = $entry->mark;
			}
		}
		return array_values( $entries );
	}

	/**
	 * The ids of the cards that stand where a leader may. Marks say only that a card can lead, in some format.
	 *
	 * @param Held[]                              $entries  The lines.
	 * @param array<string, array<string, mixed>> $sections The format's, by key.
	 * @return string[]
	 */
	private static function in_leading_place( array $entries, array $sections, stdClass $settings ): array {
		$by_section = array_filter( array_column( $sections, 'leads' ) );
		$ids        = array();
		foreach ( $entries as $entry ) {
			$section = $sections[ '' === $entry['section'] ? $entry['placed'] : $entry['section'] ] ?? array();
			if ( empty( $section['unseen'] ) && ! empty( $by_section ? $section['leads'] ?? false : $settings->leader ?? false ) ) {
				$ids[] = $entry['id'];
			}
		}
		return array_unique( $ids );
	}
}
