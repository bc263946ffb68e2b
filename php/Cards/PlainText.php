<?php

namespace KingdomBuilder\Cards;

/** The twin of core/cards/plain-text.ts. The result is only ever searched. */
final class PlainText {
	private const NAMED = array(
		'amp'   => '&',
		'lt'    => '<',
		'gt'    => '>',
		'quot'  => '"',
		'nbsp'  => ' ',
		'rsquo' => '’',
	);

	/** A text as it reads. The markup is `markdown`, `html` or null. */
	public static function of( string $text, ?string $markup ): string {
		if ( ! $markup ) {
			return $text;
		}
		$text = (string) preg_replace_callback(
			'~</?([a-z][a-z0-9]*)(?:\s[^<>]*)?/?>~i',
			static fn( array $tag ): string => preg_match( '/^(br|p|div|li|t[dhr]|h\d)$/i', $tag[1] ) ? ' ' : '',
			$text
		);
		$text = (string) preg_replace_callback(
			'/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/i',
			static fn( array $entity ): string => isset( $entity[3] )
				? self::NAMED[ $entity[3] ] ?? $entity[0]
				: Unicode::character( isset( $entity[2] ) ? intval( $entity[2], 16 ) : (int) $entity[1] ),
			$text
		);
		return 'markdown' === $markup
			? (string) preg_replace( '/(\*{1,3}|(?<![A-Za-z0-9_])_{1,3})(?=\S)([^\r\n]{1,200}?)\1/u', '$2', $text )
			: $text;
	}
}
