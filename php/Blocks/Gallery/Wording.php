<?php

namespace KingdomBuilder\Blocks\Gallery;

/** Whole sentences for each of the game's words for a list, since other languages inflect around it. */
final class Wording {
	/**
	 * The sentences, with a number filled in.
	 *
	 * @return array<string, string>
	 */
	public static function of( string $list_word, int $count ): array {
		$number = html_entity_decode( number_format_i18n( $count ), ENT_QUOTES, 'UTF-8' );
		return array_map( static fn( string $sentence ): string => sprintf( $sentence, $number ), self::sentences( $list_word, $count ) );
	}

	/**
	 * In the forms that suit the number.
	 *
	 * @return array<string, string>
	 */
	private static function sentences( string $list_word, int $count ): array {
		switch ( $list_word ) {
			case 'deck':
				return array(
					/* translators: %s: a number. */
					'count'     => _n( '%s deck', '%s decks', $count, 'kingdom-builder' ),
					/* translators: %s: a number. */
					'using'     => _n( '%s published deck uses this card', '%s published decks use this card', $count, 'kingdom-builder' ),
					'unused'    => __( 'No published deck uses this card yet.', 'kingdom-builder' ),
					'none'      => __( 'No decks have been published yet.', 'kingdom-builder' ),
					'unmatched' => __( 'No decks match these filters.', 'kingdom-builder' ),
				);
			case 'squad':
				return array(
					/* translators: %s: a number. */
					'count'     => _n( '%s squad', '%s squads', $count, 'kingdom-builder' ),
					/* translators: %s: a number. */
					'using'     => _n( '%s published squad uses this card', '%s published squads use this card', $count, 'kingdom-builder' ),
					'unused'    => __( 'No published squad uses this card yet.', 'kingdom-builder' ),
					'none'      => __( 'No squads have been published yet.', 'kingdom-builder' ),
					'unmatched' => __( 'No squads match these filters.', 'kingdom-builder' ),
				);
			default:
				return array(
					/* translators: %s: a number. */
					'count'     => _n( '%s army', '%s armies', $count, 'kingdom-builder' ),
					/* translators: %s: a number. */
					'using'     => _n( '%s published army uses this card', '%s published armies use this card', $count, 'kingdom-builder' ),
					'unused'    => __( 'No published army uses this card yet.', 'kingdom-builder' ),
					'none'      => __( 'No armies have been published yet.', 'kingdom-builder' ),
					'unmatched' => __( 'No armies match these filters.', 'kingdom-builder' ),
				);
		}
	}
}
