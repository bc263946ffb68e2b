<?php

namespace KingdomBuilder;

/** Finds the built scripts, styles and strings. A fresh checkout has none. */
final class Build {
	/** Whether a file was built. */
	public static function has( string $file ): bool {
		return is_file( self::path( $file ) );
	}

	/** Whether every script was built. */
	public static function is_complete(): bool {
		return self::has( 'view.js' ) && self::has( 'article.js' ) && self::has( 'editor.js' ) && self::has( 'admin.js' );
	}

	/**
	 * The scripts and styles that the build made. Without its list, that list is all that is known of.
	 *
	 * @return string[]
	 */
	public static function files(): array {
		return self::has( 'files.json' ) ? Json::read_file( 'build/files.json' ) : array( 'files.json' );
	}

	/**
	 * What each of the visitors' scripts may ask for later, by its name.
	 *
	 * @return array<string, string[]>
	 */
	public static function chunks(): array {
		return self::has( 'chunks.json' ) ? Json::read_file( 'build/chunks.json' ) : array();
	}

	/** A built file's path. */
	public static function path( string $file ): string {
		return Plugin::path( 'build/' . $file );
	}

	/**
	 * A built file's address.
	 *
	 * @return non-empty-string
	 */
	public static function url( string $file ): string {
		return Plugin::url() . 'build/' . $file;
	}

	/**
	 * A script's dependencies and version, or null if it was not built.
	 *
	 * @return array{dependencies: list<non-empty-string>, version: string}|null
	 */
	public static function asset( string $entry ): ?array {
		return self::has( "$entry.asset.php" ) ? require self::path( "$entry.asset.php" ) : null;
	}

	/**
	 * Registers build/ENTRY.js, if it is there, as `kingdom_builder_ENTRY`.
	 *
	 * @param array<string, mixed> $loading As wp_register_script() takes it.
	 */
	public static function register_script( string $entry, array $loading = array( 'in_footer' => true ) ): void {
		$asset = self::asset( $entry );
		if ( $asset ) {
			wp_register_script( "kingdom_builder_$entry", self::url( "$entry.js" ), $asset['dependencies'], $asset['version'], $loading );
		}
	}

	/**
	 * Registers build/ENTRY.css, if it is there, as `kingdom_builder_ENTRY`. It is given no
	 * `path`, with which WordPress would inline it, and a strict `style-src` refuse it.
	 *
	 * @param list<non-empty-string> $dependencies Handles of the styles it needs.
	 */
	public static function register_style( string $entry, array $dependencies = array() ): void {
		if ( ! self::has( "$entry.css" ) ) {
			return;
		}
		$file = is_rtl() && self::has( "$entry-rtl.css" ) ? "$entry-rtl.css" : "$entry.css";
		wp_register_style( "kingdom_builder_$entry", self::url( $file ), $dependencies, (string) filemtime( self::path( $file ) ) );
	}
}
