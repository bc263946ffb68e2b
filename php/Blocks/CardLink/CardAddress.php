<?php
/**
 * The address of one card.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;

/** Answers `?kingdom_builder=card` as Delivery\PublicAddresses does its own: without REST, which may be closed. */
final class CardAddress {
	/** It names no revision, so a page that a cache has kept still shows today's card. */
	public static function url( string $slug, string $id, int $chunk ): string {
		$query = array(
			'kingdom_builder' => 'card',
			'database'        => $slug,
			'card'            => $id,
			'chunk'           => $chunk,
		);
		return add_query_arg( $query, home_url( '/' ) );
	}

	/** Answers and exits, if the request is for a card. */
	public static function answer(): void {
		if ( 'card' !== self::parameter( 'kingdom_builder' ) ) {
			return;
		}
		Response::begin();
		try {
			Response::send_uncached( 200, self::payload() );
		} catch ( Refusal $refusal ) {
			Response::send_uncached( $refusal->getCode(), Json::encode( rest_convert_error_to_response( $refusal->to_error() )->get_data() ) );
		}
		exit;
	}

	/**
	 * A payload of the one card.
	 *
	 * @throws Refusal If there is no such card.
	 */
	private static function payload(): string {
		$id    = self::parameter( 'card' );
		$cards = CardSelection::one( self::parameter( 'database' ), $id, (int) self::parameter( 'chunk' ) );
		if ( ! $cards || ! $cards->get( $id ) ) {
			throw new Refusal( 'not_found', __( 'This card is no longer in the game.', 'kingdom-builder' ), 404 );
		}
		return $cards->json;
	}

	/** A query parameter. A list becomes a value that names nothing. */
	private static function parameter( string $name ): string {
		$value = $_GET[ $name ] ?? ''; // phpcs:ignore WordPress.Security -- A public read; only compared, and never printed.
		return is_string( $value ) ? $value : '?';
	}
}
