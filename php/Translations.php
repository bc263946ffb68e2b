<?php

namespace KingdomBuilder;

use NOOP_Translations;

/** Makes the `Translations` of core/shared/i18n.ts. Visitors then need none of WordPress's scripts. */
final class Translations {
	/** Between them, these counts take every plural form of nearly every language. */
	private const SAMPLE_COUNTS = array( 0, 1, 2, 3, 5, 11, 21, 100, 1000000 );

	/**
	 * Whatever differs from English in one script's strings.
	 *
	 * @return array{locale: string, strings: object, plurals: object}
	 */
	public static function for_script( string $entry ): array {
		$file    = "strings/$entry.php";
		$catalog = self::may_differ() && Build::has( $file ) ? require Build::path( $file ) : array();
		$strings = array_filter(
			$catalog['strings'] ?? array(),
			static fn( $translated, $english ): bool => (string) $english !== $translated,
			ARRAY_FILTER_USE_BOTH
		);
		$plurals = array_filter( array_map( array( self::class, 'samples' ), $catalog['plurals'] ?? array() ) );

		return array(
			'locale'  => self::language_tag( determine_locale() ),
			'strings' => (object) $strings,
			'plurals' => (object) $plurals,
		);
	}

	/** Looking up every string is a third of a builder's time, and finds nothing unless a file or a filter translates. */
	private static function may_differ(): bool {
		$filters = array( 'gettext', 'gettext_kingdom-builder', 'ngettext', 'ngettext_kingdom-builder' );
		return ! get_translations_for_domain( 'kingdom-builder' ) instanceof NOOP_Translations || array_filter( $filters, 'has_filter' );
	}

	/**
	 * A plural's translation for each sample count, or null if all are as in English.
	 *
	 * @param array{singular: string, plural: string, context: ?string, domain: ?string} $plural From `_n_noop()`.
	 */
	private static function samples( array $plural ): ?object {
		$samples = array();
		$differs = false;
		foreach ( self::SAMPLE_COUNTS as $count ) {
			$samples[ $count ] = translate_nooped_plural( $plural, $count, 'kingdom-builder' );
			$differs           = $differs || $samples[ $count ] !== $plural[ 1 === $count ? 'singular' : 'plural' ];
		}
		return $differs ? (object) $samples : null;
	}

	/** Keeps language and region: WordPress's variants, as in `pt_PT_ao90`, are not BCP 47. */
	private static function language_tag( string $locale ): string {
		return preg_match( '/^[a-z]{2,3}(?:_[A-Z]{2})?/', $locale, $found ) ? strtr( $found[0], '_', '-' ) : 'en';
	}
}
