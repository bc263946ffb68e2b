<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Storage\Defaults;

/** Finds the published pages that show a database's builder or spellbook. The content decides, since owners edit it. */
final class BuilderPages {
	public const BLOCK     = 'kingdom-builder/builder';
	public const SHORTCODE = 'kingdom_builder';

	private const CACHE = 'kingdom_builder_pages';

	/**
	 * Their ids, oldest first.
	 *
	 * @return int[]
	 */
	public static function showing( string $slug ): array {
		return self::among( self::search( null ), $slug );
	}

	/**
	 * The ids of those with its spellbook, oldest first.
	 *
	 * @return int[]
	 */
	public static function with_spellbook( string $slug ): array {
		return self::among( self::search( null, 'spellbook' ), $slug, Defaults::slug( Defaults::SPELLBOOK ) );
	}

	/**
	 * Builders' pages without a password. Articles ask on every view, so the search is kept until a page changes.
	 *
	 * @return int[]
	 */
	public static function open_to_all( string $slug ): array {
		$pages = get_transient( self::CACHE );
		if ( ! is_array( $pages ) ) {
			$pages = self::search( false );
			set_transient( self::CACHE, $pages, DAY_IN_SECONDS );
		}
		return self::among( $pages, $slug );
	}

	/** Drops the kept search. */
	public static function forget(): void {
		delete_transient( self::CACHE );
	}

	/**
	 * The slugs that each page names, by its id.
	 *
	 * @param bool|null $has_password Null for either.
	 * @param string    $kind         As in PostContent::mentions().
	 * @return array<int, array<mixed>>
	 */
	private static function search( ?bool $has_password, string $kind = 'builder' ): array {
		$pages = get_posts(
			array(
				'post_type'    => 'page',
				's'            => 'kingdom builder',
				'has_password' => $has_password,
				'orderby'      => 'ID',
				'order'        => 'ASC',
				'numberposts'  => 100,
			)
		);
		$shown = array();
		foreach ( $pages as $page ) {
			$shown[ $page->ID ] = array_column( wp_list_filter( PostContent::mentions( $page->post_content ), array( $kind ) ), 1 );
		}
		return array_filter( $shown );
	}

	/**
	 * The ids of the pages that name a database, or leave it to be the default.
	 *
	 * @param array<int, array<mixed>> $pages   From search().
	 * @param string                   $unnamed What a block that names none shows, if not the default database.
	 * @return int[]
	 */
	private static function among( array $pages, string $slug, string $unnamed = '' ): array {
		$names = $pages && ( Lookups::pointer( $unnamed )['slug'] ?? null ) === $slug ? array( $slug, '' ) : array( $slug );
		$shows = static fn( array $shown ): bool => (bool) array_intersect( $names, array_filter( $shown, 'is_string' ) );
		return array_keys( array_filter( $pages, $shows ) );
	}
}
