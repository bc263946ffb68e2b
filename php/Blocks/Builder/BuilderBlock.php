<?php

namespace KingdomBuilder\Blocks\Builder;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Json;
use WP_Post;

/** Two ways to put a builder on a page, which print the same markup. */
final class BuilderBlock extends Block {
	public const NAME       = BuilderPages::BLOCK;
	private const SHORTCODE = BuilderPages::SHORTCODE;

	/** Adds the shortcode too. */
	public function register(): void {
		parent::register();
		add_shortcode( self::SHORTCODE, array( $this, 'render_shortcode' ) );
	}

	/** The script for the editor's preview. */
	public function config(): array {
		return array( 'viewUrl' => $this->assets->script_url() );
	}

	/** The builder. */
	public function render( array $attributes ): string {
		$slug    = is_string( $attributes['database'] ?? null ) ? $attributes['database'] : '';
		$choices = self::budget( $attributes['budget'] ?? null ) . Markup::filters( $attributes['filters'] ?? null );
		$cards   = Markup::database( $slug, $this->assets->translations(), true, static fn( array $inline ): string => self::first_screen( $inline, $attributes ) );
		return $this->wrap( $attributes, "<kb-builder$choices>$cards</kb-builder>" );
	}

	/**
	 * Turns what an owner typed into the block's attributes.
	 *
	 * @param array<string, string>|string $typed The shortcode's attributes.
	 */
	public function render_shortcode( $typed ): string {
		$defaults = array(
			'database' => '',
			'budget'   => '',
			'filters'  => null,
			'align'    => 'full',
		);
		$given    = shortcode_atts( $defaults, (array) $typed, self::SHORTCODE );
		$align    = strtolower( trim( $given['align'] ) );

		return $this->render(
			array(
				'database' => strtolower( trim( $given['database'] ) ),
				'budget'   => trim( $given['budget'] ),
				'filters'  => isset( $given['filters'] ) ? wp_parse_list( strtolower( $given['filters'] ) ) : null,
				'align'    => in_array( $align, array( 'wide', 'none' ), true ) ? $align : 'full',
			)
		);
	}

	/** In either form. */
	protected function is_in( WP_Post $post ): bool {
		return parent::is_in( $post ) || has_shortcode( $post->post_content, self::SHORTCODE );
	}

	/** The main block's is in the plugin's own folder. */
	protected function metadata_file(): string {
		return 'block.json';
	}

	/**
	 * The first screen, unless the script may have to widen the block, which would make it jump.
	 *
	 * @param array<string, string> $inline     From Databases::inline().
	 * @param array<string, mixed>  $attributes As in block.json.
	 */
	private static function first_screen( array $inline, array $attributes ): string {
		$in_place = 'full' !== ( $attributes['align'] ?? null ) || wp_is_block_theme() || current_theme_supports( 'align-wide' ) || wp_theme_has_theme_json();
		$first    = $in_place && ! is_feed() ? FirstCards::of( $inline ) : null;
		return $first ? ( new FirstScreen( $first->catalog ) )->html( $first->cards, $attributes['filters'] ?? null ) : '';
	}

	/**
	 * The budget attribute, if one is set.
	 *
	 * @param mixed $budget A number, or text that may be one.
	 */
	private static function budget( $budget ): string {
		$valid = is_numeric( $budget ) && $budget >= 0 && is_finite( (float) $budget );
		return $valid ? ' budget="' . Json::encode( (float) $budget ) . '"' : '';
	}
}
