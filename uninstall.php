<?php
/**
 * Runs when the plugin is deleted.
 *
 * @package KingdomBuilder
 */

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/php/autoload.php';

KingdomBuilder\Uninstall::run();
