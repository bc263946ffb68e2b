<?php

namespace KingdomBuilder\Community;

/** The Open Graph tags from which chats and social sites draw a link. */
final class LinkPreview {
	/** Defined by Yoast SEO, Rank Math, All in One SEO, SEOPress, The SEO Framework and Slim SEO. */
	private const SEO_PLUGINS = array( 'WPSEO_VERSION', 'RANK_MATH_VERSION', 'AIOSEO_VERSION', 'SEOPRESS_VERSION', 'THE_SEO_FRAMEWORK_VERSION', 'SLIM_SEO_VER' );

	/** In letters. */
	private const LONGEST_DESCRIPTION = 300;

	/**
	 * Prints them in `wp_head`, unless an SEO plugin does.
	 *
	 * @param string      $title       Plain text.
	 * @param string      $description Plain text of any length.
	 * @param string|null $image       A whole address, if there is an image.
	 */
	public static function print( string $title, string $description, ?string $image, string $url ): void {
		/**
		 * Filters whether the plugin prints Open Graph tags on its own pages.
		 *
		 * @param bool $prints False if a known SEO plugin is active.
		 */
		if ( ! apply_filters( 'kingdom_builder_open_graph', ! array_filter( self::SEO_PLUGINS, 'defined' ) && ! has_action( 'wp_head', 'jetpack_og_tags' ) ) ) {
			return;
		}
		$description = trim( (string) preg_replace( '/\s+/u', ' ', $description ) );
		if ( mb_strlen( $description, 'UTF-8' ) > self::LONGEST_DESCRIPTION ) {
			$description = mb_substr( $description, 0, self::LONGEST_DESCRIPTION - 1, 'UTF-8' ) . '…';
		}
		$tags = array(
			'name="description"'        => $description,
			'property="og:type"'        => 'article',
			'property="og:site_name"'   => wp_specialchars_decode( get_bloginfo( 'name' ), ENT_QUOTES ),
			'property="og:title"'       => $title,
			'property="og:description"' => $description,
			'property="og:url"'         => esc_url_raw( $url ),
			'property="og:image"'       => esc_url_raw( (string) $image ),
			'name="twitter:card"'       => 'summary',
		);
		foreach ( array_diff( $tags, array( '' ) ) as $name => $content ) {
			// phpcs:ignore WordPress.Security.EscapeOutput -- esc_attr() would let a typed "&lt;" read as "<".
			printf( "<meta %s content=\"%s\">\n", $name, htmlspecialchars( $content, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
		}
	}
}
