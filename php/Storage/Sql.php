<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use Generator;
use KingdomBuilder\Refusal;

/**
 * Runs prepared statements in which `{chunks}` stands for that table's full name. A failure throws,
 * so it is never mistaken for "no rows".
 *
 * WordPress repeats a statement whose answer was lost. So each must be safe to run twice, and "no
 * rows changed" never proves that it did nothing.
 */
final class Sql {
	/**
	 * Runs a statement, and returns how many rows it changed.
	 *
	 * @param string|int ...$values One for each placeholder.
	 * @throws Refusal If the database server fails.
	 */
	public static function run( string $sql, ...$values ): int {
		global $wpdb;

		// After switch_to_blog() this may be a site that has never loaded the plugin.
		Schema::ensure();
		foreach ( Schema::tables() as $name => $table ) {
			$sql = str_replace( '{' . $name . '}', "`$table`", $sql );
		}

		// The error still goes to the log, but not into the middle of a JSON answer.
		$shown  = $wpdb->hide_errors();
		$result = $wpdb->query( $values ? $wpdb->prepare( $sql, $values ) : $sql ); // phpcs:ignore WordPress.DB -- The plugin's own tables and statements, with every value in a placeholder.
		$wpdb->show_errors( $shown );

		if ( false === $result ) {
			throw new Refusal(
				'storage_failed',
				__( 'The site’s database server refused a query. Try again. If it keeps failing, deactivate and activate Kingdom Builder, which repairs its tables, or ask your host to look at the PHP error log.', 'kingdom-builder' ),
				503
			);
		}
		return (int) $result;
	}

	/**
	 * The rows that a query selects.
	 *
	 * @param string|int ...$values One for each placeholder.
	 * @return list<array<string, string>>
	 */
	public static function rows( string $sql, ...$values ): array {
		global $wpdb;

		self::run( $sql, ...$values );
		return array_values( array_map( 'get_object_vars', (array) $wpdb->last_result ) );
	}

	/**
	 * Runs a statement whose `{list}` stands for many strings, a batch at a time.
	 *
	 * @param string[]   $items     The list, which must follow all other placeholders.
	 * @param string|int ...$values One for each other placeholder.
	 * @return list<array<string, string>> The rows it selects, if any.
	 */
	public static function for_list( string $sql, array $items, ...$values ): array {
		$rows = array();
		foreach ( array_chunk( $items, 200 ) as $batch ) {
			$places = implode( ',', array_fill( 0, count( $batch ), '%s' ) );
			array_push( $rows, ...self::rows( str_replace( '{list}', $places, $sql ), ...$values, ...$batch ) );
		}
		return $rows;
	}

	/**
	 * Every row of a selection, read a batch at a time.
	 *
	 * @param string     $key       A unique column, whose values come after "0".
	 * @param string     $selection Other columns, FROM and WHERE.
	 * @param string|int $value     For its one placeholder.
	 * @return Generator<array<string, string>>
	 */
	public static function scan( string $key, string $selection, $value ): Generator {
		$after = '0';
		do {
			$rows = self::rows( "SELECT $key, $selection AND $key > %s ORDER BY $key LIMIT 100", $value, $after );
			foreach ( $rows as $row ) {
				$after = $row[ $key ];
				yield $row;
			}
		} while ( $rows );
	}

	/** Text as ASCII, which a table of any character set keeps exactly. */
	public static function pack( string $text ): string {
		return base64_encode( $text );
	}

	/** The reverse of pack(). */
	public static function unpack( string $stored ): string {
		return (string) base64_decode( $stored, true );
	}
}
