<?php

namespace KingdomBuilder\Delivery;

/** Finds the published pages that show a database's builder. The content decides, since owners edit it. */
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
	 * Those without a password. Articles ask on every view, so the search is kept until a page changes.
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
	 * @return array<int, array<mixed>>
	 */
	private static function search( ?bool $has_password ): array {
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
			$shown[ $page->ID ] = array_merge( self::in_blocks( $page->post_content ), self::in_shortcodes( $page->post_content ) );
		}
		return array_filter( $shown );
	}

	/**
	 * The ids of the pages that name a database, or leave it to be the default.
	 *
	 * @param array<int, array<mixed>> $pages From search().
	 * @return int[]
	 */
	private static function among( array $pages, string $slug ): array {
		$names = $pages && ( Lookups::pointer( '' )['slug'] ?? null ) === $slug ? array( $slug, '' ) : array( $slug );
		$shows = static fn( array $shown ): bool => (bool) array_intersect( $names, array_filter( $shown, 'is_string' ) );
		return array_keys( array_filter( $pages, $shows ) );
	}

	/**
	 * The database that each builder block names, however deep it is.
	 *
	 * @return array<mixed>
	 */
	private static function in_blocks( string $content ): array {
		$blocks = wp_list_filter( PostContent::blocks( $content ), array( 'blockName' => self::BLOCK ) );
		return array_map( static fn( array $block ) => $block['attrs']['database'] ?? '', $blocks );
	}

	/**
	 * The database that each shortcode names. One in double brackets is only quoted.
	 *
	 * @return string[]
	 */
	private static function in_shortcodes( string $content ): array {
		preg_match_all( '/' . get_shortcode_regex( array( self::SHORTCODE ) ) . '/', $content, $found, PREG_SET_ORDER );
		return array_map(
			fn( $parts ) => strtolower( trim( shortcode_parse_atts( $parts[3] )['database'] ?? '' ) ),
			array_filter( $found, fn( $parts ) => '[' !== $parts[1] )
		);
	}
}
