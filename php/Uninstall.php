<?php

namespace KingdomBuilder;

/** Keeps each site's cards unless its owner asked otherwise. */
final class Uninstall {
	private const OPTION         = 'kingdom_builder_delete_on_uninstall';
	private const SITES_PER_PAGE = 100;

	/** Offers the choice at /wp/v2/settings. */
	public static function register_setting(): void {
		register_setting(
			'kingdom_builder',
			self::OPTION,
			array(
				'type'         => 'boolean',
				'description'  => __( 'Delete all cards when Kingdom Builder is deleted.', 'kingdom-builder' ),
				'default'      => false,
				'show_in_rest' => true,
			)
		);
	}

	/** Leaves every site. */
	public static function run(): void {
		if ( ! is_multisite() ) {
			self::leave_site();
			return;
		}
		$offset = 0;
		do {
			$sites = get_sites(
				array(
					'fields' => 'ids',
					'number' => self::SITES_PER_PAGE,
					'offset' => $offset,
				)
			);
			foreach ( $sites as $site ) {
				switch_to_blog( $site );
				self::leave_site();
				restore_current_blog();
			}
			$offset += self::SITES_PER_PAGE;
		} while ( $sites );
	}

	/** Leaves the current site. */
	private static function leave_site(): void {
		Storage\Cleanup::unschedule();
		if ( wp_validate_boolean( get_option( self::OPTION ) ) ) {
			Community\Published\PersonalData::delete_all();
			Storage\Schema::drop();
			Storage\Options::delete( 'kingdom_builder_' );
			Storage\Options::delete_transients();
			// A persistent cache cannot list its transients. Naming the function runs it once for a whole network.
			add_action( 'shutdown', 'wp_cache_flush' );
		}
	}
}
