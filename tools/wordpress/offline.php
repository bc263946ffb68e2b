<?php
/**
 * Plugin Name: Offline site
 * Description: Keeps a local WordPress from calling home, and from logging that it could not.
 *
 * @package KingdomBuilder
 */

// A blocked request to WordPress.org raises a PHP warning. An unavailable service does not.
add_filter(
	'pre_http_request',
	static function ( $response, $args, $url ) {
		if ( false !== $response || 'api.wordpress.org' !== wp_parse_url( $url, PHP_URL_HOST ) ) {
			return $response;
		}
		return array(
			'headers'  => array(),
			'body'     => '',
			'cookies'  => array(),
			'response' => array(
				'code'    => 503,
				'message' => 'Offline',
			),
		);
	},
	PHP_INT_MAX,
	3
);

add_filter( 'should_load_remote_block_patterns', '__return_false' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'pre_wp_mail', '__return_true' );
add_filter( 'admin_email_check_interval', '__return_zero' );
remove_action( 'enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets' );
