<?php
/**
 * Switching the spellbook on.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Blocks\Spellbook;

/** The switch decides only whether the editor offers the block. One on a page works either way. */
final class SpellbookSwitch {
	public const OPTION = 'kingdom_builder_spellbook';

	/** Offers the switch at /wp/v2/settings. */
	public static function register(): void {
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

	/** Whether the owner has switched it on. */
	public static function is_enabled(): bool {
		return wp_validate_boolean( get_option( self::OPTION ) );
	}
}
