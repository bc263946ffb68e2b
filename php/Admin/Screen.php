<?php

namespace KingdomBuilder\Admin;

use KingdomBuilder\Access;
use KingdomBuilder\Build;

/** The menu item and the empty page that build/admin.js fills. */
final class Screen {
	private const PAGE = 'kingdom_builder';

	/** The screen's address. */
	public static function url(): string {
		return admin_url( 'admin.php?page=' . self::PAGE );
	}

	/** Adds the menu item, and the assets to that screen alone. */
	public static function add_menu(): void {
		$title = __( 'Kingdom Builder', 'kingdom-builder' );
		$hook  = add_menu_page( $title, $title, Access::capability(), self::PAGE, array( self::class, 'render' ), 'dashicons-shield' );
		add_action(
			'admin_enqueue_scripts',
			static function ( $screen ) use ( $hook ): void {
				if ( $screen === $hook ) {
					Scripts::enqueue_admin();
				}
			}
		);
	}

	/** Prints the page. */
	public static function render(): void {
		printf(
			'<div class="wrap"><h1>%s</h1><div id="kingdom_builder_admin"></div><noscript><p>%s</p></noscript></div>',
			esc_html__( 'Kingdom Builder', 'kingdom-builder' ),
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
