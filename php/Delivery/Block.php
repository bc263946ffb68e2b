<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Build;
use KingdomBuilder\Json;
use KingdomBuilder\Plugin;
use WP_Post;

/** A block that PHP draws. Its script and style, which its block.json names, load only on pages that have it. */
abstract class Block {
	/** As in block.json. */
	public const NAME = '';

	/** The option, if any, that says whether owners are offered the block. One on a page works either way. */
	public const OPTION = '';

	/** What visitors get with it. */
	protected ViewAssets $assets;

	/**
	 * The markup, on one line so that wpautop() finds no paragraphs in it. An attribute that is not valid is left out.
	 *
	 * @param array<string, mixed> $attributes As in block.json. Anyone who writes posts can edit them by hand.
	 */
	abstract public function render( array $attributes ): string;

	/** Runs on `init`. */
	public function register(): void {
		$metadata     = Json::read_file( $this->metadata_file() );
		$built        = str_replace( 'kingdom_builder_', '', array( $metadata['viewScript'] ?? '', $metadata['style'] ) );
		$this->assets = new ViewAssets( ...$built );
		Build::register_style( $built[1] );

		$type = register_block_type( Plugin::path( $this->metadata_file() ), array( 'render_callback' => array( $this, 'render' ) ) );
		if ( $type ) {
			// Under a classic theme WordPress loads a block's style on every page, so ViewAssets loads it instead.
			$type->editor_style_handles = array_merge( $type->style_handles, array( 'kingdom_builder_editor' ) );
			$type->style_handles        = array();
		}
		add_action( 'wp_enqueue_scripts', array( $this, 'enqueue_ahead' ) );
	}

	/**
	 * Its share of `SiteConfig` in admin/shared/site.ts.
	 *
	 * @return array<string, mixed>
	 */
	public function config(): array {
		return array();
	}

	/** Whether the owner has switched it on. */
	public static function is_enabled(): bool {
		return wp_validate_boolean( get_option( static::OPTION ) );
	}

	/** A classic theme prints its head before it renders the content, so this looks at the post first. */
	public function enqueue_ahead(): void {
		$post = is_singular() ? get_queried_object() : null;
		if ( $post instanceof WP_Post && ! post_password_required( $post ) && $this->is_in( $post ) ) {
			$this->assets->enqueue();
		}
	}

	/**
	 * The first of some posts that shows it.
	 *
	 * @param WP_Post[] $posts Any.
	 */
	public function first_among( array $posts ): ?WP_Post {
		return array_values( array_filter( $posts, fn( WP_Post $post ): bool => $this->is_in( $post ) ) )[0] ?? null;
	}

	/** Its script, as a file in build/, or "" if it needs none. */
	public function script_file(): string {
		return $this->assets->script_file();
	}

	/** Whether a post will show it. */
	protected function is_in( WP_Post $post ): bool {
		return has_block( static::NAME, $post );
	}

	/** Where its block.json is. */
	protected function metadata_file(): string {
		return 'blocks/' . basename( static::NAME ) . '/block.json';
	}

	/**
	 * An element in the block's wrapper, with its assets asked for. get_block_wrapper_attributes()
	 * serves no shortcode, and in WordPress 6.6 misses the default alignment.
	 *
	 * @param array<string, mixed> $attributes As in block.json.
	 */
	protected function wrap( array $attributes, string $html ): string {
		$classes = wp_get_block_default_classname( static::NAME );
		if ( in_array( $attributes['align'] ?? null, array( 'wide', 'full' ), true ) ) {
			$classes .= ' align' . $attributes['align'];
		}
		if ( is_string( $attributes['className'] ?? null ) ) {
			$classes = trim( "$classes {$attributes['className']}" );
		}
		$this->assets->enqueue();
		return sprintf( '<div class="%s">%s%s%s</div>', esc_attr( $classes ), $this->assets->late_style(), Unstarted::notices(), $html );
	}
}
