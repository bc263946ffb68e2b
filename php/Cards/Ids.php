<?php

namespace KingdomBuilder\Cards;

use KingdomBuilder\Json;

/** The twin of giveNewIds() in core/intake/ids.ts, so that a deleted card that returns has its old id. */
final class Ids {
	private const LONGEST_SLUG = 56;

	/**
	 * An id that no card has.
	 *
	 * @param array<string, mixed>   $card  With a value for every field.
	 * @param array<array-key, true> $taken The live ids, as keys.
	 */
	public static function make( array $card, array $taken, Catalog $catalog ): string {
		$own_id = $card[ $catalog->setting( 'idField' ) ?? '' ] ?? '';
		$base   = self::base( implode( ',', (array) $own_id ), $card['name'] );

		$keys = array_keys( $catalog->fields );
		sort( $keys, SORT_STRING );
		$content = array();
		foreach ( $keys as $key ) {
			if ( null !== $card[ $key ] ) {
				array_push( $content, $key, $card[ $key ] );
			}
		}
		$hashed = "$base-" . self::short_hash( Json::encode( $content ) );
		if ( isset( $taken[ $base ] ) || in_array( $hashed, $catalog->setting( 'withdrawn' ) ?? array(), true ) ) {
			$base = $hashed;
		}

		$id = $base;
		for ( $copy = 2; isset( $taken[ $id ] ); $copy++ ) {
			$id = "$base-$copy";
		}
		return $id;
	}

	/** The sheet's own id if it will do, or else a slug of that or of the name. */
	private static function base( string $own_id, string $name ): string {
		if ( preg_match( '/^[A-Za-z0-9_-]{1,' . self::LONGEST_SLUG . '}$/D', $own_id ) ) {
			return $own_id;
		}
		$folded = Fold::text( '' === $own_id ? $name : $own_id );
		$slug   = trim( (string) preg_replace( '/[^a-z0-9]+/', '-', str_replace( "'", '', $folded ) ), '-' );
		if ( '' !== $slug && strlen( $slug ) <= self::LONGEST_SLUG && ! preg_match( '/[^ -~]/', $folded ) ) {
			return $slug;
		}
		return ( '' === $slug ? 'card' : substr( $slug, 0, self::LONGEST_SLUG - 8 ) ) . '-' . self::short_hash( $folded );
	}

	/** The hash of core/shared/hash.ts in base 36, worked in halves of 16 bits for the sake of 32-bit PHP. */
	private static function short_hash( string $text ): string {
		list( $high, $low ) = array( 0x811C, 0x9DC5 );
		foreach ( Unicode::units( $text ) as $unit ) {
			list( $high, $low ) = self::multiply( $high, $low ^ $unit, 0x0100, 0x0193 );
		}
		list( $high, $low ) = self::multiply( $high, $low ^ $high, 0x85EB, 0xCA6B );
		list( $high, $low ) = self::multiply( $high ^ ( $high >> 13 ), $low ^ ( $low >> 13 ) ^ ( ( $high << 3 ) & 0xFFFF ), 0xC2B2, 0xAE35 );
		return base_convert( sprintf( '%04x%04x', $high, $low ^ $high ), 16, 36 );
	}

	/**
	 * The last 32 bits of a product.
	 *
	 * @return array{int, int} The high half and the low one.
	 */
	private static function multiply( int $high, int $low, int $by_high, int $by_low ): array {
		$carry = floor( $low * $by_low / 0x10000 );
		return array( (int) fmod( $high * $by_low + $low * $by_high + $carry, 0x10000 ), (int) fmod( $low * $by_low, 0x10000 ) );
	}
}
