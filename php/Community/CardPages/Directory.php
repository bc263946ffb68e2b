<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Cards\Catalog;
use KingdomBuilder\Cards\Fold;
use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Cards\PlainText;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;

/**
 * A row for each card of the current revision, so that a visitor's request reads no chunk. A chunk's rows are a
 * part, named by all that they were made from: a publish adds only the parts that changed, and none is ever stale.
 */
final class Directory {
	/** How many rows a statement adds. */
	private const BATCH = 200;

	/** Whose cards these are. */
	private Catalog $catalog;

	/** Which of them are unlisted. */
	private Marks $marks;

	/**
	 * Each chunk's hash, by its part's name.
	 *
	 * @var array<string>
	 */
	private array $parts = array();

	/** A database's, if it has card pages. */
	public static function of( string $slug ): ?self {
		$revision = Switches::is_on( $slug, Switches::CARD_PAGES ) ? Databases::current( $slug ) : null;
		return $revision && ! empty( $revision->manifest->settings->features->{Switches::CARD_PAGES} ) ? new self( $revision ) : null;
	}

	/** Follows a publish or a deletion. If it fails, readers add what they miss, and the next publish removes the rest. */
	public static function renew( string $slug ): void {
		try {
			// Before the revision is read, so that the parts of a later one are not among them.
			$stored    = array_column( Sql::rows( 'SELECT DISTINCT part FROM {directory} WHERE slug = %s', $slug ), 'part' );
			$directory = self::of( $slug );
			Sql::for_list( 'DELETE FROM {directory} WHERE part IN ({list})', array_diff( $stored, array_keys( $directory->parts ?? array() ) ) );
			if ( $directory ) {
				$directory->complete();
			}
		} catch ( Refusal $failure ) {
			return;
		}
	}

	/** Makes no query. */
	private function __construct( Revision $revision ) {
		$this->catalog = new Catalog( $revision );
		$this->marks   = Marks::of( $revision );

		$sources = Json::encode(
			array(
				$revision->slug(),
				// The first edit adds one of the plugin's own columns, which changes no other row.
				preg_grep( '/^[^_]/', $revision->manifest->columns ),
				array_map( static fn( object $field ): ?string => $field->markup ?? null, $this->catalog->word_fields() ),
				$this->catalog->setting( 'unlisted' ) ? $revision->marks : '',
			)
		);
		foreach ( $revision->chunks as $hash ) {
			$this->parts[ md5( $hash . $sources ) ] = $hash;
		}
	}

	/** The card with an id, in one query if there is one. */
	public function find( string $id ): ?Printing {
		$card = $this->stored( $id );
		if ( ! $card ) {
			// A publish may still be adding its part, or have been cut off.
			$this->complete();
		}
		return $card ?? $this->stored( $id );
	}

	/** How many cards the builder offers. */
	public function count_offered(): int {
		return (int) ( $this->select_offered( 'COUNT(*) AS cards', '' )[0]['cards'] ?? 0 );
	}

	/**
	 * A run of those, in an order that stays the same until the next publish.
	 *
	 * @return iterable<Printing>
	 */
	public function offered( int $offset, int $length ): iterable {
		// The cards are read a part at a time, since 2,000 long ones could fill the memory.
		$found = $this->select_offered( 'part, place', 'ORDER BY part, place LIMIT %d OFFSET %d', $length, $offset );
		$runs  = array();
		foreach ( $found as $row ) {
			$runs[ $row['part'] ][] = (int) $row['place'];
		}
		foreach ( $runs as $part => $places ) {
			foreach ( Sql::rows( 'SELECT offered, body FROM {directory} WHERE part = %s AND place BETWEEN %d AND %d AND offered = 1', $part, min( $places ), max( $places ) ) as $row ) {
				yield $this->printing( $row );
			}
		}
	}

	/**
	 * The offered cards whose name, former names or text have every term, best first. Their fit is
	 * 2 if the terms are the name, 1 if they are all in it, and otherwise 0.
	 *
	 * @param string[] $terms As WordPress reads a search: one that starts with a hyphen must be absent.
	 * @return list<array<string, string>> With card and fit.
	 */
	public function search( array $terms, int $most ): array {
		$unwanted = array_filter( $terms, static fn( string $term ): bool => 0 === strpos( $term, '-' ) && '-' !== $term );
		$wanted   = array_values( array_diff( array_map( array( self::class, 'key' ), array_diff( $terms, $unwanted ) ), array( '' ) ) );
		$unwanted = array_map( static fn( string $term ): string => self::key( substr( $term, 1 ) ), array_values( $unwanted ) );
		if ( ! $wanted ) {
			return array();
		}
		$all = static fn( string $test, array $keys ): string => str_repeat( " AND $test", count( $keys ) );
		return $this->select_offered(
			'card, (name = %s) + (1' . $all( 'INSTR(name, %s) > 0', $wanted ) . ') AS fit',
			$all( 'INSTR(words, %s) > 0', $wanted ) . $all( 'INSTR(words, %s) = 0', $unwanted ) . ' ORDER BY fit DESC, name, card LIMIT %d',
			...array( implode( ' ', $wanted ), ...$wanted, ...$wanted, ...$unwanted, $most )
		);
	}

	/** The card with an id, if it has its row yet. */
	private function stored( string $id ): ?Printing {
		foreach ( Sql::rows( 'SELECT part, card, offered, body FROM {directory} WHERE slug = %s AND card = %s', $this->catalog->revision->slug(), $id ) as $row ) {
			// The table may ignore case, and ids do not.
			if ( isset( $this->parts[ $row['part'] ] ) && $row['card'] === $id ) {
				return $this->printing( $row );
			}
		}
		return null;
	}

	/**
	 * Selects from the offered cards. Where the publisher did not say which those are, none is named.
	 *
	 * @param string     $rest      More conditions, the order and the limit.
	 * @param string|int ...$values One for each placeholder.
	 * @return list<array<string, string>>
	 */
	private function select_offered( string $columns, string $rest, ...$values ): array {
		if ( $this->marks->are_missing || ! $this->parts ) {
			return array();
		}
		$this->complete();
		$parts = "'" . implode( "','", array_keys( $this->parts ) ) . "'";
		return Sql::rows( "SELECT $columns FROM {directory} WHERE part IN ($parts) AND offered = 1 $rest", ...$values );
	}

	/** Adds the parts that are not whole. */
	private function complete(): void {
		$whole = Sql::for_list( 'SELECT part FROM {directory} WHERE place = 0 AND part IN ({list})', array_keys( $this->parts ) );
		foreach ( array_diff_key( $this->parts, array_column( $whole, 'part', 'part' ) ) as $part => $hash ) {
			// The first card goes in last, and so shows that its part is whole.
			foreach ( array_chunk( array_reverse( Chunks::rows( $hash ), true ), self::BATCH, true ) as $rows ) {
				$this->add( $part, $rows );
			}
		}
	}

	/**
	 * Adds some of a chunk's cards.
	 *
	 * @param mixed[][] $rows By their places.
	 */
	private function add( string $part, array $rows ): void {
		$fields = $this->catalog->word_fields();
		$values = array();
		foreach ( $rows as $place => $row ) {
			$card  = $this->catalog->revision->card( $row );
			$texts = array_map( static fn( object $field ): string => PlainText::of( (string) $card[ $field->key ], $field->markup ?? null ), $fields );
			$words = self::key( implode( ' ', array_merge( $texts, $card['_aliases'] ?? array() ) ) );
			array_push( $values, $part, $place, $this->catalog->revision->slug(), $card['id'], (int) ! $this->marks->is_unlisted( $card['id'] ), substr( self::key( $card['name'] ), 0, 1000 ), $words, Sql::pack( Json::encode( $row ) ) );
		}
		$places = implode( ',', array_fill( 0, count( $rows ), '(%s, %d, %s, %s, %d, %s, %s, %s)' ) );
		Sql::run( "INSERT IGNORE INTO {directory} (part, place, slug, card, offered, name, words, body) VALUES $places", ...$values );
	}

	/** Folded text as ASCII, which any table keeps. Folding leaves no capitals, so two of them stand for each other byte. */
	private static function key( string $text ): string {
		return (string) preg_replace_callback(
			'/[^ -~]/',
			static fn( array $byte ): string => 'QQQQQQQRSTUVWXYZ'[ ord( $byte[0] ) >> 4 ] . 'ABCDEFGHIJKLMNOP'[ ord( $byte[0] ) & 15 ],
			Fold::text( $text )
		);
	}

	/**
	 * A row's card.
	 *
	 * @param array<string, string> $row With offered and body.
	 */
	private function printing( array $row ): Printing {
		$revision = $this->catalog->revision;
		return new Printing( $revision->manifest, $revision->card( Json::decode( Sql::unpack( $row['body'] ) ) ), (bool) $row['offered'] );
	}
}
