<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Community\Switches;

/** Registers the type of published armies, and all that goes with it. */
final class PostType {
	public const NAME = 'kingdom_builder_army';

	/** Runs on `init`. The type is always known, so that no switch orphans a post, but it is public only while one is on. */
	public static function register(): void {
		$is_on    = self::is_on();
		$moderate = array( 'edit_posts', 'edit_others_posts', 'edit_private_posts', 'edit_published_posts', 'publish_posts', 'read_private_posts', 'delete_posts', 'delete_others_posts', 'delete_private_posts', 'delete_published_posts' );
		$rewrite  = array(
			'slug'       => 'published-army',
			'with_front' => false,
		);
		register_post_type(
			self::NAME,
			array(
				'labels'            => self::labels(),
				'public'            => $is_on,
				'show_ui'           => $is_on || Visibility::hidden(),
				'show_in_nav_menus' => false,
				// WordPress's own routes would name the author, and list them at /wp/v2/users.
				'show_in_rest'      => false,
				'menu_icon'         => 'dashicons-shield',
				// A block theme's byline is empty without `author`. In wp-admin it would show editors the account.
				'supports'          => array( 'title', 'comments', ...( is_admin() ? array() : array( 'author' ) ) ),
				'rewrite'           => $is_on ? $rewrite : false,
				// Under plain permalinks, oEmbed finds a post only by its id.
				'query_var'         => false,
				'delete_with_user'  => true,
				'capability_type'   => self::NAME,
				'map_meta_cap'      => true,
				'capabilities'      => array( 'create_posts' => 'do_not_allow' ) + array_fill_keys( $moderate, Policy::MODERATE ),
			)
		);
		if ( $is_on && get_option( 'permalink_structure' ) ) {
			// WordPress links to the feed of a post's comments, but adds its rule only for a type that has an archive.
			add_permastruct( self::NAME, $rewrite['slug'] . '/%' . self::NAME . '%', array( 'with_front' => false ) );
		}

		add_action( 'kingdom_builder_published', array( self::class, 'renew_addresses' ), PHP_INT_MAX );
		add_filter( 'user_has_cap', array( Policy::class, 'grant' ), 10, 4 );
		add_action( 'rest_api_init', array( ArmyRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( PolicyRoutes::class, 'register' ) );
		Posts::register();
		Visibility::register();
		Byline::register();
		ArmyPage::register();
		Moderation::register();
		PersonalData::register();
	}

	/** Has WordPress work out its rewrite rules again, if the first switch has just gone on or the last one off. */
	public static function renew_addresses(): void {
		if ( is_post_type_viewable( self::NAME ) !== self::is_on() ) {
			self::forget_addresses();
		}
	}

	/** The next request makes the rules afresh. */
	public static function forget_addresses(): void {
		delete_option( 'rewrite_rules' );
	}

	/** Whether any database has the switch on. */
	private static function is_on(): bool {
		return (bool) Switches::databases( Switches::PUBLISHING );
	}

	/**
	 * What wp-admin calls them.
	 *
	 * @return array<string, string>
	 */
	private static function labels(): array {
		return array(
			'name'               => __( 'Published armies', 'kingdom-builder' ),
			'menu_name'          => __( 'Armies', 'kingdom-builder' ),
			'all_items'          => __( 'Published armies', 'kingdom-builder' ),
			'singular_name'      => __( 'Published army', 'kingdom-builder' ),
			'edit_item'          => __( 'Review army', 'kingdom-builder' ),
			'view_item'          => __( 'View army', 'kingdom-builder' ),
			'search_items'       => __( 'Search armies', 'kingdom-builder' ),
			'not_found'          => __( 'No armies found. Players publish them from the builder.', 'kingdom-builder' ),
			'not_found_in_trash' => __( 'No armies found in Trash.', 'kingdom-builder' ),
		);
	}
}
