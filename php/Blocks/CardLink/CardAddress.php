<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Refusal;

/** Answers `?kingdom_builder=card`. */
final class CardAddress {
	/** It names no revision, so a page that a cache has kept still shows today's card. */
	public static function url( string $database, string $card, int $chunk ): string {
		return PublicAddresses::url( 'card', compact( 'database', 'card', 'chunk' ) );
	}

	/** Tells blocks/card-link/view.ts where this site's cards are, in an element that no author can write. */
	public static function state(): void {
		static $printers = array();

		// A page of a network may show the posts of several sites.
		$start                = PublicAddresses::url( 'card', array() );
		$printers[ $start ] ??= static fn() => printf( '<script type="text/plain" data-part="card-address">%s</script>', esc_url_raw( $start ) ); // phpcs:ignore WordPress.Security.EscapeOutput -- A script's text has no character references.
		add_action( 'wp_footer', $printers[ $start ], PHP_INT_MAX );
	}

	/** Answers and exits, if the request is for a card. */
	public static function answer(): void {
		PublicAddresses::serve( 'card', static fn() => Response::send_uncached( 200, self::payload() ) );
	}

	/**
	 * A payload of the one card.
	 *
	 * @throws Refusal If there is no such card.
	 */
	private static function payload(): string {
		$id    = PublicAddresses::parameter( 'card' );
		$cards = CardSelection::one( PublicAddresses::parameter( 'database' ), $id, (int) PublicAddresses::parameter( 'chunk' ) );
		if ( ! $cards || ! $cards->get( $id ) ) {
			throw new Refusal( 'not_found', __( 'This card is no longer in the game.', 'kingdom-builder' ), 404 );
		}
		return $cards->json;
	}
}
