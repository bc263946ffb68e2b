<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Rest\DatabaseRoutes;
use KingdomBuilder\Rest\HistoryRoutes;
use KingdomBuilder\Rest\Route;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;
use WP_REST_Request;
use WP_REST_Response;

/** Stores the patch notes that the owner's screen has worked out, and drafts a post that shows them. */
final class NotesRoute {
	private const BODY = array(
		'type'                 => 'object',
		'required'             => array( 'from', 'to', 'chunks' ),
		'additionalProperties' => false,
		'properties'           => array(
			'from'   => array( 'type' => 'string' ),
			'to'     => array( 'type' => 'string' ),
			'chunks' => array(
				'type'     => 'array',
				'minItems' => 1,
				'maxItems' => 200,
				'items'    => array(
					'type'    => 'string',
					'pattern' => '^[0-9a-f]{64}$',
				),
			),
		),
	);

	/** Adds the route. */
	public static function register(): void {
		Route::for_writers( 'POST', DatabaseRoutes::DATABASE . '/patch-notes', array( self::class, 'create' ) );
	}

	/**
	 * Answers with the draft's id and where to edit it.
	 *
	 * @throws Refusal If the writer may not write posts, or WordPress makes none.
	 */
	public static function create( WP_REST_Request $request ): WP_REST_Response {
		if ( ! current_user_can( 'edit_posts' ) ) {
			throw new Refusal( 'forbidden', __( 'You are not allowed to write posts. Ask an administrator of this site to make the patch notes.', 'kingdom-builder' ), 403 );
		}
		$slug = DatabaseRoutes::slug( $request );
		$body = Route::body( $request, self::BODY );
		$from = HistoryRoutes::find( $slug, $body->from );
		$to   = HistoryRoutes::find( $slug, $body->to );
		self::check( $body->chunks );

		$notes = StoredNotes::add( $from, $to, $body->chunks );
		$post  = array(
			'post_title'   => wp_slash( self::title( $to ) ),
			'post_content' => get_comment_delimited_block_content( PatchNotesBlock::NAME, compact( 'notes' ), '' ),
			'post_status'  => 'draft',
		);
		$id    = wp_insert_post( $post, true );
		if ( is_wp_error( $id ) ) {
			StoredNotes::delete( $notes );
			/* translators: %s: WordPress's explanation. */
			throw new Refusal( 'page_failed', sprintf( __( 'WordPress could not make the draft (%s). Try again.', 'kingdom-builder' ), wp_strip_all_tags( $id->get_error_message() ) ), 500 );
		}
		return new WP_REST_Response(
			array(
				'id'       => $id,
				'editLink' => get_edit_post_link( $id, 'raw' ),
			),
			201
		);
	}

	/**
	 * Holds the chunks to the limit, and their rows to the shape of a note.
	 *
	 * @param string[] $chunks Their hashes.
	 * @throws Refusal If they are not.
	 */
	private static function check( array $chunks ): void {
		$limit = Limits::get( 'patchNotesBytes' );
		// Each chunk has a bracket more than its share of the whole.
		if ( Chunks::measure( $chunks )['bytes'] - count( $chunks ) > $limit ) {
			/* translators: %s: the limit. */
			throw new Refusal( 'request_too_large', sprintf( __( 'The patch notes hold more than %s bytes. Choose two revisions that are closer together.', 'kingdom-builder' ), $limit ), 413 );
		}
		foreach ( $chunks as $hash ) {
			foreach ( Chunks::rows( $hash ) as $row ) {
				if ( 7 !== count( $row ) || ! is_string( $row[2] ) || ! in_array( $row[3], Patch::KINDS, true ) || ! is_string( $row[4] ?? '' ) ) {
					throw new Refusal( 'invalid_request', __( 'These chunks do not hold patch notes. Give each row a number, a name, an id, a kind, a key and two values.', 'kingdom-builder' ) );
				}
			}
		}
	}

	/** As HTML, which is how WordPress stores a title. */
	private static function title( Revision $to ): string {
		$game = trim( $to->manifest->settings->title );
		$date = wp_date( get_option( 'date_format' ), (int) strtotime( $to->manifest->published ) );
		/* translators: 1: a game's title, 2: a date. */
		return esc_html( sprintf( __( '%1$s patch notes, %2$s', 'kingdom-builder' ), '' === $game ? $to->slug() : $game, $date ) );
	}
}
