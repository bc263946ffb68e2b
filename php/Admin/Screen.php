<?php

namespace KingdomBuilder\Admin;

use KingdomBuilder\Access;
use KingdomBuilder\Build;

/** The menu items and the empty pages that build/admin.js fills. */
final class Screen {
	private const PAGE         = 'kingdom_builder';
	private const ROLE_PLAYING = 'kingdom_builder_role_playing';

	/** The screen's address. */
	public static function url(): string {
		return admin_url( 'admin.php?page=' . self::PAGE );
	}

	/** The address of the page for the game master's sheet and the spellbook. */
	public static function role_playing_url(): string {
		return admin_url( 'admin.php?page=' . self::ROLE_PLAYING );
	}

	/** Adds the menu items, and the assets to those pages alone. */
	public static function add_menu(): void {
		$capability   = Access::capability();
		$title        = __( 'Kingdom Builder', 'kingdom-builder' );
		$role_playing = __( 'Role-playing', 'kingdom-builder' );

		$main = add_menu_page( $title, $title, $capability, self::PAGE, static fn() => self::render( $title, 'cards' ), 'dashicons-shield' );
		// WordPress would repeat the menu's name as its first item.
		add_submenu_page( self::PAGE, $title, __( 'Card games', 'kingdom-builder' ), $capability, self::PAGE );
		$other = add_submenu_page( self::PAGE, $role_playing, $role_playing, $capability, self::ROLE_PLAYING, static fn() => self::render( $role_playing, 'role-playing' ) );
		add_action(
			'admin_enqueue_scripts',
			static function ( $screen ) use ( $main, $other ): void {
				if ( $screen === $main || $screen === $other ) {
					Scripts::enqueue_admin();
				}
			}
		);
	}

	/** Prints a page, and tells the script which it is. */
	private static function render( string $title, string $page ): void {
		printf(
			'<div class="wrap"><h1>%s</h1><div id="kingdom_builder_admin" data-page="%s"></div><noscript><p>%s</p></noscript></div>',
			esc_html( $title ),
			esc_attr( $page ),
			esc_html__( 'This screen needs JavaScript. Turn it on in your browser and reload the page.', 'kingdom-builder' )
		);
	}

	/**
	 * Links to the screen from the list of plugins.
	 *
	 * @param string[] $links The plugin's other links.
	 * @return string[]
	 */
	public static function add_settings_link( array $links ): array {
		if ( ! Access::can_write() ) {
			return $links;
		}
		$link = sprintf( '<a href="%s">%s</a>', esc_url( self::url() ), esc_html__( 'Settings', 'kingdom-builder' ) );
		return array( 'settings' => $link ) + $links;
	}

	/** Tells someone who installed the source code why nothing shows. */
	public static function warn_if_unbuilt(): void {
		if ( Access::can_write() && ! Build::is_complete() ) {
			wp_admin_notice(
				esc_html__( 'Kingdom Builder’s scripts have not been built. Install kingdom-builder.zip instead of the source code, or run “npm install” and “npm run build” in the plugin’s folder.', 'kingdom-builder' ),
				array( 'type' => 'error' )
			);
		}
	}
}
