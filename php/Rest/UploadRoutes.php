<?php

namespace KingdomBuilder\Rest;

use KingdomBuilder\Delivery\Response;
use KingdomBuilder\Json;
use KingdomBuilder\Rest\Fetch\Download;
use KingdomBuilder\Storage\Recipes;
use SplFileObject;
use WP_REST_Request;
use WP_REST_Response;

/** Fetches a spreadsheet from an address, and remembers how a database's was read. */
final class UploadRoutes {
	/** A multiple of three, so that the pieces' base64 can be joined. */
	private const PIECE_BYTES = 3 * 65536;

	private const FETCH_BODY = array(
		'type'       => 'object',
		'required'   => array( 'url' ),
		'properties' => array(
			'url' => array(
				'type'      => 'string',
				'maxLength' => 4000,
			),
		),
	);

	private const RECIPE_BODY = array(
		'type'       => 'object',
		'required'   => array( 'recipe' ),
		'properties' => array( 'recipe' => array( 'type' => array( 'object', 'null' ) ) ),
	);

	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'POST', '/fetch', array( self::class, 'fetch' ) );
		Route::for_writers( 'GET', DatabaseRoutes::DATABASE . '/recipe', array( self::class, 'show_recipe' ) );
		Route::for_writers( 'PUT', DatabaseRoutes::DATABASE . '/recipe', array( self::class, 'save_recipe' ) );
	}

	/** Gives the recipe, or null. */
	public static function show_recipe( WP_REST_Request $request ): WP_REST_Response {
		return new WP_REST_Response( array( 'recipe' => Recipes::get( DatabaseRoutes::slug( $request ) ) ) );
	}

	/** Replaces the recipe. */
	public static function save_recipe( WP_REST_Request $request ): WP_REST_Response {
		$recipe = Route::body( $request, self::RECIPE_BODY )->recipe;
		Recipes::put( DatabaseRoutes::existing( $request ), $recipe );
		return new WP_REST_Response( compact( 'recipe' ) );
	}

	/** Answers with the file at an address. WordPress would encode the whole answer in memory, so this prints it. */
	public static function fetch( WP_REST_Request $request ): WP_REST_Response {
		$download = new Download( Route::body( $request, self::FETCH_BODY )->url );
		$response = new WP_REST_Response( array( 'name' => $download->name ) );
		add_filter(
			'rest_pre_serve_request',
			static function ( $served, $result, $asked ) use ( $request, $download ) {
				if ( $served || $asked !== $request ) {
					return $served;
				}
				self::send( $download );
				return true;
			},
			PHP_INT_MAX,
			3
		);
		return $response;
	}

	/** Prints `{ name, base64 }` a piece at a time. */
	private static function send( Download $download ): void {
		Response::drop_buffers();
		$file = new SplFileObject( $download->path, 'rb' );
		// phpcs:disable WordPress.Security.EscapeOutput -- JSON, sent as JSON.
		echo '{"name":', Json::encode( $download->name ), ',"base64":"';
		while ( ! $file->eof() ) {
			echo base64_encode( (string) $file->fread( self::PIECE_BYTES ) );
		}
		echo '"}';
		// phpcs:enable
	}
}
