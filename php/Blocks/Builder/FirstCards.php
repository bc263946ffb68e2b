<?php

namespace KingdomBuilder\Blocks\Builder;

use Generator;
use KingdomBuilder\Cards\Catalog;
use KingdomBuilder\Delivery\InlineCards;
use KingdomBuilder\Storage\Revision;

/** The first listed cards, read back from what a revision holds for the markup. So every revision has them. */
final class FirstCards {
	/** The rows that fill the tallest builder. */
	private const MOST = 21;

	/** As much JSON as that many rows usually take. */
	private const ENOUGH_BYTES = 16000;

	/** The revision's settings and fields, with no chunks. */
	public Catalog $catalog;

	/**
	 * Each card's values by key.
	 *
	 * @var array<array<string, mixed>>
	 */
	public array $cards = array();

	/**
	 * Null if there is no card to show, or this PHP cannot unzip them.
	 *
	 * @param array<string, string> $inline From Databases::inline().
	 */
	public static function of( array $inline ): ?self {
		$json = (string) base64_decode( $inline['inline_cards'] );
		if ( 'base64' !== $inline['inline_encoding'] ) {
			$json = function_exists( 'gzdecode' ) ? (string) @gzdecode( $json ) : ''; // phpcs:ignore WordPress.PHP.NoSilencedErrors -- The script fetches cards that are damaged here.
		}
		$lines    = explode( "\n", $json );
		$manifest = json_decode( $lines[0] . ']}' )->manifest ?? null;
		if ( ! $manifest ) {
			return null;
		}
		$first          = new self();
		$first->catalog = new Catalog( new Revision( '', $manifest, array() ) );
		$first->choose( self::rows( array_slice( $lines, 1, -1 ) ), $first->catalog->revision, $inline['inline_names'] );
		return $first->cards ? $first : null;
	}

	/**
	 * Takes the cards that the plain list names, since that skips the unlisted ones.
	 *
	 * @param iterable<mixed[]> $rows In order.
	 */
	private function choose( iterable $rows, Revision $revision, string $names ): void {
		$last = null;
		foreach ( $rows as $row ) {
			$repeated = $row[1] === $last;
			$last     = $row[1];
			$at       = count( $this->cards ) - 1;
			if ( $repeated && $this->catalog->setting( 'unlisted' ) ) {
				// A name does not say which of its namesakes is listed, so they show nothing else.
				$row = array_slice( $row, 0, 2 );
				if ( ( $this->cards[ $at ]['name'] ?? null ) === $last ) {
					$this->cards[ $at ] = $revision->card( $row );
				}
			}
			if ( '' === $names || count( $this->cards ) >= self::MOST ) {
				return;
			}
			$item = InlineCards::item( $last );
			if ( 0 === strncmp( $names, $item, strlen( $item ) ) ) {
				$names = (string) substr( $names, strlen( $item ) );
				if ( ! $repeated || ! $this->catalog->setting( 'groupPrintings' ) ) {
					$this->cards[] = $revision->card( $row );
				}
			}
		}
	}

	/**
	 * Decodes the start of a chunk, and the rest only if that is asked for.
	 *
	 * @param string[] $chunks A payload's lines.
	 * @return Generator<mixed[]>
	 */
	private static function rows( array $chunks ): Generator {
		foreach ( $chunks as $chunk ) {
			// A cut that falls anywhere but between two rows is no JSON, and gives none.
			$cut   = (int) strrpos( substr( $chunk, 0, self::ENOUGH_BYTES ), '],["' );
			$start = (array) json_decode( substr( $chunk, 0, $cut ) . ']]' );
			yield from $start;
			yield from array_slice( (array) json_decode( rtrim( $chunk, ',' ) ), count( $start ) );
		}
	}
}
