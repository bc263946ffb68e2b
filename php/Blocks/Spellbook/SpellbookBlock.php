<?php
/**
 * The block in which players keep their casters.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\Spellbook;

use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Translations;

/** Prints the spells as a builder's cards are printed, all on one line. */
final class SpellbookBlock {
	public const NAME = 'kingdom-builder/spellbook';

	/** Registers it, with its assets. */
	public static function register(): void {
		ViewAssets::spellbook()->register_block( 'blocks/spellbook/block.json', array( self::class, 'render' ) );
	}

	/**
	 * The block, at the cost of one query. An attribute that is not valid is left out.
	 *
	 * @param array<string, mixed> $attributes As in block.json. WordPress has checked their types.
	 */
	public static function render( array $attributes ): string {
		$slug = (string) $attributes['database'];
		try {
			$current = Databases::inline( $slug );
		} catch ( Refusal $failure ) {
			// The page is still worth serving, and the script asks for the current spells itself.
			$current = null;
		}
		$site = array(
			'scope'        => Markup::scope(),
			'currentUrl'   => PublicAddresses::current_url( $slug ),
			'cardsUrl'     => $current ? PublicAddresses::cards_url( $current['slug'], $current['token'] ) : null,
			'translations' => Translations::for_script( 'spellbook' ),
		);

		$content = Markup::part( 'site', 'base64', base64_encode( Json::encode( $site ) ) );
		if ( $current ) {
			$content .= Markup::part( 'cards', $current['inline_encoding'], $current['inline_cards'] );
			$content .= '<ul>' . $current['inline_names'] . '</ul>';
		}

		$assets = ViewAssets::spellbook();
		$assets->enqueue();
		return sprintf(
			'<div class="%s">%s<kb-spellbook%s%s>%s</kb-spellbook></div>',
			esc_attr( Markup::classes( $attributes, self::NAME ) ),
			$assets->late_style(),
			self::token( 'rules', (string) $attributes['rules'] ),
			self::token( 'example', (string) $attributes['example'] ),
			$content
		);
	}

	/** An attribute whose value needs no escaping, or nothing. */
	private static function token( string $name, string $value ): string {
		return preg_match( '/^[\w.-]+$/D', $value ) ? " $name=\"$value\"" : '';
	}
}
