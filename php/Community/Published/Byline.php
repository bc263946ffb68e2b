<?php

namespace KingdomBuilder\Community\Published;

use WP_Comment;
use WP_Post;
use WP_Query;

/** Puts the public name wherever WordPress would name an army's author or commenters by their accounts. */
final class Byline {
	/** What a theme may ask about an author, and whether the public name is the answer. The rest are empty. */
	private const FIELDS = array(
		'display_name'     => true,
		'nickname'         => true,
		'user_login'       => true,
		'first_name'       => true,
		'user_firstname'   => true,
		'last_name'        => false,
		'user_lastname'    => false,
		'user_nicename'    => false,
		'user_email'       => false,
		'user_url'         => false,
		'description'      => false,
		'user_description' => false,
	);

	/** Adds the hooks. */
	public static function register(): void {
		foreach ( self::FIELDS as $field => $is_name ) {
			add_filter( "get_the_author_$field", static fn( $value, $id ) => self::wrote( (int) $id ) ? ( $is_name ? self::html( (int) $id ) : '' ) : $value, PHP_INT_MAX, 2 );
		}
		add_filter( 'the_author', array( self::class, 'filter_name' ), PHP_INT_MAX );
		add_filter( 'the_modified_author', array( self::class, 'filter_name' ), PHP_INT_MAX );
		add_filter( 'author_link', static fn( $link, $id ) => self::wrote( (int) $id ) ? get_permalink() : $link, PHP_INT_MAX, 2 );
		add_filter( 'pre_get_avatar_data', array( self::class, 'filter_avatar' ), 10, 2 );
		add_filter( 'oembed_response_data', array( self::class, 'filter_embed' ), PHP_INT_MAX, 2 );
		add_action( 'parse_query', array( self::class, 'close_archive' ) );
		add_filter( 'posts_where', array( self::class, 'filter_by_author' ), 10, 2 );
		add_filter( 'wp_sitemaps_users_query_args', array( self::class, 'filter_sitemap' ) );
		add_filter( 'preprocess_comment', array( self::class, 'filter_new_comment' ) );
		add_filter( 'get_comment', array( self::class, 'filter_comment' ) );
		add_filter( 'comment_class', array( self::class, 'filter_comment_classes' ), PHP_INT_MAX, 4 );
		add_filter( 'comment_notification_text', array( self::class, 'filter_mail' ), 10, 2 );
		add_filter( 'comment_notification_headers', static fn( $headers, $id ) => self::is_on_army( get_comment( $id ) ) ? '' : $headers, 10, 2 );
	}

	/**
	 * The name of the current post's author.
	 *
	 * @param mixed $name As WordPress has it.
	 * @return mixed
	 */
	public static function filter_name( $name ) {
		$author = (int) get_post_field( 'post_author' );
		return self::wrote( $author ) ? self::html( $author ) : $name;
	}

	/**
	 * A Gravatar's address holds a hash of the email address, and leads to a profile.
	 *
	 * @param array<string, mixed> $args  The avatar's options.
	 * @param mixed                $whose A user's id, a comment, or anything else that names a user.
	 * @return array<string, mixed>
	 */
	public static function filter_avatar( array $args, $whose ): array {
		$is_private = $whose instanceof WP_Comment
			? $whose->user_id && self::is_on_army( $whose )
			: is_numeric( $whose ) && self::wrote( (int) $whose ) && ! doing_action( 'admin_bar_menu' );
		return $is_private ? array( 'url' => get_avatar_url( '', array( 'size' => $args['size'] ) ) ) + $args : $args;
	}

	/**
	 * What other sites are told of a link.
	 *
	 * @param array<string, mixed> $data An oEmbed answer.
	 * @return array<string, mixed>
	 */
	public static function filter_embed( array $data, WP_Post $post ): array {
		if ( PostType::NAME === $post->post_type ) {
			$data['author_name'] = self::html( (int) $post->post_author );
			$data['author_url']  = get_permalink( $post );
		}
		return $data;
	}

	/**
	 * WordPress sends `?author=N` to an address that holds the login once N has any public post, and titles even
	 * an empty archive with it. A player who has no article has no archive.
	 */
	public static function close_archive( WP_Query $query ): void {
		if ( is_admin() || ! $query->is_main_query() || ! $query->is_author() ) {
			return;
		}
		$named = get_user_by( 'slug', wp_basename( (string) $query->get( 'author_name' ) ) );
		$ids   = array_filter( array( $named ? $named->ID : 0, ...array_map( 'absint', explode( ',', (string) $query->get( 'author' ) ) ) ) );
		if ( array_filter( $ids, array( self::class, 'only_plays' ) ) ) {
			$query->query_vars = $query->fill_query_vars( array( 'post__in' => array( 0 ) ) );
			$query->set_404();
			$query->is_feed = false;
			status_header( 404 );
			remove_action( 'template_redirect', 'redirect_canonical' );
		}
	}

	/** No address that names an account finds an army, since that would tie the two together. */
	public static function filter_by_author( string $where, WP_Query $query ): string {
		global $wpdb;

		$names_account = $query->is_main_query() && ( $query->get( 'author' ) || $query->get( 'author_name' ) );
		return $names_account && ! is_admin() && Visibility::noted() ? "$where AND $wpdb->posts.post_type != '" . PostType::NAME . "'" : $where;
	}

	/**
	 * The users' sitemap lists those who have a post of any public type.
	 *
	 * @param array<string, mixed> $args Of its query.
	 * @return array<string, mixed>
	 */
	public static function filter_sitemap( array $args ): array {
		if ( is_array( $args['has_published_posts'] ?? null ) ) {
			$args['has_published_posts'] = array_diff( $args['has_published_posts'], array( PostType::NAME ) );
		}
		return $args;
	}

	/**
	 * Stores no account's name with a comment on an army.
	 *
	 * @param array<string, mixed> $comment About to be stored.
	 * @return array<string, mixed>
	 */
	public static function filter_new_comment( array $comment ): array {
		if ( ! empty( $comment['user_id'] ) && self::is_army( (int) ( $comment['comment_post_ID'] ?? 0 ) ) ) {
			$comment['comment_author']     = self::commenter( (int) $comment['user_id'] );
			$comment['comment_author_url'] = '';
		}
		return $comment;
	}

	/**
	 * A comment follows its writer's public name.
	 *
	 * @param mixed $comment As WordPress read it.
	 * @return mixed
	 */
	public static function filter_comment( $comment ) {
		if ( $comment instanceof WP_Comment && $comment->user_id && self::is_on_army( $comment ) ) {
			$comment->comment_author     = self::commenter( (int) $comment->user_id );
			$comment->comment_author_url = '';
		}
		return $comment;
	}

	/**
	 * One of a comment's classes holds its writer's login.
	 *
	 * @param string[] $classes Those that WordPress chose.
	 * @param mixed    $given   Unused.
	 * @param mixed    $id      Unused.
	 * @param mixed    $comment The comment.
	 * @return string[]
	 */
	public static function filter_comment_classes( array $classes, $given, $id, $comment ): array {
		return self::is_on_army( $comment ) ? (array) preg_grep( '/^comment-author-/', $classes, PREG_GREP_INVERT ) : $classes;
	}

	/**
	 * WordPress's own mail would give a player the commenter's email and IP addresses.
	 *
	 * @param mixed $text The mail to a post's author.
	 * @param mixed $id   The comment's.
	 * @return mixed
	 */
	public static function filter_mail( $text, $id ) {
		$comment = get_comment( $id );
		if ( ! $comment instanceof WP_Comment || ! self::is_on_army( $comment ) ) {
			return $text;
		}
		/* translators: 1: a name, 2: the title of a published army. */
		$opening = sprintf( __( '%1$s has commented on “%2$s”:', 'kingdom-builder' ), $comment->comment_author, get_post_field( 'post_title', (int) $comment->comment_post_ID, 'raw' ) );
		return PlayerText::from_html( "$opening\r\n\r\n$comment->comment_content" ) . "\r\n\r\n" . get_comment_link( $comment ) . "\r\n";
	}

	/** Whether a user has published armies, and nothing else that an archive would show. */
	private static function only_plays( int $user_id ): bool {
		$others = array_diff( get_post_types( array( 'public' => true ) ), array( PostType::NAME, 'attachment' ) );
		return null !== Author::chosen( $user_id ) && ! count_user_posts( $user_id, array_values( $others ), true );
	}

	/** The public name, or else a name that the user has chosen in their profile. */
	private static function commenter( int $user_id ): string {
		$user = null === Author::chosen( $user_id ) ? get_userdata( $user_id ) : false;
		return $user && ! in_array( sanitize_title( $user->display_name ), array( sanitize_title( $user->user_login ), sanitize_title( $user->user_email ), $user->user_nicename ), true )
			? $user->display_name
			: self::html( $user_id );
	}

	/** The public name, which themes print as it is, in attributes too. */
	private static function html( int $user_id ): string {
		return str_replace( "'", '&#039;', PlayerText::to_html( Author::name( $user_id ) ) );
	}

	/** Whether the current post is an army of this user's, outside wp-admin. */
	private static function wrote( int $user_id ): bool {
		$post = get_post();
		return $post instanceof WP_Post && PostType::NAME === $post->post_type && (int) $post->post_author === $user_id && ( ! is_admin() || wp_doing_ajax() );
	}

	/**
	 * Whether a comment is on an army.
	 *
	 * @param mixed $comment A comment, or nothing.
	 */
	private static function is_on_army( $comment ): bool {
		return $comment instanceof WP_Comment && self::is_army( (int) $comment->comment_post_ID );
	}

	/** It makes no query on a site that has never had one. */
	private static function is_army( int $post_id ): bool {
		return $post_id && Visibility::noted() && PostType::NAME === get_post_type( $post_id );
	}
}
