<?php

namespace KingdomBuilder\Community;

use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Options;
use stdClass;

/** Knows, without a query, which databases have switched on the features that add to the site. */
final class Switches {
	public const CARD_PAGES = 'cardPages';
	public const ACCOUNTS   = 'accounts';
	public const PUBLISHING = 'publishing';

	private const ALL = array( self::CARD_PAGES, self::ACCOUNTS, self::PUBLISHING );

	/** Slugs by feature, copied from the current revisions. It is autoloaded. */
	private const OPTION = 'kingdom_builder_switches';

	/** Whether a database has a feature on. An empty slug names no database here. */
	public static function is_on( string $slug, string $feature ): bool {
		return in_array( $slug, self::databases( $feature ), true );
	}

	/**
	 * The slugs of those that have, oldest first.
	 *
	 * @return string[]
	 */
	public static function databases( string $feature ): array {
		return get_option( self::OPTION )[ $feature ] ?? array();
	}

	/** Earlier settings with the switches of the live ones, so that a rollback puts up and takes down no page. */
	public static function carry( stdClass $live, stdClass $earlier ): stdClass {
		$names    = array_flip( self::ALL );
		$features = array_diff_key( (array) ( $earlier->features ?? array() ), $names ) + array_intersect_key( (array) ( $live->features ?? array() ), $names );
		$settings = clone $earlier;
		if ( $features ) {
			$settings->features = (object) $features;
		} else {
			unset( $settings->features );
		}
		return $settings;
	}

	/** Makes the option on the first request of this version, since a missing one costs a query. */
	public static function ensure(): void {
		if ( false === get_option( self::OPTION ) ) {
			self::renew();
		}
	}

	/** Copies the switches, and again if another publish has changed one meanwhile. The daily run makes up for a failure. */
	public static function renew(): void {
		try {
			$now = self::read();
			while ( get_option( self::OPTION ) !== $now ) {
				$stored = $now;
				Options::put( self::OPTION, $stored, true );
				$now = self::read();
				if ( $now === $stored ) {
					return;
				}
			}
		} catch ( Refusal $failure ) {
			return;
		}
	}

	/**
	 * What the current revisions say.
	 *
	 * @return array<string, string[]>
	 */
	private static function read(): array {
		$slugs = array();
		foreach ( Databases::all() as $revision ) {
			foreach ( self::ALL as $feature ) {
				if ( ! empty( $revision->manifest->settings->features->$feature ) ) {
					$slugs[ $feature ][] = $revision->slug();
				}
			}
		}
		return $slugs;
	}
}
