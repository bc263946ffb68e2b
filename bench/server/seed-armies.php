<?php
/**
 * Writes published armies straight into WordPress's tables, since 10,000 would take minutes through REST.
 * Each has a leader and 15 other cards, and three in four have the first card.
 *
 * @package KingdomBuilder
 */

// phpcs:disable WordPress.DB -- That is this file's purpose.

use KingdomBuilder\Community\Published\Author;
use KingdomBuilder\Community\Published\Index;
use KingdomBuilder\Community\Published\PostType;
use KingdomBuilder\Community\Published\Snapshot;

return static function ( array $plan ): void {
	global $wpdb;

	$insert = static function ( string $table, array $rows ) use ( $wpdb ): void {
		$values = static fn( array $row ): string => "('" . implode( "','", esc_sql( array_map( 'strval', $row ) ) ) . "')";
		foreach ( array_chunk( $rows, 200 ) as $batch ) {
			$wpdb->query( "INSERT INTO $table VALUES " . implode( ',', array_map( $values, $batch ) ) );
		}
	};
	$first  = 1 + (int) $wpdb->get_var( "SELECT MAX(ID) FROM $wpdb->posts" );
	$player = 1 + (int) $wpdb->get_var( "SELECT MAX(ID) FROM $wpdb->users" );
	$people = range( $player, $player + intdiv( $plan['armies'], 10 ) );
	$insert( "$wpdb->users (ID, user_login, user_nicename)", array_map( static fn( int $id ): array => array( $id, "login$id", "login$id" ), $people ) );
	$insert( "$wpdb->usermeta (user_id, meta_key, meta_value)", array_map( static fn( int $id ): array => array( $id, $wpdb->prefix . Author::SHOWN, "Player $id" ), $people ) );

	$line = array(
		'quantity' => 1,
		'section'  => '',
		'placed'   => '',
		'values'   => array(),
	);
	foreach ( array_chunk( range( 0, $plan['armies'] - 1 ), 1000 ) as $batch ) {
		$posts = array();
		$meta  = array();
		foreach ( $batch as $n ) {
			$id    = $first + $n;
			$date  = gmdate( 'Y-m-d H:i:s', time() - ( $plan['armies'] - $n ) * HOUR_IN_SECONDS );
			$cards = array( $plan['leaders'][ $n % count( $plan['leaders'] ) ] );
			for ( $place = 0; $place < 15; $place++ ) {
				$cards[] = $plan['cards'][ ! $place && $n % 4 ? 0 : 1 + ( $n * 31 + $place * 7 ) % ( count( $plan['cards'] ) - 1 ) ];
			}
			$snapshot = new Snapshot( $plan['slug'], array( 'kingdom', 'army', 'beginner' )[ $n % 3 ], '', array( $cards[0]['id'] ), array_map( static fn( array $card ): array => $card + $line, $cards ) );

			$posts[] = array( $id, $people[ $n % count( $people ) ], $date, $date, $date, $date, "Army $n", "army-$id", str_repeat( 'Hold the line. ', 40 ), '', '', '', '', PostType::NAME, $n % 5 );
			array_push( $meta, array( $id, Snapshot::DATABASE, $plan['slug'] ), array( $id, '_kingdom_builder_snapshot', $snapshot->stored() ), ...( $n % 20 ? array() : array( array( $id, Index::FEATURED, 1 ) ) ) );
		}
		$insert( "$wpdb->posts (ID, post_author, post_date, post_date_gmt, post_modified, post_modified_gmt, post_title, post_name, post_content, post_excerpt, to_ping, pinged, post_content_filtered, post_type, comment_count)", $posts );
		$insert( "$wpdb->postmeta (post_id, meta_key, meta_value)", $meta );
	}
};
