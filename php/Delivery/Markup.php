<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Moves;

/** Prints what blocks/shared/view/supply.ts reads. */
final class Markup {
	/**
	 * A database, and where to ask for a newer revision of it, at the cost of one query.
	 *
	 * @param array<string, mixed> $translations The script's.
	 * @param bool                 $with_names   Whether to list the first names for crawlers.
	 * @param callable|null        $first_screen Makes what stands before the cards, from Databases::inline().
	 */
	public static function database( string $slug, array $translations, bool $with_names = true, ?callable $first_screen = null ): string {
		try {
			$current = Databases::inline( $slug );
		} catch ( Refusal $failure ) {
			// The page is still worth serving, and the script asks for the current cards itself.
			$current = null;
		}
		$site = array(
			// First, so that its base64 is the same for each database on a page and compresses away.
			'translations' => $translations,
			'scope'        => Moves::scope(),
			'currentUrl'   => PublicAddresses::current_url( $slug ),
			'cardsUrl'     => $current ? PublicAddresses::cards_url( $current['slug'], $current['token'] ) : null,
		);

		$html = self::part( 'site', 'base64', base64_encode( Json::encode( $site ) ) );
		if ( $current && '' !== $current['inline_encoding'] ) {
			// First, so that it is painted while the cards are on their way.
			$html  = ( $first_screen ? $first_screen( $current ) : '' ) . $html;
			$html .= self::part( 'cards', $current['inline_encoding'], $current['inline_cards'] );
			$html .= $with_names && '' !== $current['inline_names'] ? "<ul>{$current['inline_names']}</ul>" : '';
		}
		return $html;
	}

	/** An inert script element that holds base64. */
	public static function part( string $name, string $encoding, string $base64 ): string {
		return sprintf( '<script type="text/plain" data-part="%s" data-encoding="%s">%s</script>', $name, esc_attr( $encoding ), $base64 );
	}

	/** Some JSON as a part, zipped where PHP can. */
	public static function packed( string $name, string $json ): string {
		return function_exists( 'gzencode' )
			? self::part( $name, 'gzip+base64', base64_encode( (string) gzencode( $json ) ) )
			: self::part( $name, 'base64', base64_encode( $json ) );
	}

	/**
	 * The filters attribute, if one is set. An empty list means no filters at all.
	 *
	 * @param mixed $keys A list of fields' keys.
	 */
	public static function filters( $keys ): string {
		if ( ! is_array( $keys ) ) {
			return '';
		}
		$keys = array_filter( $keys, static fn( $key ): bool => is_string( $key ) && preg_match( '/^[a-z][a-z0-9_]*$/D', $key ) );
		return ' filters="' . implode( ',', array_unique( $keys ) ) . '"';
	}
}
