<?php

namespace KingdomBuilder\Cards;

use stdClass;

/** Cards that share a name. */
final class Namesakes {
	/**
	 * Whether what told a card from its namesakes, such as "Red, Pitch 1", is true of it.
	 *
	 * @param array<string, mixed> $card As it is now.
	 */
	public static function mark_holds( string $mark, array $card, stdClass $settings ): bool {
		$facts = array( $card['id'] );
		foreach ( $settings->fields as $field ) {
			$value = implode( ', ', (array) ( $card[ $field->key ] ?? $settings->nullLabel ) );
			array_push( $facts, ...explode( ', ', "$value, $field->label $value" ) );
		}
		return ! array_diff( explode( ', ', $mark ), $facts );
	}
}
