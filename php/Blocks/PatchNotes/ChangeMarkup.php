<?php

namespace KingdomBuilder\Blocks\PatchNotes;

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
		$sides   = $is_long && '' !== $before && '' !== $after ? self::marked( $before, $after ) : array( self::value( $before ), self::value( $after ) );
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

	/**
	 * Both texts, each with all from its first differing word to its last in bold.
	 *
	 * @return string[]
	 */
	private static function marked( string $before, string $after ): array {
		$old   = (array) preg_split( '/(?<=\s)(?=\S)|(?<=\S)(?=\s)/u', $before );
		$new   = (array) preg_split( '/(?<=\s)(?=\S)|(?<=\S)(?=\s)/u', $after );
		$start = self::words_shared( $old, $new );
		$end   = self::words_shared( array_reverse( array_slice( $old, $start ) ), array_reverse( array_slice( $new, $start ) ) );

		$mark = static function ( array $words ) use ( $start, $end ): string {
			$part   = static fn( int $offset, ?int $length ): string => Text::shield( implode( '', array_slice( $words, $offset, $length ) ) );
			$length = count( $words ) - $start - $end;
			return $length && $start + $end ? $part( 0, $start ) . '<b>' . $part( $start, $length ) . '</b>' . $part( $start + $length, null ) : $part( 0, null );
		};
		return array( $mark( $old ), $mark( $new ) );
	}

	/**
	 * For how long two lists run alike.
	 *
	 * @param mixed[] $one   A list.
	 * @param mixed[] $other Another.
	 */
	private static function words_shared( array $one, array $other ): int {
		return (int) ( array_key_first( array_diff_assoc( $one, $other ) ) ?? count( $one ) );
	}
}
