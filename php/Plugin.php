<?php

namespace KingdomBuilder;

/** Joins the plugin to WordPress's hooks, and knows where its files are. */
final class Plugin {
	/** The main file's path. */
	private static string $file;

	/** Adds every hook. */
	public static function start( string $file ): void {
		self::$file = $file;

		add_action( 'init', array( self::class, 'init' ) );
		add_action( 'wp_loaded', array( Storage\Moves::class, 'notice' ), -1 );
		add_action( 'wp_loaded', array( Delivery\PublicAddresses::class, 'answer' ), 0 );
		add_action( 'wp_loaded', array( Community\Accounts\Visitor::class, 'answer' ), 0 );
		add_action( 'rest_api_init', array( Community\Accounts\AccountRoutes::class, 'register' ) );
		Community\Accounts\AccountData::register();
		Community\Accounts\DeletedUsers::register();
		Community\Accounts\LoginSign::register();
		add_action( 'clean_page_cache', array( Delivery\BuilderPages::class, 'forget' ) );
		add_action( 'kingdom_builder_published', array( Storage\Defaults::class, 'settle' ), 0, 0 );
		add_action( 'kingdom_builder_published', array( Delivery\Lookups::class, 'forget' ), 0 );
		add_action( 'kingdom_builder_published', array( Community\Switches::class, 'renew' ), 0, 0 );
		add_action( 'kingdom_builder_deleted', array( Community\Switches::class, 'renew' ), 0, 0 );
		add_action( Storage\Cleanup::HOOK, array( Community\Switches::class, 'renew' ), 10, 0 );
		add_action( 'rest_api_init', array( Rest\DatabaseRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\CardRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\ETags::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\HistoryRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\PageRoute::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\UploadRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( Rest\ImageRoutes::class, 'register' ) );
		add_action( 'rest_api_init', array( Uninstall::class, 'register_setting' ) );
		add_action( Storage\Cleanup::HOOK, array( Storage\Cleanup::class, 'run' ) );
		add_action( Storage\Cleanup::HOOK, array( Storage\Moves::class, 'renew_all' ) );
		Community\Changes\ChangeLog::register();
		add_filter( 'wpmu_drop_tables', array( Storage\Schema::class, 'add_site_tables' ), 10, 2 );
		Community\CardPages\Page::register();
		Offline\Addresses::register();

		add_action( 'admin_menu', array( Admin\Screen::class, 'add_menu' ) );
		add_action( 'admin_notices', array( Admin\Screen::class, 'warn_if_unbuilt' ) );
		add_filter( 'site_status_tests', array( Admin\SiteHealth::class, 'add_test' ) );
		add_action( 'wp_ajax_health-check-kingdom-builder', array( Admin\SiteHealth::class, 'answer' ) );
		add_action( 'enqueue_block_editor_assets', array( Admin\Scripts::class, 'prepare_editor' ) );
		add_filter( 'plugin_action_links_' . plugin_basename( $file ), array( Admin\Screen::class, 'add_settings_link' ) );

		register_activation_hook( $file, array( Storage\Schema::class, 'repair' ) );
		register_activation_hook( $file, array( Community\Published\PostType::class, 'forget_addresses' ) );
		register_deactivation_hook( $file, array( Community\CardPages\Address::class, 'remove_rule' ) );
		register_deactivation_hook( $file, array( Storage\Cleanup::class, 'unschedule' ) );
	}

	/** Runs on every request, so it makes no query once the site is set up. */
	public static function init(): void {
		load_plugin_textdomain( 'kingdom-builder', false, dirname( plugin_basename( self::$file ) ) . '/languages' );
		// Activation hooks miss updates and a network's other sites.
		Storage\Schema::ensure();
		Storage\Defaults::ensure();
		Community\Switches::ensure();
		Storage\Cleanup::schedule();
		Build::register_style( 'editor' );
		foreach ( self::blocks() as $block ) {
			$block->register();
		}
		Blocks\CardLink\CardLinks::register();
		Community\Published\PostType::register();
	}

	/**
	 * Every block. No other shared file names one.
	 *
	 * @return Delivery\Block[]
	 */
	public static function blocks(): array {
		static $blocks;
		return $blocks ??= array(
			new Blocks\Builder\BuilderBlock(),
			new Blocks\Army\ArmyBlock(),
			new Blocks\Gallery\GalleryBlock(),
			new Blocks\PatchNotes\PatchNotesBlock(),
			new Blocks\Reference\ReferenceBlock(),
			new Blocks\Spellbook\SpellbookBlock(),
		);
	}

	/** The path of one of the plugin's files. */
	public static function path( string $relative ): string {
		return dirname( __DIR__ ) . '/' . $relative;
	}

	/** The address of the plugin's folder, ending with a slash. */
	public static function url(): string {
		return plugin_dir_url( self::$file );
	}
}
