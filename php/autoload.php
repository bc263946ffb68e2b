<?php
/**
 * Loads KingdomBuilder\A\B from php/A/B.php.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder;

defined( 'ABSPATH' ) || exit;

spl_autoload_register(
	static function ( string $name ): void {
		if ( 0 !== strpos( $name, __NAMESPACE__ . '\\' ) ) {
			return;
		}
		$file = __DIR__ . strtr( substr( $name, strlen( __NAMESPACE__ ) ), '\\', '/' ) . '.php';
		if ( is_file( $file ) ) {
			require $file;
		}
	}
);
