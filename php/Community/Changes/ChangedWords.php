<?php

namespace KingdomBuilder\Community\Changes;

use Text_Diff;
use Text_Diff_Op_copy;

/** Shows which words of a text have changed, with the comparison that WordPress uses for posts. */
final class ChangedWords {
	/** In both texts together. The comparison's time grows with the square. */
	private const MOST_WORDS = 400;

	/**
	 * Both texts as HTML, with the words that differ in bold, unless all of them do.
	 *
	 * @param callable(string): string $draw Turns text into HTML.
	 * @return string[]
	 */
	public static function mark( string $before, string $after, callable $draw ): array {
		$words = array_map( static fn( string $text ): array => array_map( 'strval', (array) preg_split( '/(?<=\s)(?=\S)/u', $text ) ), array( $before, $after ) );
		$edits = array();
		if ( count( $words[0] ) + count( $words[1] ) <= self::MOST_WORDS ) {
			require_once ABSPATH . 'wp-includes/wp-diff.php';
			$edits = ( new Text_Diff( 'native', array( array_map( 'rtrim', $words[0] ), array_map( 'rtrim', $words[1] ) ) ) )->getDiff();
		}
		$kept = array_filter( $edits, static fn( $edit ): bool => $edit instanceof Text_Diff_Op_copy );
		if ( ! $kept ) {
			return array( $draw( $before ), $draw( $after ) );
		}
		$html = array( '', '' );
		foreach ( $edits as $place => $edit ) {
			foreach ( array( $edit->norig(), $edit->nfinal() ) as $side => $length ) {
				$run  = implode( '', array_splice( $words[ $side ], 0, $length ) );
				$bare = rtrim( $run );

				$html[ $side ] .= isset( $kept[ $place ] ) || '' === $bare ? $draw( $run ) : '<b>' . $draw( $bare ) . '</b>' . $draw( substr( $run, strlen( $bare ) ) );
			}
		}
		return $html;
	}
}
