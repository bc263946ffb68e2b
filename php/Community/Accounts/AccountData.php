<?php

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Community\Switches;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Sql;
use WP_Error;

/** Puts an account's armies in WordPress's privacy tools, whatever is switched on, since they outlast a switch. */
final class AccountData {
	private const KEY       = 'kingdom-builder-account';
	private const PAGE_SIZE = 25;

	/** Adds the hooks. */
	public static function register(): void {
		add_filter( 'wp_privacy_personal_data_exporters', static fn( $tools ) => self::add_tool( $tools, 'exporter', 'export' ) );
		add_filter( 'wp_privacy_personal_data_erasers', static fn( $tools ) => self::add_tool( $tools, 'eraser', 'erase' ) );
		add_action( 'admin_init', array( self::class, 'suggest_policy' ) );
	}

	/**
	 * A page of a player's armies, from every database.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	public static function export( string $email, int $page = 1 ) {
		try {
			// Deleted ones are paged too, so that a deletion during the export makes it skip nothing.
			$rows = Sql::rows( 'SELECT id, slug, changed, snapshot FROM {armies} WHERE owner = %d ORDER BY id LIMIT %d OFFSET %d', (int) email_exists( $email ), self::PAGE_SIZE, ( $page - 1 ) * self::PAGE_SIZE );
		} catch ( Refusal $failure ) {
			return $failure->to_error();
		}
		$kept = array_filter( $rows, static fn( array $row ): bool => '' !== $row['snapshot'] );
		return array(
			'data' => array_map( array( self::class, 'item' ), array_values( $kept ) ),
			'done' => count( $rows ) < self::PAGE_SIZE,
		);
	}

	/**
	 * Deletes each army as its player would, so that the player's devices drop it and do not send it back.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	public static function erase( string $email ) {
		$owner = (int) email_exists( $email );
		try {
			$rows = Sql::rows( "SELECT slug, army, version FROM {armies} WHERE owner = %d AND snapshot <> '' LIMIT %d", $owner, self::PAGE_SIZE );
			foreach ( $rows as $row ) {
				( new StoredArmies( $owner, $row['slug'] ) )->swap( (string) hex2bin( $row['army'] ), (int) $row['version'], null );
			}
		} catch ( Refusal $failure ) {
			// An army that has just changed is still there for the next page.
			if ( 409 !== $failure->getCode() ) {
				return $failure->to_error();
			}
		}
		return array(
			'items_removed'  => ! empty( $rows ),
			'items_retained' => false,
			'messages'       => array(),
			'done'           => empty( $rows ),
		);
	}

	/** Offers text for the site's privacy policy. */
	public static function suggest_policy(): void {
		if ( Switches::databases( Switches::ACCOUNTS ) ) {
			$text = __( 'If you use the builder while logged in, this site stores the armies or decks in your account: their names, notes and cards, and when each last changed. This lets you open them on your other devices. Other users cannot see them. They are kept until your account is deleted, or until you delete them and the builder no longer offers to bring them back. You can ask us to export or erase them. Your browser keeps a copy, which the builder hides when you log out. A cookie with your user number tells it when that is.', 'kingdom-builder' );
			wp_add_privacy_policy_content( __( 'Kingdom Builder: accounts', 'kingdom-builder' ), '<p>' . esc_html( $text ) . '</p>' );
		}
	}

	/**
	 * Joins a list of exporters or erasers.
	 *
	 * @param array<string, mixed> $tools The list.
	 * @return array<string, mixed>
	 */
	private static function add_tool( array $tools, string $kind, string $method ): array {
		$tools[ self::KEY ] = array(
			"{$kind}_friendly_name" => self::label(),
			'callback'              => array( self::class, $method ),
		);
		return $tools;
	}

	/** What the tools call these armies. */
	private static function label(): string {
		return __( 'Armies and decks saved to the account', 'kingdom-builder' );
	}

	/**
	 * An army for a person to read, and then whole, since a snapshot may hold anything.
	 *
	 * @param array<string, string> $row The army's.
	 * @return array<string, mixed>
	 */
	private static function item( array $row ): array {
		$snapshot = Sql::unpack( $row['snapshot'] );
		$army     = (array) json_decode( $snapshot, true );
		$lines    = array_map( array( self::class, 'line' ), (array) ( $army['entries'] ?? array() ) );
		$values   = array(
			array( __( 'Name', 'kingdom-builder' ), self::text( $army, 'name' ) ),
			array( __( 'Database', 'kingdom-builder' ), $row['slug'] ),
			array( __( 'Cards', 'kingdom-builder' ), implode( "\n", array_filter( $lines ) ) ),
			array( __( 'Notes', 'kingdom-builder' ), self::text( $army, 'notes' ) ),
			array( __( 'Status', 'kingdom-builder' ), empty( $army['deleted'] ) ? '' : __( 'Deleted, and kept so that it can be brought back', 'kingdom-builder' ) ),
			array( __( 'Last changed', 'kingdom-builder' ), (string) wp_date( 'Y-m-d H:i:s T', (int) $row['changed'] ) ),
			array( __( 'As stored', 'kingdom-builder' ), $snapshot ),
		);

		$data = array();
		foreach ( $values as list( $name, $value ) ) {
			if ( '' !== $value ) {
				$data[] = array(
					'name'  => $name,
					// WordPress prints a value as HTML.
					'value' => nl2br( htmlspecialchars( $value, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8' ) ),
				);
			}
		}
		return array(
			'group_id'    => self::KEY,
			'group_label' => self::label(),
			'item_id'     => self::KEY . '-' . $row['id'],
			'data'        => $data,
		);
	}

	/**
	 * An entry as `2 Grunt (side)`.
	 *
	 * @param mixed $entry Whatever the snapshot has.
	 */
	private static function line( $entry ): string {
		$section = self::text( $entry, 'section' );
		return trim( self::text( $entry, 'quantity' ) . ' ' . self::text( $entry, 'name' ) . ( '' === $section ? '' : " ($section)" ) );
	}

	/**
	 * A property, if it is text or a number.
	 *
	 * @param mixed $from Whatever the snapshot has.
	 */
	private static function text( $from, string $key ): string {
		return is_array( $from ) && is_scalar( $from[ $key ] ?? null ) ? (string) $from[ $key ] : '';
	}
}
