<?php
/**
 * A must-use plugin for the benchmark, which request headers control.
 *
 * @package KingdomBuilder
 */

if ( isset( $_SERVER['HTTP_X_WITHOUT_PLUGINS'] ) ) {
	add_filter( 'option_active_plugins', '__return_empty_array' );
}

if ( isset( $_SERVER['HTTP_X_COUNT_QUERIES'] ) ) {
	add_action( 'shutdown', static fn() => printf( "\n%d", (int) get_num_queries() ), PHP_INT_MAX );
}
