<?php
// phpcs:disable WordPress.DB.DirectDatabaseQuery -- WordPress has no other way to check or drop a table.

namespace KingdomBuilder\Storage;

/** Creates, upgrades and drops the current site's tables. docs/developer/storage.md explains the columns. */
final class Schema {
	/** Raise this with any change to the definitions. */
	private const VERSION = 4;
	private const OPTION  = 'kingdom_builder_schema';

	/** In the form that dbDelta() demands: a column a line, two spaces after PRIMARY KEY. */
	private const DEFINITIONS = array(
		'databases' => '
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			slug varchar(60) NOT NULL,
			lineage char(32) NOT NULL,
			revision char(32) NOT NULL,
			is_demo tinyint(1) NOT NULL,
			keep_count int(10) unsigned NOT NULL DEFAULT 0,
			recipe longtext,
			PRIMARY KEY  (id),
			UNIQUE KEY slug (slug)',
		'revisions' => '
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			token char(32) NOT NULL,
			lineage char(32) NOT NULL,
			created bigint(20) unsigned NOT NULL,
			last_live bigint(20) unsigned NOT NULL,
			author bigint(20) unsigned NOT NULL,
			note text NOT NULL,
			manifest longtext NOT NULL,
			chunks longtext NOT NULL,
			inline_encoding varchar(20) NOT NULL,
			inline_cards longtext NOT NULL,
			inline_names longtext NOT NULL,
			marks longtext,
			PRIMARY KEY  (id),
			UNIQUE KEY token (token),
			KEY lineage (lineage)',
		'listed'    => '
			post bigint(20) unsigned NOT NULL,
			slug varchar(60) NOT NULL,
			dated datetime NOT NULL,
			modified datetime NOT NULL,
			author bigint(20) unsigned NOT NULL,
			public_name text NOT NULL,
			format text NOT NULL,
			leaders text NOT NULL,
			digest char(32) NOT NULL,
			PRIMARY KEY  (post)',
		'facets'    => '
			facet bigint(20) unsigned NOT NULL,
			dated datetime NOT NULL,
			post bigint(20) unsigned NOT NULL,
			PRIMARY KEY  (facet,dated,post),
			KEY post (post)',
		'played'    => '
			facet bigint(20) unsigned NOT NULL,
			slug varchar(60) NOT NULL,
			revision char(32) NOT NULL,
			namesakes bigint(20) unsigned NOT NULL,
			words text NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY  (facet),
			KEY namesakes (namesakes)',
		'changes'   => '
			card char(32) NOT NULL,
			revision char(32) NOT NULL,
			previous char(32) NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY  (card,revision),
			KEY revision (revision)',
		'directory' => '
			part char(32) NOT NULL,
			place int(10) unsigned NOT NULL,
			slug varchar(60) NOT NULL,
			card varchar(80) NOT NULL,
			offered tinyint(1) NOT NULL,
			name blob NOT NULL,
			words mediumblob NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY  (part,place),
			KEY card (slug,card)',
		'chunks'    => '
			hash char(64) NOT NULL,
			cards int(10) unsigned NOT NULL,
			bytes int(10) unsigned NOT NULL,
			touched bigint(20) unsigned NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY  (hash),
			KEY touched (touched)',
		'pieces'    => '
			hash char(32) NOT NULL,
			touched bigint(20) unsigned NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY  (hash)',
		'armies'    => '
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			owner bigint(20) unsigned NOT NULL,
			slug varchar(60) NOT NULL,
			army varchar(128) NOT NULL,
			version int(10) unsigned NOT NULL,
			turn bigint(20) unsigned NOT NULL,
			pending tinyint(1) NOT NULL,
			changed bigint(20) unsigned NOT NULL,
			snapshot longtext NOT NULL,
			PRIMARY KEY  (id),
			UNIQUE KEY army (owner,slug,army)',
	);

	/**
	 * Each table's full name by its short one.
	 *
	 * @param int|null $site A site's id, or null for the current site.
	 * @return array<string, string>
	 */
	public static function tables( ?int $site = null ): array {
		global $wpdb;

		$tables = array();
		foreach ( array_keys( self::DEFINITIONS ) as $name ) {
			$tables[ $name ] = $wpdb->get_blog_prefix( $site ) . 'kingdom_builder_' . $name;
		}
		return $tables;
	}

	/** Brings the tables up to date. The version is autoloaded, so checking costs no query. */
	public static function ensure(): void {
		global $wpdb;

		if ( (int) get_option( self::OPTION ) >= self::VERSION ) {
			return;
		}
		require_once ABSPATH . 'wp-admin/includes/upgrade.php';

		// Two first requests may both try to create a table; the loser's error means nothing.
		$suppressed = $wpdb->suppress_errors();
		$complete   = true;
		foreach ( self::tables() as $name => $table ) {
			dbDelta( "CREATE TABLE $table (" . self::DEFINITIONS[ $name ] . "\n) " . $wpdb->get_charset_collate() );
			// dbDelta() does not say whether it could add a table or a column.
			preg_match_all( '/^\s*([a-z_]+) /m', self::DEFINITIONS[ $name ], $columns );
			$complete = $complete && false !== $wpdb->query( 'SELECT ' . implode( ', ', $columns[1] ) . " FROM `$table` LIMIT 1" ); // phpcs:ignore WordPress.DB.PreparedSQL -- Names from the definitions above.
		}
		$wpdb->suppress_errors( $suppressed );

		if ( $complete ) {
			Options::put( self::OPTION, self::VERSION, true );
		}
	}

	/** Checks the tables whatever the version says, as after a move that copied only WordPress's own. */
	public static function repair(): void {
		delete_option( self::OPTION );
		self::ensure();
	}

	/** Deletes every card on the site. */
	public static function drop(): void {
		global $wpdb;

		delete_option( self::OPTION );
		foreach ( self::tables() as $table ) {
			$wpdb->query( $wpdb->prepare( 'DROP TABLE IF EXISTS %i', $table ) ); // phpcs:ignore WordPress.DB.PreparedSQLPlaceholders -- WordPress has had %i since 6.2.
		}
	}

	/**
	 * Lets WordPress drop our tables with a deleted site's others.
	 *
	 * @param string[] $tables The tables it will drop.
	 * @return string[]
	 */
	public static function add_site_tables( array $tables, int $site ): array {
		return array_merge( $tables, array_values( self::tables( $site ) ) );
	}
}
