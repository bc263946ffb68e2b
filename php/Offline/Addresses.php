<?php

namespace KingdomBuilder\Offline;

use KingdomBuilder\Build;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\PublicAddresses;
use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;

/** Answers blocks/offline. Each address is the page's own with a parameter, so WordPress says which page is meant. */
final class Addresses {
	private const WORKER = 'offline-worker.js';

	/** Adds the hooks, which do nothing for an ordinary visit. */
	public static function register(): void {
		add_action( 'wp_loaded', static fn() => PublicAddresses::serve( 'worker', static fn() => self::send_worker() ), 0 );
		// Before anything redirects, or guesses at what a missing page was.
		add_action( 'template_redirect', array( self::class, 'answer_for_page' ), PHP_INT_MIN );
	}

	/** Answers and exits, or has the page name its files, if that is what was asked. */
	public static function answer_for_page(): void {
		PublicAddresses::serve( 'standing', array( Standing::class, 'send' ) );
		PublicAddresses::serve( 'manifest', array( Manifest::class, 'send' ) );
		// phpcs:ignore WordPress.Security -- A public read, and only compared.
		if ( 'copy' === ( $_POST['kingdom_builder'] ?? '' ) && Standing::is_public() ) {
			nocache_headers();
			$version = Standing::version();
			add_action( 'wp_footer', static fn() => self::print_files( $version ), PHP_INT_MAX );
		}
	}

	/** Names the chunks of the scripts that this page turned out to have. */
	private static function print_files( string $version ): void {
		$files = array();
		foreach ( Build::chunks() as $entry => $chunks ) {
			$files = wp_script_is( "kingdom_builder_$entry" ) ? array_merge( $files, $chunks ) : $files;
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Base64 in an inert element.
		echo Markup::part( 'files-to-keep', 'base64', base64_encode( Json::encode( compact( 'version', 'files' ) ) ) );
	}

	/** From the page's own address, since a worker's scope cannot be wider than its script's folder. */
	private static function send_worker(): void {
		if ( ! Build::has( self::WORKER ) ) {
			Response::send_uncached( 503, '{}' );
			return;
		}
		$tag = (string) md5_file( Build::path( self::WORKER ) );
		header( 'Content-Type: text/javascript; charset=utf-8' );
		header( 'Cache-Control: no-cache' );
		if ( Response::is_new( $tag ) ) {
			readfile( Build::path( self::WORKER ) ); // phpcs:ignore WordPress.WP.AlternativeFunctions -- Our own file.
		}
	}
}
