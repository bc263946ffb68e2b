<?php
/**
 * For PHPStan: the constants that WordPress's stubs leave out.
 *
 * @package KingdomBuilder
 */

define( 'ABSPATH', '/' );
define( 'MINUTE_IN_SECONDS', 60 );
define( 'DAY_IN_SECONDS', 86400 );
define( 'YEAR_IN_SECONDS', 31536000 );
define( 'WP_CONTENT_URL', (string) getenv( 'WP_CONTENT_URL' ) );
define( 'COOKIEHASH', (string) getenv( 'COOKIEHASH' ) );
define( 'COOKIEPATH', (string) getenv( 'COOKIEPATH' ) );
define( 'COOKIE_DOMAIN', (string) getenv( 'COOKIE_DOMAIN' ) );
