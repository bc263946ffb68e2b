<?php

namespace KingdomBuilder\Community\CardPages;

use stdClass;

/** Finds the owner's tokens in a text, as core/cards/symbols.ts does. */
final class Symbols {
	/**
	 * By token.
	 *
	 * @var array<stdClass>
	 */
	private array $symbols;

	/** Matches any token. Of two that start alike, the longer wins. */
	private string $pattern;

	/**
	 * Holds what it is given.
	 *
	 * @param stdClass[] $symbols From the settings.
	 */
	public function __construct( array $symbols ) {
		$this->symbols = array_column( array_reverse( $symbols ), null, 'token' );
		$tokens        = array_map( static fn( stdClass $symbol ): string => preg_quote( $symbol->token, '/' ), $symbols );
		rsort( $tokens, SORT_STRING );
		$this->pattern = '/(' . ( $tokens ? implode( '|', $tokens ) : '(?!)' ) . ')/u';
	}

	/** For where only plain text can go: `2[credit]` reads “2 credit”. */
	public function in_words( string $text ): string {
		return $this->replace( $text, 'strval', static fn( string $said ): string => $said );
	}

	/**
	 * A text made anew.
	 *
	 * @param callable(string): string           $words Draws what is between the tokens.
	 * @param callable(string, stdClass): string $show  Is given the word, with any space that must part it from its neighbours.
	 */
	public function replace( string $text, callable $words, callable $show ): string {
		$parts = array_map( 'strval', (array) preg_split( $this->pattern, $text, -1, PREG_SPLIT_DELIM_CAPTURE ) );
		$made  = '';
		foreach ( $parts as $at => $part ) {
			if ( 0 === $at % 2 ) {
				$made .= $words( $part );
				continue;
			}
			$before = preg_match( '/[\p{L}0-9]$/uD', $parts[ $at - 1 ] ) || ( $at > 1 && '' === $parts[ $at - 1 ] );
			$after  = preg_match( '/^[\p{L}0-9]/u', $parts[ $at + 1 ] );
			$made  .= $show( ( $before ? ' ' : '' ) . $this->symbols[ $part ]->word . ( $after ? ' ' : '' ), $this->symbols[ $part ] );
		}
		return $made;
	}
}
