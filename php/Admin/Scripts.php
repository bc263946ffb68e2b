<?php

namespace KingdomBuilder\Admin;

use KingdomBuilder\Access;
use KingdomBuilder\Build;
use KingdomBuilder\Limits;
use KingdomBuilder\Plugin;
use KingdomBuilder\Storage\Defaults;
use KingdomBuilder\Translations;

/** Hands each script `window.kingdomBuilder`. */
final class Scripts {
	/** Loads the owner's screen. */
	public static function enqueue_admin(): void {
		Build::register_script( 'admin' );
		Build::register_style( 'admin', array( 'wp-components' ) );
		wp_enqueue_script( 'kingdom_builder_admin' );
		wp_enqueue_style( 'wp-components' );
		wp_enqueue_style( 'kingdom_builder_admin' );
		wp_enqueue_media();
		self::add_config( 'admin' );
		// As in the block editor: it would swap emoji in React's text for images from another host.
		remove_action( 'admin_print_scripts', 'print_emoji_detection_script' );
	}

	/** WordPress enqueues it, as block.json asks. Registering on `init` would set up all of core's scripts in every request. */
	public static function prepare_editor(): void {
		Build::register_script( 'editor' );
		self::add_config( 'editor' );
	}

	/**
	 * Whether visitors can make an account. On a network, WordPress answers the option from the network's own.
	 *
	 * @return array<string, mixed>
	 */
	private static function registration(): array {
		$is_network = is_multisite();
		$url        = $is_network ? network_admin_url( 'settings.php' ) : admin_url( 'options-general.php#users_can_register' );
		return array(
			'isOpen'      => (bool) get_option( 'users_can_register' ),
			'isNetwork'   => $is_network,
			'role'        => get_option( 'default_role' ),
			'settingsUrl' => current_user_can( $is_network ? 'manage_network_options' : 'manage_options' ) ? $url : null,
		);
	}

	/** Prints the configuration before a script. wp_localize_script() would turn its numbers into text. */
	private static function add_config( string $entry ): void {
		$config = array(
			'translations'   => Translations::for_script( $entry ),
			'limits'         => Limits::all(),
			'pluginUrl'      => Plugin::url(),
			'adminUrl'       => Screen::url(),
			'rolePlayingUrl' => Screen::role_playing_url(),
			'newPageUrl'     => admin_url( 'post-new.php?post_type=page' ),
			'homeUrl'        => home_url( '/' ),
			'defaults'       => (object) Defaults::settled(),
			'canWrite'       => Access::can_write(),
			'registration'   => self::registration(),
		);
		foreach ( Plugin::blocks() as $block ) {
			$config += $block->config();
		}
		$json = wp_json_encode( $config, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES );
		wp_add_inline_script( "kingdom_builder_$entry", "window.kingdomBuilder = $json;", 'before' );
	}
}
