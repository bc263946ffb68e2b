<?php
/**
 * Plugin Name:       Kingdom Builder
 * Description:       Turns a spreadsheet of cards into an army builder for your players.
 * Version:           0.1.0
 * Requires at least: 6.6
 * Requires PHP:      7.4
 * License:           GPL-2.0-or-later
 * License URI:       https://www.gnu.org/licenses/gpl-2.0.html
 * Text Domain:       kingdom-builder
 * Domain Path:       /languages
 *
 * @package KingdomBuilder
 */

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/php/autoload.php';

KingdomBuilder\Plugin::start( __FILE__ );
