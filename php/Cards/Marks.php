<?php

namespace KingdomBuilder\Cards;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Pieces;
use KingdomBuilder\Storage\Revision;
use stdClass;

/**
 * Which of a revision's cards lead in some format, and which are unlisted, as its publisher said.
 * An id's checksum chooses its piece, so asking about one card reads one piece.
 */
final class Marks {
	/** The bits of a mark, as in core/publish/marks.ts. */
	private const LEADS    = 1;
	private const UNLISTED = 2;

	/** The settings that the marks are worked out from. */
	private const SOURCES = array( 'unlisted', 'leader', 'sections', 'derived' );

	/**
	 * The pieces' hashes.
	 *
	 * @var string[]
	 */
	private array $hashes;

	/**
	 * Marks by id, in each piece that has been read.
	 *
	 * @var array<int, array<array-key, int>>
	 */
	private array $pieces = array();

	/** Whether the settings keep cards out of the builder, and the publisher did not say which. */
	public bool $are_missing;

	/** Makes no query. In a revision without marks, no card leads or is unlisted. */
	public static function of( Revision $revision ): self {
		$marks              = new self();
		$marks->hashes      = Pieces::named_by( $revision->marks );
		$marks->are_missing = ! $marks->hashes && '' !== trim( $revision->manifest->settings->unlisted ?? '' );
		return $marks;
	}

	/** Whether a card leads in any format. */
	public function leads( string $id ): bool {
		return (bool) ( $this->mark( $id ) & self::LEADS );
	}

	/** Whether the builder keeps a card out of its list. */
	public function is_unlisted( string $id ): bool {
		return (bool) ( $this->mark( $id ) & self::UNLISTED );
	}

	/**
	 * Stores marks, and returns what a revision should hold.
	 *
	 * @param array<array-key, int> $marks By id, for the cards that have one.
	 */
	public static function store( array $marks ): string {
		$count  = intdiv( strlen( Json::encode( (object) $marks ) ), Pieces::BYTES ) + 1;
		$pieces = array_fill( 0, $count, array() );
		foreach ( $marks as $id => $mark ) {
			$pieces[ self::place( (string) $id, $count ) ][ $id ] = $mark;
		}
		return self::store_pieces( $pieces );
	}

	/** A revision's marks, with one card's changed. Where it has none, one card's would pass for all. */
	public static function with( Revision $revision, string $id, int $mark ): string {
		$marks = self::of( $revision );
		if ( ! $marks->hashes || $marks->mark( $id ) === $mark ) {
			return $revision->marks;
		}
		$pieces = array_map( array( $marks, 'piece' ), array_keys( $marks->hashes ) );

		$pieces[ self::place( $id, count( $pieces ) ) ][ $id ] = $mark;
		return self::store_pieces( array_map( 'array_filter', $pieces ) );
	}

	/** What a revision with the same cards and other settings may keep of them. */
	public static function kept( Revision $base, stdClass $settings ): string {
		$sources = static fn( stdClass $all ): string => Json::encode( wp_array_slice_assoc( (array) $all, self::SOURCES ) );
		return $sources( $settings ) === $sources( $base->manifest->settings ) ? $base->marks : '';
	}

	/** A card's bits. */
	private function mark( string $id ): int {
		return $this->hashes ? $this->piece( self::place( $id, count( $this->hashes ) ) )[ $id ] ?? 0 : 0;
	}

	/**
	 * One piece's marks, by id.
	 *
	 * @return array<array-key, int>
	 */
	private function piece( int $place ): array {
		$this->pieces[ $place ] ??= json_decode( Pieces::load( Pieces::MARK . $this->hashes[ $place ] ), true );
		return $this->pieces[ $place ];
	}

	/**
	 * What a revision should hold for some pieces.
	 *
	 * @param array<array<array-key, int>> $pieces Marks by id, in each.
	 */
	private static function store_pieces( array $pieces ): string {
		return Pieces::store_each( array_map( static fn( array $piece ): string => Json::encode( (object) $piece ), $pieces ) );
	}

	/** Which of so many pieces holds an id. The mask makes a 32-bit PHP agree. */
	private static function place( string $id, int $count ): int {
		return ( crc32( $id ) & 0x7fffffff ) % $count;
	}
}
