<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Options;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;
use stdClass;

/** Keeps patch notes apart from their revisions and their post, under an id that nobody can guess. */
final class StoredNotes {
	/** Before the id. It holds what the notes compare. */
	private const HEAD = 'kingdom_builder_patch_v1_';

	/** Before the id and a number. Each holds a chunk of rows. */
	private const PART = 'kingdom_builder_patch_part_v1_';

	/**
	 * Copies uploaded chunks, and returns the id.
	 *
	 * @param string[] $chunks Their hashes.
	 * @throws Refusal If the site could not store them.
	 */
	public static function add( Revision $from, Revision $to, array $chunks ): string {
		$id   = bin2hex( random_bytes( 16 ) );
		$keys = static fn( Revision $revision ): array => array_column( $revision->manifest->settings->fields, 'key' );
		$head = array(
			'database'    => $to->slug(),
			'lineage'     => $to->lineage,
			'from'        => $from->token(),
			'to'          => $to->token(),
			'since'       => strtotime( $from->manifest->published ),
			'until'       => strtotime( $to->manifest->published ),
			'newFields'   => array_values( array_diff( $keys( $to ), $keys( $from ) ) ),
			'fromDeleted' => false,
			'parts'       => count( $chunks ),
		);
		// The head comes first, so that the parts of a request that is cut off go with their database.
		self::put( self::HEAD . $id, Json::encode( $head ) );
		foreach ( $chunks as $place => $hash ) {
			self::put( self::PART . "{$id}_$place", Chunks::get( $hash ) );
		}
		return $id;
	}

	/** What add() noted, or null if there are no such notes. */
	public static function head( string $id ): ?stdClass {
		return preg_match( '/^[0-9a-f]{32}$/D', $id ) ? self::get( self::HEAD . $id ) : null;
	}

	/**
	 * Every `Note` of core/revise/patch-notes.ts, each after a number.
	 *
	 * @return iterable<mixed[]>
	 */
	public static function rows( string $id, stdClass $head ): iterable {
		for ( $place = 0; $place < $head->parts; $place++ ) {
			yield from self::get( self::PART . "{$id}_$place" ) ?? array();
		}
	}

	/** Deletes notes. */
	public static function delete( string $id ): void {
		delete_option( self::HEAD . $id );
		Options::delete( self::PART . "{$id}_" );
	}

	/** An owner has deleted a revision, so no notes may tell what it held. */
	public static function withdraw( string $slug, string $token ): void {
		foreach ( self::heads() as $id => $head ) {
			if ( $head->to === $token ) {
				self::delete( $id );
			} elseif ( $head->from === $token ) {
				$head->{'fromDeleted'} = true;
				self::put( self::HEAD . $id, Json::encode( $head ) );
			}
		}
	}

	/** Deletes the notes of databases that are gone. */
	public static function sweep(): void {
		try {
			$lineages = array_column( Sql::rows( 'SELECT lineage FROM {databases}' ), 'lineage' );
		} catch ( Refusal $failure ) {
			return;
		}
		foreach ( self::heads() as $id => $head ) {
			if ( ! in_array( $head->lineage, $lineages, true ) ) {
				self::delete( $id );
			}
		}
	}

	/**
	 * Every head, by id.
	 *
	 * @return iterable<string, stdClass>
	 */
	private static function heads(): iterable {
		foreach ( Options::names( self::HEAD ) as $name ) {
			$head = self::get( $name );
			if ( $head ) {
				yield substr( $name, strlen( self::HEAD ) ) => $head;
			}
		}
	}

	/**
	 * Stores JSON in base64, which the search and replace of a move leaves alone.
	 *
	 * @throws Refusal If it cannot be read back.
	 */
	private static function put( string $name, string $json ): void {
		Options::put( $name, Sql::pack( $json ) );
		if ( get_option( $name ) !== Sql::pack( $json ) ) {
			throw new Refusal( 'storage_failed', __( 'The site’s database server did not store the patch notes. Try again.', 'kingdom-builder' ), 503 );
		}
	}

	/**
	 * What put() stored, or null.
	 *
	 * @return mixed
	 */
	private static function get( string $name ) {
		return json_decode( Sql::unpack( (string) get_option( $name ) ) );
	}
}
