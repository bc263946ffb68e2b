<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Storage;

use KingdomBuilder\Access;
use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Delivery\InlineCards;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Validation\Rows;
use stdClass;

/**
 * Makes a revision and makes it current. Only the swap changes what readers see, so a
 * publish may be cut off anywhere, and needs no transaction, which MyISAM lacks.
 */
final class Publisher {
	/**
	 * The revision that a writer started from, or null for a new database.
	 *
	 * @throws Refusal If that is not the current one.
	 */
	public static function base( string $slug, ?string $token ): ?Revision {
		$current = Databases::current( $slug );
		if ( ( $current ? $current->token() : null ) !== $token ) {
			throw self::conflict();
		}
		return $current;
	}

	/**
	 * Checks the cards and publishes them as the current user.
	 *
	 * @param Revision|null $base     From base().
	 * @param stdClass      $settings Already checked.
	 * @param string[]      $columns  Already checked.
	 * @param string[]      $chunks   Hashes of stored chunks.
	 * @param string        $marks    From store_marks() or an earlier revision.
	 * @throws Refusal If the cards are not valid, or another publish got there first.
	 */
	public static function publish( string $slug, ?Revision $base, stdClass $settings, array $columns, array $chunks, string $note, string $marks = '' ): Revision {
		return self::make_current( $slug, $base, $settings, $columns, $chunks, $note, $marks, new Rows() );
	}

	/**
	 * Stores a publisher's marks by id, which an edit does not shift as it does a card's place.
	 *
	 * @param string   $digits One for each card, in order.
	 * @param string[] $chunks Hashes of stored chunks.
	 * @throws Refusal If there are more or fewer.
	 */
	public static function store_marks( string $digits, array $chunks ): string {
		$count = Chunks::measure( $chunks )['cards'];
		self::check_count( $count );
		if ( strlen( $digits ) !== $count ) {
			/* translators: 1: a number of digits, 2: a number of cards. */
			throw new Refusal( 'invalid_request', sprintf( __( '“marks” has %1$s digits for %2$s cards. Send one for each card, or leave it out.', 'kingdom-builder' ), strlen( $digits ), $count ) );
		}
		$marks = array();
		$place = 0;
		foreach ( $chunks as $hash ) {
			foreach ( Chunks::rows( $hash ) as $row ) {
				$marks[ $row[0] ] = (int) $digits[ $place++ ];
			}
		}
		return Marks::store( array_filter( $marks ) );
	}

	/**
	 * Publishes chunks that are the base's own or were made from them, and reads only the first few.
	 *
	 * @param string[]    $columns The base's, perhaps with more of the plugin's own.
	 * @param string[]    $chunks  Hashes of stored chunks, whose rows are known to be valid.
	 * @param string|null $marks   Null for the base's.
	 * @throws Refusal If another publish got there first.
	 */
	public static function amend( Revision $base, stdClass $settings, array $columns, array $chunks, string $note, ?string $marks = null ): Revision {
		return self::make_current( $base->slug(), $base, $settings, $columns, $chunks, $note, $marks ?? $base->marks, null );
	}

	/**
	 * Does the work of both.
	 *
	 * @param string[]  $columns Already checked.
	 * @param string[]  $chunks  Hashes of stored chunks.
	 * @param Rows|null $checker Null if the rows need no check.
	 * @throws Refusal If the cards are not valid, or another publish got there first.
	 */
	private static function make_current( string $slug, ?Revision $base, stdClass $settings, array $columns, array $chunks, string $note, string $marks, ?Rows $checker ): Revision {
		// Touch first: the clean-up has then either taken a chunk already, which is noticed, or will spare it.
		Chunks::touch( $chunks );
		$size = Chunks::measure( $chunks );
		self::check_count( $size['cards'] );

		$token    = bin2hex( random_bytes( 16 ) );
		$manifest = (object) array(
			'format'    => 1,
			'database'  => $slug,
			'revision'  => $token,
			'published' => gmdate( 'Y-m-d\TH:i:s\Z' ),
			'count'     => $size['cards'],
			'settings'  => $settings,
			'columns'   => $columns,
		);
		$revision = new Revision( $base ? $base->lineage : $token, $manifest, $chunks, $marks );

		$inline = new InlineCards( $revision, $size['bytes'] );
		foreach ( $chunks as $hash ) {
			if ( ! $checker && ! $inline->wants_more() ) {
				break;
			}
			$json = Chunks::get( $hash );
			$rows = Json::decode( $json );
			if ( $checker ) {
				$checker->check_against( $rows, $settings, $columns );
			}
			$inline->add( $json, $rows );
		}

		self::insert( $revision, $inline, $note );
		if ( ! ( $base ? self::replace( $base, $revision ) : self::create( $revision ) ) && ! self::went_live( $revision ) ) {
			throw self::conflict();
		}
		try {
			History::shed_inline_cards( $revision->lineage );
		} catch ( Refusal $failure ) { // phpcs:ignore Generic.CodeAnalysis.EmptyStatement
			// The cards are live all the same, and the clean-up will do it.
		}

		/**
		 * Fires once a new revision is current.
		 *
		 * @param string $slug  The database's slug.
		 * @param string $token The revision's token.
		 */
		do_action( 'kingdom_builder_published', $slug, $token );
		return $revision;
	}

	/** Stores a revision that nothing points to yet. */
	private static function insert( Revision $revision, InlineCards $inline, string $note ): void {
		Sql::run(
			'INSERT INTO {revisions} (token, lineage, created, last_live, author, note, manifest, chunks, inline_encoding, inline_cards, inline_names, marks)
			VALUES (%s, %s, %d, 0, %d, %s, %s, %s, %s, %s, %s, %s) ON DUPLICATE KEY UPDATE token = token',
			$revision->token(),
			$revision->lineage,
			(int) strtotime( $revision->manifest->published ),
			// The revision that follows a move is the site's own, whoever happened to be visiting.
			Access::can_write() ? get_current_user_id() : 0,
			Sql::pack( $note ),
			Pieces::store( Json::encode( $revision->manifest ) ),
			Pieces::store( Json::encode( $revision->chunks ) ),
			$inline->encoding(),
			$inline->cards(),
			$inline->names(),
			$revision->marks
		);
	}

	/** The swap for a new database: the slug's unique key lets one creator through. */
	private static function create( Revision $revision ): bool {
		Databases::free_if_empty( $revision->slug() );
		return 1 === Sql::run(
			'INSERT IGNORE INTO {databases} (slug, lineage, revision, is_demo) VALUES (%s, %s, %s, %d)',
			$revision->slug(),
			$revision->lineage,
			$revision->token(),
			$revision->default_rank()
		);
	}

	/** The swap for an existing database. */
	private static function replace( Revision $base, Revision $revision ): bool {
		// Marked before the swap, so the old revision's address never stops answering.
		Sql::run( 'UPDATE {revisions} SET last_live = %d WHERE token = %s', time(), $base->token() );
		return 1 === Sql::run(
			'UPDATE {databases} SET revision = %s, is_demo = %d WHERE slug = %s AND revision = %s',
			$revision->token(),
			$revision->default_rank(),
			$revision->slug(),
			$base->token()
		);
	}

	/**
	 * A swap that changed no row has either lost a race, or is the repeat of one that won. This deletes
	 * the revision only in the first case.
	 */
	private static function went_live( Revision $revision ): bool {
		Sql::run( 'DELETE FROM {revisions} WHERE token = %s AND last_live = 0 AND token NOT IN (SELECT revision FROM {databases})', $revision->token() );
		return null !== Databases::revision( $revision->slug(), $revision->token() );
	}

	/**
	 * Holds a database to the limit on cards.
	 *
	 * @throws Refusal If there are too many.
	 */
	private static function check_count( int $count ): void {
		$limit = Limits::get( 'cards' );
		if ( $count > $limit ) {
			throw new Refusal(
				'too_many_cards',
				sprintf(
					/* translators: 1: a number of cards, 2: the limit. */
					__( 'There are %1$s cards, and the limit is %2$s. Split them over several databases.', 'kingdom-builder' ),
					$count,
					$limit
				),
				413
			);
		}
	}

	/** What the loser of a race is told. */
	private static function conflict(): Refusal {
		return new Refusal( 'conflict', __( 'Someone else created, changed or deleted this database in the meantime, so your changes were not published. Load the current cards and try again.', 'kingdom-builder' ), 409 );
	}
}
