<?php

namespace KingdomBuilder\Storage;

/** The slugs of deleted databases, which posts and players' armies may still name. Each has an option, so deletions cannot race. */
final class FreedSlugs {
	/** Before the slug. It holds what the database was for. */
	private const OPTION = 'kingdom_builder_freed_v1_';

	/** Notes a database that is about to be deleted. */
	public static function add( Revision $current ): void {
		Options::put( self::OPTION . $current->slug(), $current->manifest->settings->purpose ?? 'cards' );
	}

	/**
	 * Those that no database has taken again.
	 *
	 * @return array<array{database: string, purpose: string}>
	 */
	public static function all(): array {
		$freed = array();
		foreach ( Options::names( self::OPTION ) as $name ) {
			$database = substr( $name, strlen( self::OPTION ) );
			$purpose  = (string) get_option( $name );
			if ( ! Databases::pointer( $database ) ) {
				$freed[] = compact( 'database', 'purpose' );
			}
		}
		return $freed;
	}
}
