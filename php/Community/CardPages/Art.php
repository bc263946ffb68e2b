<?php

namespace KingdomBuilder\Community\CardPages;

/** The first of the addresses that core/cards/images.ts gives. The page's script tries the others. */
final class Art {
	private const WEB_ADDRESS = '~^(https?:/)?/~i';

	/** Where its image is, if anywhere. */
	public static function front( Printing $card ): ?string {
		return self::first( $card, '_image', 'imageField', 'imagePattern' );
	}

	/** Where its own back is, if anywhere. */
	public static function back( Printing $card ): ?string {
		return self::first( $card, '_back', 'backField', 'backPattern' );
	}

	/** The media library comes before the column, and that before the pattern. */
	private static function first( Printing $card, string $upload, string $field, string $pattern ): ?string {
		$settings = (array) $card->manifest->settings;
		$own      = static fn( string $address ): string => '' === $address ? '' : $address . ( false === strpos( $address, '?' ) ? '?' : '&' ) . "v={$card->manifest->revision}";
		$folder   = (string) preg_replace( '~[^/=]$~D', '$0/', $settings['imageFolder'] ?? '' );

		$addresses = array( $card->values[ $upload ][1] ?? '' );
		foreach ( Printing::items( $card->values[ $settings[ $field ] ?? '' ] ?? null ) as $cell ) {
			if ( preg_match( self::WEB_ADDRESS, $cell ) ) {
				$addresses[] = $cell;
			} elseif ( '' !== $folder && ! preg_match( '/^[a-z][\w+.-]*:\S/i', $cell ) ) {
				$addresses[] = $own( $folder . str_replace( array( '%2F', '%5C' ), '/', self::encode( $cell ) ) );
			}
		}
		$addresses[] = $own( self::fill( $settings[ $pattern ] ?? '', $card->values ) );
		return array_values( array_filter( $addresses, static fn( string $address ): bool => preg_match( self::WEB_ADDRESS, $address ) || preg_match( '~^(?![^/?#]*:).~', $address ) ) )[0] ?? null;
	}

	/**
	 * Empty if the pattern needs a value that the card lacks.
	 *
	 * @param array<string, mixed> $values By key.
	 */
	private static function fill( string $pattern, array $values ): string {
		$complete = true;
		$place    = static function ( array $found ) use ( $values, &$complete ): string {
			$text     = implode( ', ', Printing::items( $values[ strtolower( $found[1] ?? 'name' ) ] ?? null ) );
			$complete = $complete && '' !== $text;
			return self::encode( $text );
		};
		$address  = (string) preg_replace_callback( '/\{(\w+)\}|<card-name>/i', $place, $pattern );
		return $complete ? $address : '';
	}

	/** As encodeURIComponent() does, so that the builder and the page share one cached image. */
	private static function encode( string $text ): string {
		return str_replace( array( '%21', '%27', '%28', '%29', '%2A' ), array( '!', "'", '(', ')', '*' ), rawurlencode( $text ) );
	}
}
