<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Community\Switches;

/** Where a card's page is. Only the slug and the id count, so a rename breaks no address. */
final class Address {
	/** Holds `DATABASE/ID`. */
	public const QUERY = 'kingdom_builder_card';

	private const BASE = 'card';

	/** The page's address, whether or not the database has card pages. A name that says more than the id is added for readers. */
	public static function of( string $slug, string $id, string $name = '' ): string {
		global $wp_rewrite;

		$card = rawurlencode( $slug ) . '/' . rawurlencode( $id );
		if ( ! $wp_rewrite->using_permalinks() ) {
			return add_query_arg( self::QUERY, $card, home_url( '/' ) );
		}
		// Not sanitize_title(), whose filters are too slow for a sitemap.
		$words = trim( (string) preg_replace( '/[^a-z0-9]+/', '-', strtolower( remove_accents( str_replace( array( "'", '’' ), '', mb_substr( $name, 0, 80, 'UTF-8' ) ), 'en_US' ) ) ), '-' );
		$tail  = '' === $words || 0 === stripos( strtr( $id, '_', '-' ), $words ) ? '' : "/$words";
		return home_url( user_trailingslashit( $wp_rewrite->root . self::BASE . "/$card$tail" ) );
	}

	/**
	 * Adds the rule as WordPress reads or makes its rules, so that a switch needs no flush. It names
	 * the databases, and so hides none of the site's other pages.
	 *
	 * @param mixed $rules WordPress makes them again if they are empty.
	 * @return mixed
	 */
	public static function add_rule( $rules ) {
		global $wp_rewrite;

		$slugs = implode( '|', Switches::databases( Switches::CARD_PAGES ) );
		if ( '' === $slugs || ! $rules || ! is_array( $rules ) ) {
			return $rules;
		}
		return array( preg_quote( $wp_rewrite->root ?? '', '#' ) . self::BASE . "/((?:$slugs)/[^/]+)(?:/[^/]+)?/?$" => 'index.php?' . self::QUERY . '=$matches[1]' ) + $rules;
	}

	/** Has WordPress make its rules again once the plugin is inactive, in case it has stored this one. */
	public static function remove_rule(): void {
		delete_option( 'rewrite_rules' );
	}
}
