<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Delivery\PostContent;
use KingdomBuilder\Storage\Options;

/** Finds the page with a database's whole gallery. Every card's page asks, so the search is kept until a page changes. */
final class GalleryPages {
	private const OPTION = 'kingdom_builder_gallery_pages';

	/** The oldest such page's address, if there is one. */
	public static function address( string $slug ): ?string {
		$pages = get_option( self::OPTION );
		if ( ! is_array( $pages ) ) {
			$pages = self::search();
			Options::put( self::OPTION, $pages );
		}
		$page = $pages[ $slug ] ?? ( isset( $pages[''] ) && ( Lookups::pointer( '' )['slug'] ?? null ) === $slug ? $pages[''] : null );
		return $page ? (string) get_permalink( $page ) : null;
	}

	/** Drops the kept search. */
	public static function forget(): void {
		delete_option( self::OPTION );
	}

	/**
	 * A page's id by the slug that its gallery names.
	 *
	 * @return int[]
	 */
	private static function search(): array {
		$pages = get_posts(
			array(
				'post_type'    => 'page',
				's'            => GalleryBlock::NAME,
				'has_password' => false,
				'orderby'      => 'ID',
				'order'        => 'ASC',
				'numberposts'  => 100,
			)
		);
		$found = array();
		foreach ( $pages as $page ) {
			foreach ( array_column( wp_list_filter( PostContent::blocks( $page->post_content ), array( 'blockName' => GalleryBlock::NAME ) ), 'attrs' ) as $attributes ) {
				if ( ( $attributes['filters'] ?? true ) && empty( $attributes['featuredOnly'] ) ) {
					$found[ is_string( $attributes['database'] ?? null ) ? $attributes['database'] : '' ] ??= $page->ID;
				}
			}
		}
		return $found;
	}
}
