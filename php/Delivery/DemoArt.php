<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Json;

/** They ship as one file, which zips to a seventh of what they would singly, so PHP hands them out. */
final class DemoArt {
	/** Sends a card's face, or 404 if it has none. */
	public static function send( string $name ): void {
		$svg = Json::read_file( 'build/demo-art.json' )[ $name ] ?? null;
		status_header( $svg ? 200 : 404 );
		header( 'Content-Type: image/svg+xml' );
		header( 'Cache-Control: public, max-age=' . ( 7 * DAY_IN_SECONDS ) );
		echo $svg; // phpcs:ignore WordPress.Security.EscapeOutput -- Our own file.
	}
}
