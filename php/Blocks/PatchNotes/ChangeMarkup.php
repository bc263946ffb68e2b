<?php

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Community\Changes\ChangedWords;
use KingdomBuilder\Delivery\Text;

/** Draws one value, before and after. */
final class ChangeMarkup {
	/** A longer pair stands on two lines, with the words that differ marked. */
	private const SHORT = 32;

	/** With a null `$before`, only the new value. */
	public static function of( ?string $before, string $after ): string {
		if ( null === $before ) {
			return '<bdi>' . self::value( $after ) . '</bdi>';
		}
		$is_long = mb_strlen( $before . $after, 'UTF-8' ) > self::SHORT;
		$sides   = $is_long && '' !== $before && '' !== $after ? ChangedWords::mark( $before, $after, array( Text::class, 'shield' ) ) : array( self::value( $before ), self::value( $after ) );
		return sprintf(
			'<span class="kb-patch-pair%s"><del dir="auto"><span class="kb-patch-said">%s </span>%s</del> <ins dir="auto"><span class="kb-patch-said">%s </span>%s</ins></span>',
			$is_long ? ' kb-patch-long' : '',
			/* translators: Read aloud before a card's old value. */
			Text::shield( __( 'was', 'kingdom-builder' ) ),
			$sides[0],
			/* translators: Read aloud before a card's new value. */
			Text::shield( __( 'now', 'kingdom-builder' ) ),
			$sides[1]
		);
	}

	/** A text, or what stands for none. */
	private static function value( string $text ): string {
		return '' === $text ? '<i>' . Text::shield( __( '(empty)', 'kingdom-builder' ) ) . '</i>' : Text::shield( $text );
	}
}
