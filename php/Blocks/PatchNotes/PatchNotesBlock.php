<?php

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Cleanup;

/** Shows stored patch notes. The post holds only their id, so its authors can neither forge them nor read what they hide. */
final class PatchNotesBlock extends Block {
	public const NAME = 'kingdom-builder/patch-notes';

	/** Runs on `init`. */
	public function register(): void {
		parent::register();
		add_action( 'rest_api_init', array( NotesRoute::class, 'register' ) );
		add_action( 'kingdom_builder_revision_deleted', array( StoredNotes::class, 'withdraw' ), 0, 2 );
		add_action( Cleanup::HOOK, array( StoredNotes::class, 'sweep' ) );
	}

	/** The page of the notes that the address asks for. */
	public function render( array $attributes ): string {
		$id = (string) $attributes['notes'];
		if ( '' === $id ) {
			return '';
		}
		try {
			$patch  = Patch::of( $id );
			$notice = __( 'These patch notes have been withdrawn.', 'kingdom-builder' );
		} catch ( Refusal $failure ) {
			$patch  = null;
			$notice = __( 'These patch notes could not be loaded. Try again in a minute.', 'kingdom-builder' );
		}
		// phpcs:ignore WordPress.Security.NonceVerification -- It only chooses a page.
		$asked = sanitize_key( $_GET[ NotesMarkup::QUERY ] ?? '' );
		$html  = $patch ? ( new NotesMarkup( $patch, $id, $asked ) )->html() : '<div class="kb-patch-group">' . Text::shield( $notice ) . '</div>';

		$this->assets->enqueue();
		return sprintf( '<div %s>%s%s</div>', get_block_wrapper_attributes(), $this->assets->late_style(), $html );
	}
}
