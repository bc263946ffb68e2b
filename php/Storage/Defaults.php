<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Delivery\DatabasePosts;
use KingdomBuilder\Refusal;

/** Remembers what blocks that name no database show, so that no later upload or deletion changes their game. */
final class Defaults {
	/** For builders, armies and card links, and wherever else an empty slug means the default database. */
	public const CARDS     = 'cards';
	public const SPELLBOOK = 'spellbook';
	public const REFERENCE = 'reference';

	/** A slug by each of those roles. It is autoloaded, so reading it costs no query. */
	private const OPTION = 'kingdom_builder_defaults_v1';

	/** The slug that a role has settled on, even if that database has been deleted, or else an empty one. */
	public static function slug( string $role ): string {
		return self::settled()[ $role ] ?? '';
	}

	/** On the first request of this version, notes what the site shows today. */
	public static function ensure(): void {
		if ( false === get_option( self::OPTION ) ) {
			self::settle();
		}
	}

	/** Settles each open role that now has a database worth keeping. */
	public static function settle(): void {
		try {
			$settled = self::settled() + self::shown();
		} catch ( Refusal $failure ) {
			// The oldest database stands in until the next publish or deletion.
			return;
		}
		if ( get_option( self::OPTION ) !== $settled ) {
			Options::put( self::OPTION, $settled, true );
		}
	}

	/** Moves the default database on purpose. */
	public static function choose( string $slug ): void {
		Options::put( self::OPTION, array( self::CARDS => $slug ) + self::settled(), true );
	}

	/**
	 * Each settled role's slug.
	 *
	 * @return array<string, string>
	 */
	public static function settled(): array {
		$settled = get_option( self::OPTION );
		return is_array( $settled ) ? $settled : array();
	}

	/**
	 * What each role shows now, unless that only stands in until the owner has cards.
	 *
	 * @return array<string, string>
	 */
	private static function shown(): array {
		$shown = array();
		foreach ( Databases::all() as $revision ) {
			if ( 'reference' === ( $revision->manifest->settings->purpose ?? null ) ) {
				$shown[ self::REFERENCE ] ??= $revision->slug();
			}
		}
		$default = Databases::current( '' );
		if ( ! $default || ! empty( $default->manifest->settings->demo ) ) {
			return $shown;
		}
		$purpose = $default->manifest->settings->purpose ?? null;
		if ( 'table' !== $purpose ) {
			$shown[ self::SPELLBOOK ] = $default->slug();
		}
		// The sheet's content is kept only for builders that showed it before this version.
		if ( ! $purpose || ( false === get_option( self::OPTION ) && DatabasePosts::leaving_to_default() ) ) {
			$shown[ self::CARDS ] = $default->slug();
		}
		return $shown;
	}
}
