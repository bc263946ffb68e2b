<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Delivery\Text;

/** Plain text in which `[[Card Name]]` is a card. */
final class WriteUp {
	/** A name may hold a pair of brackets of its own, as in "Snatch [Red]". */
	private const CARD = '/\[\[((?:[^\[\]\n]++|\[[^\[\]\n]*+\]){1,9})\]\]/u';

	/** On one line, without the brackets. */
	public static function plain( string $text ): string {
		return PlayerText::line( (string) preg_replace( self::CARD, '$1', $text ) );
	}

	/** As paragraphs, with each card drawn as a card link in an article is. */
	public static function html( string $text, string $slug ): string {
		$html = '';
		foreach ( (array) preg_split( '/\n\s*\n/u', $text, -1, PREG_SPLIT_NO_EMPTY ) as $paragraph ) {
			$lines = array_map( static fn( string $line ): string => self::line( $line, $slug ), explode( "\n", (string) $paragraph ) );
			$html .= '<p dir="auto">' . implode( '<br>', $lines ) . '</p>';
		}
		return $html;
	}

	/** The only shortcode that runs is the one written here, and all that the player typed is shielded. */
	private static function line( string $line, string $slug ): string {
		$html = '';
		foreach ( (array) preg_split( self::CARD, $line, -1, PREG_SPLIT_DELIM_CAPTURE ) as $place => $part ) {
			$words = Text::shield( (string) $part );
			$html .= $place % 2 ? do_shortcode( "[kingdom_builder_card database=\"$slug\" name=\"$words\"]" ) : $words;
		}
		return $html;
	}
}
