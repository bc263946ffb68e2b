<?php

namespace KingdomBuilder\Blocks\Spellbook;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Storage\Defaults;

/** Prints the spells as a builder's cards are printed. */
final class SpellbookBlock extends Block {
	public const NAME   = 'kingdom-builder/spellbook';
	public const OPTION = 'kingdom_builder_spellbook';

	/** Adds its switch too. */
	public function register(): void {
		parent::register();
		add_action( 'rest_api_init', array( self::class, 'register_switch' ) );
	}

	/** Offers the switch at /wp/v2/settings. */
	public static function register_switch(): void {
		register_setting(
			'kingdom_builder',
			self::OPTION,
			array(
				'type'              => 'boolean',
				'description'       => __( 'Offer the Spellbook block in the editor.', 'kingdom-builder' ),
				'default'           => false,
				'show_in_rest'      => true,
				// False would be stored as an empty string, which REST then reads as null.
				'sanitize_callback' => 'absint',
			)
		);
	}

	/** Whether the editor offers it. */
	public function config(): array {
		return array( 'spellbook' => self::is_enabled() );
	}

	/** The spellbook. */
	public function render( array $attributes ): string {
		$choices = self::token( 'rules', (string) $attributes['rules'] ) . self::token( 'example', (string) $attributes['example'] );
		$slug    = '' === $attributes['database'] ? Defaults::slug( Defaults::SPELLBOOK ) : (string) $attributes['database'];
		$spells  = Markup::database( $slug, $this->assets->translations() );
		return $this->wrap( $attributes, "<kb-spellbook$choices>$spells</kb-spellbook>" );
	}

	/** An attribute whose value needs no escaping, or nothing. */
	private static function token( string $name, string $value ): string {
		return preg_match( '/^[\w.-]+$/D', $value ) ? " $name=\"$value\"" : '';
	}
}
