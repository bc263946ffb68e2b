<?php

namespace KingdomBuilder;

/** One spelling for each value, so that equal chunks have equal hashes. */
final class Json {
	/**
	 * Compact UTF-8 on one line.
	 *
	 * @param mixed $value What to encode.
	 */
	public static function encode( $value ): string {
		$flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_LINE_TERMINATORS;
		return (string) wp_json_encode( $value, $flags | JSON_THROW_ON_ERROR );
	}

	/**
	 * Decodes objects as objects, which keeps `{}` apart from `[]`.
	 *
	 * @return mixed
	 */
	public static function decode( string $json ) {
		return json_decode( $json, false, 64, JSON_THROW_ON_ERROR );
	}

	/**
	 * One of the plugin's own JSON files.
	 *
	 * @return array<string, mixed>
	 */
	public static function read_file( string $relative ): array {
		static $files = array();

		$files[ $relative ] ??= wp_json_file_decode( Plugin::path( $relative ), array( 'associative' => true ) );
		return $files[ $relative ];
	}
}
