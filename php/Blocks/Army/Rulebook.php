<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Json;
use stdClass;

/** What today's settings say of a list in one format. It reads no condition and no formula. */
final class Rulebook {
	/** Null if the block names none, or one that has gone. */
	public ?stdClass $format;

	/**
	 * The format's sections, by key.
	 *
	 * @var array<string, stdClass>
	 */
	public array $sections;

	/** What the list is judged against: its format's budget, or the database's in a game without formats. */
	public ?float $budget;

	/** Whether a player sent the list, who may have forged it. */
	public bool $is_published;

	/** The list's cards, with their settings. */
	private CardSelection $cards;

	/** Whether the owner has left formats and rules on. */
	private bool $is_on;

	/** Finds the format. */
	public function __construct( CardSelection $cards, string $format_key, bool $is_published ) {
		$this->is_published = $is_published;

		$settings       = $cards->manifest->settings;
		$this->cards    = $cards;
		$this->is_on    = $settings->features->rules ?? true;
		$formats        = $this->is_on ? $settings->formats ?? array() : array();
		$this->format   = array_column( $formats, null, 'key' )[ $format_key ] ?? null;
		$this->sections = array_column( $this->in_format( $settings->sections ?? array() ), null, 'key' );
		$this->budget   = $formats || ! $settings->budget ? $this->format->budget ?? null : $settings->budget;
	}

	/** Whether there is anything to judge the list by. */
	public function can_judge(): bool {
		return $this->is_on && (
			null !== $this->budget
			|| array_filter( $this->sections, static fn( stdClass $section ): bool => isset( $section->least ) || isset( $section->most ) || isset( $section->byChoice, $section->cards ) )
			|| array_filter( $this->in_format( Json::decode( $this->cards->rules ) ), static fn( stdClass $rule ): bool => empty( $rule->advice ) )
		);
	}

	/** Whether the total would rest on a player's word for which cards a condition leaves out of it. */
	public function doubts_total(): bool {
		return $this->is_published && array_filter( $this->sections, static fn( stdClass $section ): bool => ! empty( $section->uncounted ) && empty( $section->byChoice ) );
	}

	/**
	 * The section that the author chose, or else the one that the editor worked out, while it still is of that kind.
	 *
	 * @param array{section: string, placed: string} $entry As saved.
	 */
	public function section_of( array $entry ): ?stdClass {
		$chosen = $this->sections[ $entry['section'] ] ?? null;
		$placed = $this->sections[ $entry['placed'] ] ?? null;
		if ( ! empty( $chosen->byChoice ) ) {
			return $chosen;
		}
		return empty( $placed->byChoice ) ? $placed : null;
	}

	/**
	 * Those that hold in this format.
	 *
	 * @param stdClass[] $parts Sections or rules.
	 * @return stdClass[]
	 */
	private function in_format( array $parts ): array {
		return array_filter( $parts, fn( stdClass $part ): bool => ! isset( $part->formats ) || in_array( $this->format->key ?? null, $part->formats, true ) );
	}
}
