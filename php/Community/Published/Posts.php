<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Cards\Unicode;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use WP_Post;

/** Finds, saves and withdraws a player's posts. */
final class Posts {
	/** The post's meta key for the id of the army in the player's builder. */
	public const ARMY = '_kingdom_builder_army';

	/** A user's option: the armies that a moderator has deleted or held back, which wait if they are sent again. */
	public const HELD = 'kingdom_builder_held_armies';

	private const EXCERPT_LETTERS = 300;

	/** Adds the hooks. */
	public static function register(): void {
		// Before any plugin that announces a new post.
		add_action( 'transition_post_status', array( self::class, 'on_publish' ), 0, 3 );
		add_filter( 'wp_insert_post_data', array( self::class, 'filter_fields' ), PHP_INT_MAX, 2 );
		add_action( 'before_delete_post', array( self::class, 'on_delete' ), 10, 2 );
	}

	/**
	 * A player's posts in any state, oldest first.
	 *
	 * @param array<string, string> $meta Values that they must have, by meta key.
	 * @return WP_Post[]
	 */
	public static function of( int $user_id, array $meta = array(), int $most = -1, int $page = 1 ): array {
		$conditions = array();
		foreach ( $meta as $key => $value ) {
			$conditions[] = compact( 'key', 'value' );
		}
		return get_posts(
			array(
				'post_type'              => PostType::NAME,
				'post_status'            => array_keys( get_post_stati() ),
				'author__in'             => array( $user_id ),
				'meta_query'             => $conditions, // phpcs:ignore WordPress.DB.SlowDBQuery -- Among one author's posts.
				'orderby'                => 'ID',
				'order'                  => 'ASC',
				'numberposts'            => $most,
				'paged'                  => $page,
				// A hundred snapshots at once could fill a small host's memory.
				'update_post_meta_cache' => false,
			)
		);
	}

	/** The post of one of a player's armies. */
	public static function find( int $user_id, string $slug, string $army ): ?WP_Post {
		$meta = array(
			Snapshot::DATABASE => $slug,
			self::ARMY         => $army,
		);
		// The database server may not tell capitals apart.
		$same = array_filter( self::of( $user_id, $meta ), static fn( WP_Post $post ): bool => get_post_meta( $post->ID, self::ARMY, true ) === $army );
		return array_values( $same )[0] ?? null;
	}

	/**
	 * What the player is told. A post that a moderator has trashed, or made a draft or private, is rejected.
	 *
	 * @return 'publish'|'pending'|'rejected'
	 */
	public static function status( WP_Post $post ): string {
		if ( 'publish' === $post->post_status ) {
			return 'publish';
		}
		return in_array( $post->post_status, array( 'pending', 'future' ), true ) ? 'pending' : 'rejected';
	}

	/**
	 * Publishes an army, or updates its post. Sending the same again changes nothing.
	 *
	 * @throws Refusal If it was rejected, is past a limit, or cannot be stored.
	 */
	public static function save( int $user_id, string $army, Submission $sent ): WP_Post {
		$slug = $sent->snapshot->database;
		$post = self::find( $user_id, $slug, $army );
		if ( $post ) {
			self::refuse_rejected( $post );
			if ( $sent->is_in( $post ) ) {
				return $post;
			}
		}
		$post ??= self::create( $user_id, $army, $sent );

		$waits = Policy::needs_approval() || in_array( self::key( $post ), self::held( $user_id ), true ) || ( 'publish' !== $post->post_status && Snapshot::of( $post->ID ) );
		if ( $waits && 'pending' !== $post->post_status ) {
			// First, so that no reader sees what has not been approved.
			self::update( $post, array( 'post_status' => 'pending' ) );
		}
		Author::choose( $user_id, $post->ID, $sent->name );
		if ( ! $sent->snapshot->write( $post->ID ) ) {
			throw self::failure();
		}
		$summary = '' === $sent->write_up ? $sent->snapshot->summary() : WriteUp::plain( $sent->write_up );
		$post    = self::update(
			$post,
			array(
				'post_title'   => PlayerText::to_html( $sent->title ),
				'post_content' => PlayerText::to_html( $sent->write_up ),
				'post_excerpt' => PlayerText::to_html( Unicode::excerpt( $summary, self::EXCERPT_LETTERS ) ),
				'post_status'  => $waits ? 'pending' : 'publish',
			)
		);
		if ( ! $waits ) {
			Author::approve( $post );
		}
		return $post;
	}

	/**
	 * Deletes a post and its comments for its author.
	 *
	 * @throws Refusal If it was rejected, since the moderator's word must stand.
	 */
	public static function withdraw( WP_Post $post ): void {
		self::refuse_rejected( $post );
		// Where posts do not wait, one that does was held back.
		if ( 'publish' !== $post->post_status && ! Policy::needs_approval() ) {
			self::hold( $post, true );
		}
		if ( ! wp_delete_post( $post->ID, true ) ) {
			throw self::failure();
		}
	}

	/**
	 * Keeps a post's words inert whoever saves it, and its address while an update waits. WordPress would clear that.
	 *
	 * @param array<string, mixed> $fields About to be stored, slashed.
	 * @param array<string, mixed> $given  What the caller gave.
	 * @return array<string, mixed>
	 */
	public static function filter_fields( array $fields, array $given ): array {
		if ( PostType::NAME !== $fields['post_type'] ) {
			return $fields;
		}
		foreach ( array( 'post_title', 'post_content', 'post_excerpt' ) as $field ) {
			$fields[ $field ] = PlayerText::to_html( PlayerText::from_html( stripslashes( $fields[ $field ] ) ) );
		}
		if ( '' === $fields['post_name'] && ! empty( $given['ID'] ) ) {
			$fields['post_name'] = get_post_field( 'post_name', $given['ID'], 'raw' );
		}
		return $fields;
	}

	/** An approval shows the army's public name, and ends any hold on it. */
	public static function on_publish( string $status, string $old_status, WP_Post $post ): void {
		if ( PostType::NAME !== $post->post_type || 'publish' !== $status || 'publish' === $old_status ) {
			return;
		}
		Author::approve( $post );
		self::hold( $post, false );
		// wp_publish_post() changes only the status. Saving gives the post its address and its date in UTC.
		if ( '' === $post->post_name && wp_update_post( array( 'ID' => $post->ID ) ) ) {
			$post->post_name = get_post_field( 'post_name', $post->ID, 'raw' );
		}
	}

	/** Emptying the trash must not let a rejected army straight back in. */
	public static function on_delete( int $post_id, WP_Post $post ): void {
		if ( PostType::NAME === $post->post_type && 'rejected' === self::status( $post ) ) {
			self::hold( $post, true );
		}
	}

	/**
	 * A waiting post that has no list yet.
	 *
	 * @throws Refusal If WordPress does not store it.
	 */
	private static function create( int $user_id, string $army, Submission $sent ): WP_Post {
		self::refuse_one_too_many( $user_id );
		$slug = $sent->snapshot->database;
		$id   = wp_insert_post(
			array(
				'post_type'      => PostType::NAME,
				'post_status'    => 'pending',
				'post_author'    => $user_id,
				'post_title'     => PlayerText::to_html( $sent->title ),
				'comment_status' => get_default_comment_status( PostType::NAME ),
				'meta_input'     => array(
					Snapshot::DATABASE => $slug,
					self::ARMY         => $army,
				),
			)
		);
		// Of two requests that race, both go on with the older post.
		$post = self::find( $user_id, $slug, $army );
		if ( ! $post ) {
			throw self::failure();
		}
		if ( $id && $post->ID !== $id ) {
			wp_delete_post( $id, true );
		}
		return $post;
	}

	/**
	 * The post with some fields changed.
	 *
	 * @param array{post_status: string, post_title?: string, post_content?: string, post_excerpt?: string} $fields None has a backslash, so none needs slashing.
	 * @throws Refusal If WordPress does not store them.
	 */
	private static function update( WP_Post $post, array $fields ): WP_Post {
		$updated = wp_update_post( array( 'ID' => $post->ID ) + $fields ) ? get_post( $post->ID ) : null;
		if ( ! $updated instanceof WP_Post ) {
			throw self::failure();
		}
		return $updated;
	}

	/**
	 * Counts a player's posts, but for the rejected ones, which they cannot withdraw.
	 *
	 * @throws Refusal If there is no room for another.
	 */
	private static function refuse_one_too_many( int $user_id ): void {
		$most = Limits::get( 'publishedArmies' );
		if ( count( array_filter( self::of( $user_id ), static fn( WP_Post $post ): bool => 'rejected' !== self::status( $post ) ) ) >= $most ) {
			/* translators: %s: a number. */
			throw new Refusal( 'too_many_published', sprintf( __( 'You have reached this site’s limit of published lists, which is %s. Withdraw one, then publish again.', 'kingdom-builder' ), $most ), 413 );
		}
	}

	/**
	 * Stops an author from undoing a moderator's decision.
	 *
	 * @throws Refusal If the post is rejected.
	 */
	private static function refuse_rejected( WP_Post $post ): void {
		if ( 'rejected' === self::status( $post ) ) {
			throw new Refusal( 'rejected', __( 'A moderator has taken this list off the site, so you cannot change it there. Your own copy is not affected. Ask the site’s owner if you think that is a mistake.', 'kingdom-builder' ), 403 );
		}
	}

	/** Makes an army wait the next time it is sent, or ends that. */
	private static function hold( WP_Post $post, bool $is_held ): void {
		$user_id = (int) $post->post_author;
		$before  = self::held( $user_id );
		$after   = array( ...array_diff( $before, array( self::key( $post ) ) ), ...( $is_held ? array( self::key( $post ) ) : array() ) );
		if ( $after !== $before ) {
			update_user_option( $user_id, self::HELD, $after );
		}
	}

	/**
	 * The keys of a player's held armies.
	 *
	 * @return string[]
	 */
	private static function held( int $user_id ): array {
		$held = get_user_option( self::HELD, $user_id );
		return is_array( $held ) ? $held : array();
	}

	/** What tells a post's army from its author's others. */
	private static function key( WP_Post $post ): string {
		return get_post_meta( $post->ID, Snapshot::DATABASE, true ) . '/' . get_post_meta( $post->ID, self::ARMY, true );
	}

	/** For a write that did not happen. */
	private static function failure(): Refusal {
		return new Refusal( 'storage_failed', __( 'The site could not store the change. Try again in a moment.', 'kingdom-builder' ), 503 );
	}
}
