<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Cards\Namesakes;
use KingdomBuilder\Community\CardPages\Address;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\CardSelection;
use stdClass;

/**
 * Names, counts and groups a list as core/builder/army/roster.ts does: a card that has left the database
 * keeps the name and cost that it was saved with.
 *
 * @phpstan-type Entry array{id: string, name: string, quantity: int, cost: mixed, mark: string, section: string, placed: string}
 * @phpstan-type Line array{id: string, label: string, quantity: int, cost: mixed, card: array<string, mixed>|null, chosen: string, section: string, counted: bool}
 */
final class Roster {
	/**
	 * In the order written.
	 *
	 * @var Line[]
	 */
	public array $lines = array();

	/** The database's settings. */
	private stdClass $settings;

	/** The database's slug. */
	private string $slug;

	/**
	 * Looks each entry up.
	 *
	 * @param Entry[] $entries As the editor saved them.
	 */
	public function __construct( array $entries, CardSelection $cards, Rulebook $rulebook ) {
		$this->settings = $cards->manifest->settings;
		$this->slug     = $cards->manifest->database;
		foreach ( $entries as $entry ) {
			$card          = $cards->get( $entry['id'] );
			$marked        = '' !== $entry['mark'] && ( $card ? $card['name'] === $entry['name'] && Namesakes::mark_holds( $entry['mark'], $card, $this->settings ) : ! $rulebook->is_published );
			$section       = $rulebook->section_of( $entry );
			$this->lines[] = array(
				'id'       => $entry['id'],
				'label'    => ( $card['name'] ?? $entry['name'] ) . ( $marked ? " ({$entry['mark']})" : '' ),
				'quantity' => $entry['quantity'],
				'cost'     => $card ? $card[ $this->settings->costField ?? '' ] ?? null : $entry['cost'],
				'card'     => $card,
				'chosen'   => $entry['section'],
				'section'  => $section->key ?? '',
				'counted'  => empty( $section->uncounted ),
			);
		}
	}

	/**
	 * The address of the page of a line's card, if it has one.
	 *
	 * @param array<string, mixed> $line A `Line`.
	 */
	public function page_of( array $line ): ?string {
		return $line['card'] && Switches::is_on( $this->slug, Switches::CARD_PAGES ) ? Address::of( $this->slug, $line['id'], $line['card']['name'] ) : null;
	}

	/** The cost field's label, or null where cards are counted. */
	public function unit(): ?string {
		return $this->field( $this->settings->costField ?? '' )->label ?? null;
	}

	/** How many cards, counting copies, without the sections that are left out. */
	public function size(): int {
		return (int) array_sum( array_column( $this->counted(), 'quantity' ) );
	}

	/** Null and words cost nothing. With no cost field every card costs one. */
	public function total(): float {
		if ( null === $this->unit() ) {
			return $this->size();
		}
		$total = 0;
		foreach ( $this->counted() as $line ) {
			$total += is_int( $line['cost'] ) || is_float( $line['cost'] ) ? $line['quantity'] * $line['cost'] : 0;
		}
		return round( $total, 6 );
	}

	/**
	 * A section's lines under a choice or list field's values, in the order of its options. An empty heading is none.
	 *
	 * @param string      $section Its key, or empty for the lines outside every section.
	 * @param string|null $key     Null for the first choice field. One that names none gives one group.
	 * @return array<array{heading: string, lines: Line[]}>
	 */
	public function groups( string $section, ?string $key ): array {
		$choices = array_column( wp_list_filter( $this->settings->fields, array( 'type' => 'choice' ) ), null, 'key' );
		$lists   = array_column( wp_list_filter( $this->settings->fields, array( 'type' => 'list' ) ), null, 'key' );
		$field   = ( $choices + $lists )[ $key ?? array_key_first( $choices ) ?? '' ] ?? null;
		$named   = array_fill_keys( $field->options ?? array(), array() );
		$rest    = array();
		$gone    = array();
		foreach ( wp_list_filter( $this->lines, array( 'section' => $section ) ) as $line ) {
			if ( ! $line['card'] ) {
				$gone[] = $line;
			} elseif ( $field && isset( $line['card'][ $field->key ] ) ) {
				$named[ implode( ', ', (array) $line['card'][ $field->key ] ) ][] = $line;
			} else {
				$rest[] = $line;
			}
		}

		$named    = array_filter( $named );
		$headings = array( ...array_map( 'strval', array_keys( $named ) ), $named ? __( 'Other cards', 'kingdom-builder' ) : '', __( 'No longer in the game', 'kingdom-builder' ) );
		$groups   = array();
		foreach ( array( ...array_values( $named ), $rest, $gone ) as $place => $lines ) {
			if ( $lines ) {
				$groups[] = array(
					'heading' => $headings[ $place ],
					'lines'   => $lines,
				);
			}
		}
		return $groups;
	}

	/**
	 * The lines that are in the total.
	 *
	 * @return Line[]
	 */
	private function counted(): array {
		return array_filter( $this->lines, static fn( array $line ): bool => $line['counted'] );
	}

	/** The field with a key. */
	private function field( string $key ): ?stdClass {
		return array_column( $this->settings->fields, null, 'key' )[ $key ] ?? null;
	}
}
