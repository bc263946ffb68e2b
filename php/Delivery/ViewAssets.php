<?php
/**
 * The player’s script and style.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Build;
use WP_Post;

/** Loads them only on pages with a builder, and the style ahead of the markup. */
final class ViewAssets {
	private const MODULE = 'kingdom_builder_view';
	private const STYLE  = 'kingdom_builder_block';

	/**
	 * Whether this request has asked for them.
	 *
	 * @var bool
	 */
	private static bool $enqueued = false;

	/** Registers whichever were built. */
	public static function register(): void {
		Build::register_style( 'block' );
		$asset = Build::asset( 'view' );
		if ( $asset ) {
			wp_register_script_module( self::MODULE, Build::url( 'view.js' ), $asset['dependencies'], $asset['version'] );
		}
	}

	/** The script's address, with its version. */
	public static function script_url(): string {
		return add_query_arg( 'ver', Build::asset( 'view' )['version'] ?? false, Build::url( 'view.js' ) );
	}

	/** A classic theme prints its head before it renders the content, so this looks at the post first. */
	public static function enqueue_ahead(): void {
		$post = is_singular() ? get_queried_object() : null;
		if ( ! $post instanceof WP_Post || post_password_required( $post ) ) {
			return;
		}
		if ( has_block( Block::NAME, $post ) || has_shortcode( $post->post_content, Block::SHORTCODE ) ) {
			self::enqueue();
		}
	}

	/** Asks for both. */
	public static function enqueue(): void {
		wp_enqueue_style( self::STYLE );
		wp_enqueue_script_module( self::MODULE );
		// Under a block theme, older WordPress prints modules in the head alone.
		if ( ! self::$enqueued && did_action( 'wp_head' ) && ! doing_action( 'wp_head' ) && wp_is_block_theme() ) {
			add_action( 'wp_footer', array( self::class, 'print_script' ), PHP_INT_MAX );
		}
		self::$enqueued = true;
	}

	/** Prints the script. A browser runs a module once, however often a page names it. */
	public static function print_script(): void {
		wp_print_script_tag(
			array(
				'type' => 'module',
				'src'  => self::script_url(),
			)
		);
	}

	/** The style as an element, for a builder that the head did not foresee, as in a widget or a page builder. */
	public static function late_style(): string {
		if ( ! did_action( 'wp_print_styles' ) || wp_style_is( self::STYLE, 'done' ) || ! wp_style_is( self::STYLE, 'registered' ) ) {
			return '';
		}
		$css = (string) file_get_contents( wp_styles()->get_data( self::STYLE, 'path' ) ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- Our own file.
		return '<style>' . preg_replace( '/\s+/', ' ', $css ) . '</style>';
	}
}
