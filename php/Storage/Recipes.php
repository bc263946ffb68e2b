<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use JsonException;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;

/** A recipe means nothing to PHP. It is in its database's row, and so goes when that does. */
final class Recipes {
	/** Null if the database has none, or does not exist. */
	public static function get( string $slug ): ?stdClass {
		$stored = Sql::rows( 'SELECT recipe FROM {databases} WHERE slug = %s', $slug )[0]['recipe'] ?? '';
		return '' === $stored ? null : Json::decode( Sql::unpack( $stored ) );
	}

	/**
	 * Replaces or removes the recipe of a revision's database.
	 *
	 * @throws Refusal If it is too large, or holds a number that is.
	 */
	public static function put( Revision $current, ?stdClass $recipe ): void {
		try {
			$json = $recipe ? Json::encode( $recipe ) : '';
		} catch ( JsonException $error ) {
			throw new Refusal( 'invalid_request', __( 'The recipe holds a number too large to store. Send it as text.', 'kingdom-builder' ) );
		}
		$limit = Limits::get( 'recipeBytes' );
		if ( strlen( $json ) > $limit ) {
			/* translators: 1: a number of bytes, 2: the limit. */
			throw new Refusal( 'recipe_too_large', sprintf( __( 'The choices for reading this spreadsheet take %1$s bytes, and the limit is %2$s. Leave out fewer rows by value, or shorten the headers.', 'kingdom-builder' ), strlen( $json ), $limit ), 413 );
		}
		Sql::run( 'UPDATE {databases} SET recipe = %s WHERE lineage = %s', Sql::pack( $json ), $current->lineage );
	}
}
