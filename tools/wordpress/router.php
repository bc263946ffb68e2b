<?php
/**
 * WordPress's rewrite rules, for PHP's built-in server.
 *
 * @package KingdomBuilder
 */

// phpcs:ignoreFile -- This runs before WordPress is loaded.

// Many hosts refuse a body of over 1 MB, unless it is a form with a file.
if ( ( $_SERVER['CONTENT_LENGTH'] ?? 0 ) > 1024 * 1024 && 0 !== strpos( $_SERVER['CONTENT_TYPE'] ?? '', 'multipart/form-data' ) ) {
	http_response_code( 413 );
	return;
}

// PHP's server lets nothing be cached, so a browser would compile WordPress's scripts for each page.
if ( preg_match( '#^(?:/\w+)?/wp-(?:admin|includes)/[\w/-]+(?:\.min)?\.(js|css)\?ver=#', $_SERVER['REQUEST_URI'], $kingdom_builder_asset ) ) {
	$kingdom_builder_file = $_SERVER['DOCUMENT_ROOT'] . strtok( $_SERVER['REQUEST_URI'], '?' );
	if ( is_file( $kingdom_builder_file ) ) {
		header( 'Content-Type: ' . ( 'js' === $kingdom_builder_asset[1] ? 'text/javascript' : 'text/css' ) );
		header( 'Cache-Control: max-age=3600' );
		readfile( $kingdom_builder_file );
		return;
	}
}

$kingdom_builder_script = ( static function (): ?string {
	$root = $_SERVER['DOCUMENT_ROOT'];
	$base = is_file( "$root/wp-config.php" ) ? '' : '/' . basename( dirname( glob( "$root/*/wp-config.php" )[0] ) );
	$path = rawurldecode( explode( '?', $_SERVER['REQUEST_URI'] )[0] );
	if ( false !== strpos( $path, '..' ) || file_exists( $root . $path ) || 0 !== strpos( $path, "$base/" ) ) {
		return null;
	}
	// The sites of a network share one set of files.
	if ( preg_match( '#^/[\w-]+(/wp-(?:admin|content|includes)/.*|/[^/]+\.php)$#', substr( $path, strlen( $base ) ), $match ) ) {
		$shared = $base . preg_replace( '#/$#', '/index.php', $match[1] );
		return is_file( $root . $shared ) ? $shared : null;
	}
	// A missing file gets a quick 404, but WordPress makes its sitemaps and robots.txt itself.
	return preg_match( '#(?<!/robots)\.(?!xml$|xsl$)\w+$#', $path ) ? null : "$base/index.php";
} )();

if ( null === $kingdom_builder_script ) {
	return false;
}
if ( '.php' !== substr( $kingdom_builder_script, -4 ) ) {
	$kingdom_builder_types = array( 'js' => 'text/javascript', 'css' => 'text/css', 'svg' => 'image/svg+xml' );
	header( 'Content-Type: ' . ( $kingdom_builder_types[ pathinfo( $kingdom_builder_script, PATHINFO_EXTENSION ) ] ?? 'application/octet-stream' ) );
	readfile( $_SERVER['DOCUMENT_ROOT'] . $kingdom_builder_script );
	return;
}

unset( $_SERVER['PATH_INFO'] );
$_SERVER['SCRIPT_NAME']     = $kingdom_builder_script;
$_SERVER['PHP_SELF']        = $kingdom_builder_script;
$_SERVER['SCRIPT_FILENAME'] = $_SERVER['DOCUMENT_ROOT'] . $kingdom_builder_script;
chdir( dirname( $_SERVER['SCRIPT_FILENAME'] ) );
require $_SERVER['SCRIPT_FILENAME'];
