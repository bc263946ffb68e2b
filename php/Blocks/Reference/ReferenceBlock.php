<?php
/**
 * The block that shows a game master’s sheet.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\Reference;

use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Translations;

/** Prints the entries and each table as a builder's cards are printed, all on one line. */
final class ReferenceBlock {
	public const NAME = 'kingdom-builder/reference';

	/** No database can have this slug, whereas an empty one would mean the builder's default. */
	private const NO_DATABASE = '-';

	/** Registers it, with its assets. */
	public static function register(): void {
		ViewAssets::reference()->register_block( 'blocks/reference/block.json', array( self::class, 'render' ) );
	}

	/**
	 * The sheet. An attribute that is not valid is left out.
	 *
	 * @param array<string, mixed> $attributes As in block.json. WordPress has checked their types.
	 */
	public static function render( array $attributes ): string {
		$purposes     = self::purposes();
		$database     = '' === $attributes['database'] ? $purposes['reference'][0] ?? '' : (string) $attributes['database'];
		$database     = Databases::is_slug( $database ) ? $database : '';
		$tables       = $purposes['table'] ?? array();
		$translations = Translations::for_script( 'reference' );

		$content = self::source( 'entries', '' === $database ? self::NO_DATABASE : $database, $translations );
		foreach ( array_unique( array_intersect( $attributes['tables'] ?? $tables, $tables ) ) as $slug ) {
			$content .= self::source( 'table', $slug, $translations );
		}

		$most   = Limits::get( 'dieSides' );
		$dice   = array_filter( array_map( 'intval', $attributes['dice'] ), static fn( int $sides ): bool => $sides >= 2 && $sides <= $most );
		$assets = ViewAssets::reference();
		$assets->enqueue();
		return sprintf(
			'<div class="%s">%s<kb-reference scope="%s" group-by="%s" dice="%s"%s>%s</kb-reference></div>',
			esc_attr( Markup::classes( $attributes, self::NAME ) ),
			$assets->late_style(),
			$database,
			sanitize_key( $attributes['groupBy'] ),
			implode( ',', array_unique( $dice ) ),
			Markup::filters( $attributes['filters'] ?? null ),
			$content
		);
	}

	/**
	 * The slugs of the databases with each purpose, oldest first.
	 *
	 * @return array<string, string[]>
	 */
	private static function purposes(): array {
		$slugs = array();
		try {
			foreach ( Databases::all() as $revision ) {
				$slugs[ (string) ( $revision->manifest->settings->purpose ?? '' ) ][] = $revision->slug();
			}
		} catch ( Refusal $failure ) {
			// The dice still work.
			return array();
		}
		return $slugs;
	}

	/**
	 * One database, with where to ask for a newer revision of it.
	 *
	 * @param array<string, mixed> $translations The script's.
	 */
	private static function source( string $kind, string $slug, array $translations ): string {
		try {
			$current = Databases::inline( $slug );
		} catch ( Refusal $failure ) {
			// The sheet asks for the current cards itself.
			$current = null;
		}
		$site = array(
			// First, so that its base64 is the same in every source and compresses away.
			'translations' => $translations,
			'scope'        => Markup::scope(),
			'currentUrl'   => PublicAddresses::current_url( $slug ),
			'cardsUrl'     => $current ? PublicAddresses::cards_url( $slug, $current['token'] ) : null,
		);

		$content = Markup::part( 'site', 'base64', base64_encode( Json::encode( $site ) ) );
		if ( $current ) {
			$content .= Markup::part( 'cards', $current['inline_encoding'], $current['inline_cards'] );
			$content .= 'entries' === $kind ? '<ul>' . $current['inline_names'] . '</ul>' : '';
		}
		return "<div data-source=\"$kind\">$content</div>";
	}
}
