<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Unicode;

/** What a player types, and the inert HTML as which it is stored, since themes and plugins print a post's fields as they are. */
final class PlayerText {
	/** Control characters and noncharacters, which break a feed, and marks that would reverse the words around the text. */
	private const UNWANTED = '/[^\P{Cc}\n]|[\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFE}\x{FFFF}]/u';

	/** Text that may have several lines. */
	public static function paragraphs( string $typed ): string {
		$lines = (string) preg_replace( array( '/\R/u', '/\t/' ), array( "\n", ' ' ), $typed );
		return Unicode::trim( (string) preg_replace( self::UNWANTED, '', $lines ) );
	}

	/** Text on one line. It is empty if nothing of it would show. */
	public static function line( string $typed ): string {
		$line = (string) preg_replace( '/[\n\p{Z}]+/u', ' ', self::paragraphs( $typed ) );
		return preg_match( '/[^ \p{Cf}]/u', $line ) ? $line : '';
	}

	/** With no tag, block, shortcode or address to embed. Its words stay as they are, for the site's search. */
	public static function to_html( string $text ): string {
		$signs = array(
			'['   => '&#091;',
			']'   => '&#093;',
			'\\'  => '&#092;',
			'://' => '&#058;//',
		);
		return wp_encode_emoji( strtr( htmlspecialchars( $text, ENT_COMPAT, 'UTF-8' ), $signs ) );
	}

	/** The reverse of to_html(). */
	public static function from_html( string $html ): string {
		return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}
}
