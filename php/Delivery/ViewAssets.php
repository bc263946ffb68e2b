<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Build;
use KingdomBuilder\Translations;

/** One script and one style, by their names in build/. */
final class ViewAssets {
	/** A classic script, unlike a module, needs no CORS header from a CDN and no `type` that a plugin may drop. */
	private const LOADING = array(
		'strategy'      => 'defer',
		'fetchpriority' => 'high',
	);

	/** The script's name, which is empty for a block that needs none. */
	private string $script;

	/** The style's name. */
	private string $style;

	/** Holds what it is given. */
	public function __construct( string $script, string $style ) {
		$this->script = $script;
		$this->style  = $style;
	}

	/** The script's file in build/. */
	public function script_file(): string {
		return '' === $this->script ? '' : "$this->script.js";
	}

	/** The script's address, with its version. */
	public function script_url(): string {
		return add_query_arg( 'ver', Build::asset( $this->script )['version'] ?? false, Build::url( $this->script_file() ) );
	}

	/**
	 * The script's translations.
	 *
	 * @return array<string, mixed>
	 */
	public function translations(): array {
		return Translations::for_script( $this->script );
	}

	/** Asks for both. */
	public function enqueue(): void {
		wp_enqueue_style( "kingdom_builder_$this->style" );
		if ( '' === $this->script ) {
			return;
		}
		$handle = "kingdom_builder_$this->script";
		if ( ! wp_script_is( $handle, 'registered' ) ) {
			Build::register_script( $this->script, self::LOADING );
			// WordPress prints the priority itself from 6.9. Without it a browser asks for the script a round trip later.
			add_filter( 'wp_script_attributes', static fn( array $given ): array => ( $given['id'] ?? '' ) === "$handle-js" ? $given + array( 'fetchpriority' => 'high' ) : $given );
			// For a block that is drawn after the footer's scripts.
			add_action( 'wp_footer', static fn() => wp_script_is( $handle ) && wp_scripts()->do_items( $handle ), PHP_INT_MAX );
			add_action( 'wp_footer', array( self::class, 'print_build_address' ), PHP_INT_MAX );
		}
		wp_enqueue_script( $handle );
	}

	/** Tells the script where its chunks are, and what to say in an old browser. It is inert, so a policy against inline scripts allows it. */
	public static function print_build_address(): void {
		printf( '<script type="text/plain" data-too-old="%s" id="kingdom_builder_build">%s</script>', esc_attr( Unstarted::too_old() ), esc_url( Build::url( '' ) ) );
	}

	/** A link to the style, for a block that the head did not foresee, as in a widget or a page builder. */
	public function late_style(): string {
		$handle = "kingdom_builder_$this->style";
		if ( ! did_action( 'wp_print_styles' ) || wp_style_is( $handle, 'done' ) || ! wp_style_is( $handle, 'registered' ) ) {
			return '';
		}
		// This does not mark it as printed, since whoever renders a block may throw the result away.
		ob_start();
		wp_styles()->do_item( $handle );
		return trim( (string) ob_get_clean() );
	}
}
