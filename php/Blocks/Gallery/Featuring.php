<?php

namespace KingdomBuilder\Blocks\Gallery;

use KingdomBuilder\Community\Published\Index;
use KingdomBuilder\Community\Published\PostType;
use WP_Post;

/** Features armies from their list in wp-admin. A row's link is a bulk action on one post, so WordPress checks the nonce of both. */
final class Featuring {
	private const ON  = 'kingdom_builder_feature';
	private const OFF = 'kingdom_builder_unfeature';

	/** Adds the hooks. */
	public static function register(): void {
		$screen = 'edit-' . PostType::NAME;
		add_filter( "bulk_actions-$screen", static fn( array $actions ): array => $actions + self::labels() );
		add_filter( "handle_bulk_actions-$screen", array( self::class, 'handle' ), 10, 3 );
		add_filter( 'post_row_actions', array( self::class, 'add_link' ), 10, 2 );
		add_filter( 'display_post_states', array( self::class, 'add_state' ), 10, 2 );
		add_filter( 'removable_query_args', static fn( $names ): array => array_merge( $names, array( self::ON, self::OFF ) ) );
		add_action( 'admin_notices', array( self::class, 'confirm' ) );
	}

	/**
	 * Carries an action out, and gives the address to go back to.
	 *
	 * @param array<int|string> $ids The ticked posts.
	 */
	public static function handle( string $back, string $action, array $ids ): string {
		if ( ! isset( self::labels()[ $action ] ) ) {
			return $back;
		}
		$ids = array_filter( array_map( 'intval', $ids ), array( self::class, 'may_feature' ) );
		foreach ( $ids as $id ) {
			if ( self::ON === $action ) {
				update_post_meta( $id, Index::FEATURED, 1 );
			} else {
				delete_post_meta( $id, Index::FEATURED );
			}
		}
		return add_query_arg( $action, count( $ids ), remove_query_arg( array( self::ON, self::OFF ), $back ) );
	}

	/**
	 * Offers the action under a published army's title.
	 *
	 * @param array<string, string> $links The row's others.
	 * @return array<string, string>
	 */
	public static function add_link( array $links, WP_Post $post ): array {
		if ( 'publish' === $post->post_status && self::may_feature( $post->ID ) ) {
			$action           = get_post_meta( $post->ID, Index::FEATURED, true ) ? self::OFF : self::ON;
			$address          = wp_nonce_url( admin_url( 'edit.php?post_type=' . PostType::NAME . "&action=$action&post%5B%5D=$post->ID" ), 'bulk-posts' );
			$links[ $action ] = sprintf( '<a href="%s">%s</a>', esc_url( $address ), esc_html( self::labels()[ $action ] ) );
		}
		return $links;
	}

	/**
	 * Marks a featured army's title.
	 *
	 * @param array<string, string> $states Such as “Pending”.
	 * @param WP_Post|null          $post   Some plugins give none.
	 * @return array<string, string>
	 */
	public static function add_state( array $states, $post ): array {
		if ( $post instanceof WP_Post && PostType::NAME === $post->post_type && get_post_meta( $post->ID, Index::FEATURED, true ) ) {
			$states[ self::ON ] = esc_html__( 'Featured', 'kingdom-builder' );
		}
		return $states;
	}

	/** Says that it worked. */
	public static function confirm(): void {
		// phpcs:disable WordPress.Security.NonceVerification -- It only chooses a message.
		if ( ! empty( $_GET[ self::ON ] ) ) {
			wp_admin_notice( esc_html__( 'Featured in the gallery.', 'kingdom-builder' ), array( 'type' => 'success' ) );
		} elseif ( ! empty( $_GET[ self::OFF ] ) ) {
			wp_admin_notice( esc_html__( 'No longer featured.', 'kingdom-builder' ), array( 'type' => 'success' ) );
		}
		// phpcs:enable
	}

	/** Whoever moderates armies may. */
	private static function may_feature( int $id ): bool {
		return PostType::NAME === get_post_type( $id ) && current_user_can( 'edit_post', $id );
	}

	/**
	 * The two actions.
	 *
	 * @return array<string, string>
	 */
	private static function labels(): array {
		return array(
			self::ON  => __( 'Feature in the gallery', 'kingdom-builder' ),
			self::OFF => __( 'Stop featuring', 'kingdom-builder' ),
		);
	}
}
