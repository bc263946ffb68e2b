<?php

namespace KingdomBuilder\Delivery;

/**
 * What a page says where a block cannot start. Both notices are hidden, and a block that starts
 * removes them. blocks/shared/unstarted.css shows the one for an old browser, and unstarted.js the
 * other, soon after the page has loaded. So a slow network brings up neither.
 */
final class Unstarted {
	/** The notices, to stand before a block's element. */
	public static function notices(): string {
		if ( is_feed() ) {
			return '';
		}
		add_action( 'wp_footer', array( self::class, 'print_watcher' ), PHP_INT_MAX );
		// After a block element wpautop() would put ours in a paragraph, and text would turn up wherever a plugin strips the tags.
		$notice = '<span class="kb-unstarted" data-cause="%s" data-text="%s" hidden></span>';
		$script = __( 'This part of the page could not start, because its script did not run. Check that your browser allows JavaScript here, and reload the page. If that fails, tell the site’s owner.', 'kingdom-builder' );
		return sprintf( $notice, 'browser', esc_attr( self::too_old() ) ) . sprintf( $notice, 'script', esc_attr( $script ) );
	}

	/** For a browser that is older than those in package.json. */
	public static function too_old(): string {
		return __( 'This browser is too old to show this part of the page. Update it, or open the page in a newer browser.', 'kingdom-builder' );
	}

	/** Inline, since whatever keeps the block's script away would keep another file away too. */
	public static function print_watcher(): void {
		$script = (string) file_get_contents( __DIR__ . '/unstarted.js' ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- Our own file.
		wp_print_inline_script_tag( $script, array( 'id' => 'kingdom_builder_watcher' ) );
	}
}
