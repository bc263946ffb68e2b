<?php
/**
 * The scripts and styles that visitors get.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Blocks\Army\ArmyBlock;
use KingdomBuilder\Blocks\Builder\BuilderBlock;
use KingdomBuilder\Blocks\Reference\ReferenceBlock;
use KingdomBuilder\Blocks\Spellbook\SpellbookBlock;
use KingdomBuilder\Build;
use KingdomBuilder\Plugin;
use WP_Block_Type;
use WP_Post;

/** One block's script and style. Loads them only on pages with the block, and the style ahead of the markup. */
final class ViewAssets {
	/**
	 * The script's name in build/.
	 *
	 * @var string
	 */
	private string $script;

	/**
	 * The style's name in build/.
	 *
	 * @var string
	 */
	private string $style;

	/**
	 * Whether this request has asked for them.
	 *
	 * @var bool
	 */
	private bool $enqueued = false;

	/** Holds what it is given. */
	private function __construct( string $script, string $style ) {
		$this->script = $script;
		$this->style  = $style;
	}

	/** The builder's. */
	public static function builder(): self {
		static $assets;
		return $assets ??= new self( 'view', 'block' );
	}

	/** Those of an army in an article. */
	public static function army(): self {
		static $assets;
		return $assets ??= new self( 'article', 'army' );
	}

	/** Those of the game master's sheet. */
	public static function reference(): self {
		static $assets;
		return $assets ??= new self( 'reference', 'sheet' );
	}

	/** The spellbook's, whose style is the builder's. */
	public static function spellbook(): self {
		static $assets;
		return $assets ??= new self( 'spellbook', 'block' );
	}

	/** A classic theme prints its head before it renders the content, so this looks at the post first. */
	public static function enqueue_ahead(): void {
		$post = is_singular() ? get_queried_object() : null;
		if ( ! $post instanceof WP_Post || post_password_required( $post ) ) {
			return;
		}
		if ( has_block( BuilderBlock::NAME, $post ) || has_shortcode( $post->post_content, BuilderBlock::SHORTCODE ) ) {
			self::builder()->enqueue();
			self::builder()->preload();
		}
		if ( has_block( ArmyBlock::NAME, $post ) ) {
			self::army()->enqueue();
		}
		if ( has_block( ReferenceBlock::NAME, $post ) ) {
			self::reference()->enqueue();
		}
		if ( has_block( SpellbookBlock::NAME, $post ) ) {
			self::spellbook()->enqueue();
		}
	}

	/** Registers whichever were built, and the block whose block.json names them. */
	public function register_block( string $metadata, callable $render ): ?WP_Block_Type {
		Build::register_style( $this->style );
		$asset = Build::asset( $this->script );
		if ( $asset ) {
			wp_register_script_module( "kingdom_builder_$this->script", Build::url( "$this->script.js" ), $asset['dependencies'], $asset['version'] );
		}
		$type = register_block_type( Plugin::path( $metadata ), array( 'render_callback' => $render ) );
		if ( ! $type ) {
			return null;
		}
		// Under a classic theme WordPress loads a block's style on every page, so enqueue() loads it instead.
		$type->editor_style_handles = $type->style_handles;
		$type->style_handles        = array();
		return $type;
	}

	/** The script's address, with its version. */
	public function script_url(): string {
		return add_query_arg( 'ver', Build::asset( $this->script )['version'] ?? false, Build::url( "$this->script.js" ) );
	}

	/** Asks for both. */
	public function enqueue(): void {
		wp_enqueue_style( "kingdom_builder_$this->style" );
		wp_enqueue_script_module( "kingdom_builder_$this->script" );
		// Under a block theme, older WordPress prints modules in the head alone.
		if ( ! $this->enqueued && did_action( 'wp_head' ) && ! doing_action( 'wp_head' ) && wp_is_block_theme() ) {
			add_action( 'wp_footer', array( $this, 'print_script' ), PHP_INT_MAX );
		}
		$this->enqueued = true;
	}

	/**
	 * A classic theme names modules in its footer, so the head asks for the script. Not by
	 * modulepreload, after which some browsers refuse the footer's import map.
	 */
	private function preload(): void {
		if ( wp_is_block_theme() || ! Build::asset( $this->script ) ) {
			return;
		}
		$link = array(
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WordPress's own filter, so that both addresses agree.
			'href'        => apply_filters( 'script_module_loader_src', $this->script_url(), "kingdom_builder_$this->script" ),
			'as'          => 'script',
			'crossorigin' => 'anonymous',
		);
		add_filter( 'wp_preload_resources', static fn( $links ): array => array_merge( (array) $links, array( $link ) ) );
	}

	/** Prints the script. A browser runs a module once, however often a page names it. */
	public function print_script(): void {
		wp_print_script_tag(
			array(
				'type' => 'module',
				'src'  => $this->script_url(),
			)
		);
	}

	/** The style as an element, for a block that the head did not foresee, as in a widget or a page builder. */
	public function late_style(): string {
		$handle = "kingdom_builder_$this->style";
		if ( ! did_action( 'wp_print_styles' ) || wp_style_is( $handle, 'done' ) || ! wp_style_is( $handle, 'registered' ) ) {
			return '';
		}
		$css = (string) file_get_contents( wp_styles()->get_data( $handle, 'path' ) ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- Our own file.
		return '<style>' . preg_replace( '/\s+/', ' ', $css ) . '</style>';
	}
}
