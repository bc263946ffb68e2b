<?php

namespace KingdomBuilder\Offline;

use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Plugin;

/** The web app manifest, which gives a kept page its name and icon on a home screen. */
final class Manifest {
	/** The sizes that browsers ask of an app's icon. */
	private const SIZES = array( 192, 512 );

	/** Sends that of the page that was asked for. */
	public static function send(): void {
		if ( ! Standing::is_public() ) {
			Response::send_uncached( 404, '{}' );
			return;
		}
		$asked = wp_unslash( $_SERVER['REQUEST_URI'] ?? '/' ); // phpcs:ignore WordPress.Security -- Sent back as JSON, to be matched letter for letter.
		$page  = (string) preg_replace( '/[?&]kingdom_builder=manifest$/', '', $asked );
		$title = is_singular() && ! is_front_page() ? (string) single_post_title( '', false ) : '';
		$name  = self::plain( '' === $title ? get_bloginfo( 'name' ) : $title );

		header( 'Content-Type: application/manifest+json; charset=utf-8' );
		Response::send_uncached(
			200,
			Json::encode(
				array(
					'id'        => $page,
					'name'      => $name,
					'start_url' => $page,
					// With the browser's Back button, since the page's links lead to the rest of the site.
					'display'   => 'minimal-ui',
					'icons'     => self::icons(),
				)
			)
		);
	}

	/** WordPress gives names as HTML. */
	private static function plain( string $html ): string {
		return html_entity_decode( wp_strip_all_tags( $html ), ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}

	/**
	 * The site's icon, or else the plugin's.
	 *
	 * @return array<array<string, string>>
	 */
	private static function icons(): array {
		$icon = static fn( string $src, string $sizes ): array => compact( 'src', 'sizes' );
		return has_site_icon()
			? array_map( static fn( int $size ): array => $icon( get_site_icon_url( $size ), "{$size}x$size" ), self::SIZES )
			: array( $icon( Plugin::url() . 'php/Offline/icon.svg', 'any' ) + array( 'type' => 'image/svg+xml' ) );
	}
}
