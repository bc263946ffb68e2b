<?php

namespace KingdomBuilder\Community\Published;

use WP_Admin_Bar;
use WP_Post;

/** Adds to WordPress's own screens for the post type what approving an army takes. */
final class Moderation {
	private const APPROVE = 'kingdom_builder_approve';

	/** The query's parameter that says how an approval went. */
	private const OUTCOME = 'kingdom_builder_approved';

	/** The editing forms' field that says what the moderator saw. */
	private const SEEN = 'kingdom_builder_seen';

	/** Adds the hooks. */
	public static function register(): void {
		$type = PostType::NAME;
		add_action( 'admin_menu', array( self::class, 'count_in_menu' ), PHP_INT_MAX );
		add_filter( "manage_{$type}_posts_columns", array( self::class, 'columns' ) );
		add_action( "manage_{$type}_posts_custom_column", array( self::class, 'print_column' ), 10, 2 );
		add_filter( 'display_post_states', array( self::class, 'states' ), 10, 2 );
		add_filter( 'post_row_actions', array( self::class, 'row_actions' ), 10, 2 );
		add_action( "add_meta_boxes_$type", static fn() => add_meta_box( 'kingdom-builder-army', __( 'What the player sent', 'kingdom-builder' ), array( self::class, 'print_box' ), $type, 'normal', 'high' ) );
		add_filter( 'edit_post_title', array( self::class, 'readable_title' ), 10, 2 );
		add_action( 'admin_bar_menu', array( self::class, 'add_to_toolbar' ), 81 );
		add_action( 'admin_post_' . self::APPROVE, array( self::class, 'approve' ) );
		add_action( 'quick_edit_custom_box', array( self::class, 'print_seen_in_list' ) );
		add_action( 'bulk_edit_custom_box', array( self::class, 'print_seen_in_list' ) );
		add_filter( 'wp_insert_post_data', array( self::class, 'refuse_stale_form' ), 10, 2 );
		add_filter( 'wp_untrash_post_status', static fn( $status, $id ) => get_post_type( $id ) === $type ? 'pending' : $status, 10, 2 );
		add_action( 'admin_notices', array( self::class, 'print_outcome' ) );
		add_filter( 'removable_query_args', static fn( $names ) => array( ...(array) $names, self::OUTCOME ) );
	}

	/** Shows how many wait, as the Comments menu does. */
	public static function count_in_menu(): void {
		global $menu;

		foreach ( (array) $menu as $place => $item ) {
			$waiting = 'edit.php?post_type=' . PostType::NAME === $item[2] ? (int) wp_count_posts( PostType::NAME )->pending : 0;
			if ( $waiting ) {
				/* translators: %s: a number of armies. */
				$spoken = sprintf( _n( '%s waits for approval', '%s wait for approval', $waiting, 'kingdom-builder' ), number_format_i18n( $waiting ) );
				// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- WordPress has no function for this.
				$menu[ $place ][0] .= sprintf( ' <span class="awaiting-mod"><span aria-hidden="true">%s</span><span class="screen-reader-text">%s</span></span>', esc_html( number_format_i18n( $waiting ) ), esc_html( $spoken ) );
			}
		}
	}

	/**
	 * Adds who sent it, and how it starts.
	 *
	 * @param array<string, string> $columns Labels by key.
	 * @return array<string, string>
	 */
	public static function columns( array $columns ): array {
		$own = array(
			'kb_player'  => __( 'Player', 'kingdom-builder' ),
			'kb_summary' => __( 'Summary', 'kingdom-builder' ),
		);
		return array_slice( $columns, 0, 2 ) + $own + $columns;
	}

	/** One of those cells. */
	public static function print_column( string $column, int $post_id ): void {
		$post = get_post( $post_id );
		if ( $post instanceof WP_Post && 'kb_player' === $column ) {
			self::print_text( self::player( $post ) );
		} elseif ( $post instanceof WP_Post && 'kb_summary' === $column ) {
			self::print_text( PlayerText::from_html( $post->post_excerpt ) );
		}
	}

	/**
	 * Says why a published army is not on the site.
	 *
	 * @param array<string, string> $states Words beside a title.
	 * @param mixed                 $post   Whose.
	 * @return array<string, string>
	 */
	public static function states( array $states, $post ): array {
		return $post instanceof WP_Post && Visibility::hides( $post->ID ) ? $states + array( 'kb_hidden' => __( 'Hidden while its game has publishing off', 'kingdom-builder' ) ) : $states;
	}

	/**
	 * Puts Approve first.
	 *
	 * @param array<string, string> $actions Links by key.
	 * @return array<string, string>
	 */
	public static function row_actions( array $actions, WP_Post $post ): array {
		if ( Visibility::hides( $post->ID ) ) {
			unset( $actions['view'] );
		}
		$address = self::approval_address( $post );
		return $address ? array( 'kb_approve' => sprintf( '<a href="%s">%s</a>', esc_url( $address ), esc_html__( 'Approve', 'kingdom-builder' ) ) ) + $actions : $actions;
	}

	/** Lets a moderator approve from the preview. */
	public static function add_to_toolbar( WP_Admin_Bar $toolbar ): void {
		$post    = is_admin() ? null : get_queried_object();
		$address = $post instanceof WP_Post ? self::approval_address( $post ) : null;
		if ( $address ) {
			$toolbar->add_node(
				array(
					'id'    => self::APPROVE,
					'title' => esc_html__( 'Approve', 'kingdom-builder' ),
					'href'  => $address,
				)
			);
		}
	}

	/** The army on the screen that edits its post. */
	public static function print_box( WP_Post $escaped ): void {
		$post     = WP_Post::get_instance( $escaped->ID );
		$post     = $post ? $post : $escaped;
		$snapshot = Snapshot::of( $post->ID );
		$parts    = array(
			__( 'Player', 'kingdom-builder' )   => self::player( $post ),
			__( 'Cards', 'kingdom-builder' )    => $snapshot ? $snapshot->summary() : '',
			__( 'Write-up', 'kingdom-builder' ) => PlayerText::from_html( $post->post_content ),
		);
		foreach ( array_diff( $parts, array( '' ) ) as $label => $text ) {
			echo '<p><strong>' . esc_html( $label ) . '</strong><br>';
			self::print_text( $text );
			echo '</p>';
		}
		self::print_seen( array( $post ) );
	}

	/**
	 * The title for the editing screen's box. Only what would be read as HTML when it is saved stays escaped.
	 *
	 * @param mixed $title   As stored.
	 * @param mixed $post_id Whose.
	 * @return mixed
	 */
	public static function readable_title( $title, $post_id ) {
		return PostType::NAME === get_post_type( $post_id ) ? preg_replace( array( '/&(?=#?\w+;)/', '/</' ), array( '&amp;', '&lt;' ), PlayerText::from_html( $title ) ) : $title;
	}

	/** Quick Edit and Bulk Edit can approve too. WordPress asks once for each added column. */
	public static function print_seen_in_list( string $column ): void {
		if ( 'kb_player' === $column ) {
			self::print_seen( wp_list_filter( $GLOBALS['wp_query']->posts, array( 'post_status' => 'pending' ) ) );
		}
	}

	/**
	 * A form that was drawn before the author's last change must not approve that change.
	 *
	 * @param array<string, mixed> $fields About to be stored, slashed.
	 * @param array<string, mixed> $given  What the caller gave, which from an editing screen is its whole form.
	 * @return array<string, mixed>
	 */
	public static function refuse_stale_form( array $fields, array $given ): array {
		$post = isset( $given[ self::SEEN ] ) ? get_post( (int) $given['ID'] ) : null;
		if ( ! $post instanceof WP_Post || 'pending' !== $post->post_status || in_array( self::fingerprint( $post ), explode( ' ', $given[ self::SEEN ] ), true ) ) {
			return $fields;
		}
		if ( wp_doing_ajax() ) {
			// Quick Edit shows this under its form.
			wp_die( esc_html( self::refusal() ) );
		}
		add_filter( 'wp_redirect', static fn( $address ) => add_query_arg( self::OUTCOME, 0, remove_query_arg( array( 'message', 'updated' ), $address ) ) );
		return array(
			'post_status' => 'pending',
			'post_title'  => $post->post_title,
		) + $fields;
	}

	/** Publishes a waiting army, unless its author has changed it since the link was drawn. */
	public static function approve(): void {
		check_admin_referer( self::APPROVE );
		$post = get_post( absint( $_GET['post'] ?? 0 ) );
		if ( ! $post instanceof WP_Post || PostType::NAME !== $post->post_type || ! current_user_can( 'publish_post', $post->ID ) ) {
			wp_die( esc_html__( 'This army has been withdrawn, or you are not allowed to approve it.', 'kingdom-builder' ), '', array( 'response' => 403 ) );
		}
		$is_same = self::fingerprint( $post ) === sanitize_key( $_GET['seen'] ?? '' );
		if ( $is_same && 'pending' === $post->post_status ) {
			wp_update_post(
				array(
					'ID'          => $post->ID,
					'post_status' => 'publish',
				)
			);
		}
		wp_safe_redirect( add_query_arg( self::OUTCOME, (int) in_array( get_post_status( $post->ID ), array( 'publish', 'future' ), true ), admin_url( 'edit.php?post_type=' . PostType::NAME ) ) );
		exit;
	}

	/** Says how an approval went. */
	public static function print_outcome(): void {
		$outcome = sanitize_key( $_GET[ self::OUTCOME ] ?? '' ); // phpcs:ignore WordPress.Security.NonceVerification -- It only chooses a message.
		if ( '1' === $outcome ) {
			wp_admin_notice( esc_html__( 'The army is approved.', 'kingdom-builder' ), array( 'type' => 'success' ) );
		} elseif ( '0' === $outcome ) {
			wp_admin_notice( esc_html( self::refusal() ), array( 'type' => 'warning' ) );
		}
	}

	/** For an approval that came too late. */
	private static function refusal(): string {
		return __( 'An army was not approved, because it has changed since you saw it. Reload the page, read it again, then approve it.', 'kingdom-builder' );
	}

	/**
	 * A form's field for the armies as they are now.
	 *
	 * @param WP_Post[] $posts Those that it may approve.
	 */
	private static function print_seen( array $posts ): void {
		printf( '<input type="hidden" name="%s" value="%s">', esc_attr( self::SEEN ), esc_attr( implode( ' ', array_map( array( self::class, 'fingerprint' ), $posts ) ) ) );
	}

	/** Where the current user can approve a post, if it is an army that waits. */
	private static function approval_address( WP_Post $post ): ?string {
		if ( PostType::NAME !== $post->post_type || 'pending' !== $post->post_status || ! current_user_can( 'publish_post', $post->ID ) ) {
			return null;
		}
		$query = array(
			'action'   => self::APPROVE,
			'post'     => $post->ID,
			'seen'     => self::fingerprint( $post ),
			'_wpnonce' => wp_create_nonce( self::APPROVE ),
		);
		return add_query_arg( $query, admin_url( 'admin-post.php' ) );
	}

	/** Changes with anything that the author can change. It is short, since Bulk Edit sends many in its address. */
	private static function fingerprint( WP_Post $post ): string {
		$snapshot = Snapshot::of( $post->ID );
		return substr( wp_hash( implode( "\0", array( $post->ID, $post->post_title, $post->post_content, Author::sent_with( $post ), $snapshot ? $snapshot->stored() : '' ) ) ), 0, 12 );
	}

	/** The public name that it was sent with, and the login for those who manage users. */
	private static function player( WP_Post $post ): string {
		$user = current_user_can( 'list_users' ) ? get_userdata( (int) $post->post_author ) : false;
		return Author::sent_with( $post ) . ( $user ? " ($user->user_login)" : '' );
	}

	/** Prints a player's words with their line breaks. */
	private static function print_text( string $text ): void {
		echo '<bdi>' . nl2br( PlayerText::to_html( $text ) ) . '</bdi>'; // phpcs:ignore WordPress.Security.EscapeOutput -- to_html() escapes.
	}
}
