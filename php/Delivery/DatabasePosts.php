<?php

namespace KingdomBuilder\Delivery;

use Generator;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Defaults;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;

/** Finds the posts of any type, drafts too, that show a database in any way. It searches every post, so visitors must not wait for it. */
final class DatabasePosts {
	/** The kinds of PostContent::mentions() for which an empty slug means the default database. */
	private const USE_DEFAULT = array( 'builder', 'army', 'link' );

	/**
	 * Their ids, oldest first.
	 *
	 * @return int[]
	 */
	public static function showing( Revision $current ): array {
		$slug      = $current->slug();
		$default   = Databases::pointer( '' )['slug'] ?? null;
		$spellbook = Defaults::slug( Defaults::SPELLBOOK );
		$unnamed   = array_fill_keys( self::USE_DEFAULT, $default ) + array(
			'spellbook' => '' === $spellbook ? $default : $spellbook,
			'reference' => Defaults::slug( Defaults::REFERENCE ),
			'table'     => 'table' === ( $current->manifest->settings->purpose ?? null ) ? $slug : null,
		);
		$shows     = static fn( string $kind, string $named ): bool => ( '' === $named ? $unnamed[ $kind ] ?? null : $named ) === $slug;
		return iterator_to_array( self::search( $shows ), false );
	}

	/** Whether any post leaves its database to be the default one. */
	public static function leaving_to_default(): bool {
		return self::search( static fn( string $kind, string $named ): bool => '' === $named && in_array( $kind, self::USE_DEFAULT, true ) )->valid();
	}

	/**
	 * The ids of the posts with a mention that passes a test.
	 *
	 * @param callable(string, string): bool $test Gets the kind and the slug.
	 * @return Generator<int>
	 */
	private static function search( callable $test ): Generator {
		global $wpdb;

		$selection = "post_content FROM $wpdb->posts WHERE post_status NOT IN ('trash', 'auto-draft', 'inherit')
			AND (post_content LIKE %s OR post_content LIKE '%%kb-card-link%%' OR post_content LIKE '%%wp:block %%')";
		// The underscore matches a hyphen too.
		foreach ( Sql::scan( 'ID', $selection, '%kingdom_builder%' ) as $post ) {
			if ( array_filter( PostContent::mentions( $post['post_content'] ), static fn( array $mention ): bool => $test( ...$mention ) ) ) {
				yield (int) $post['ID'];
			}
		}
	}
}
