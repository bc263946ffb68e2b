<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Storage\Revision;

/** Builds a revision's share of the markup at publish time, from its chunks as they pass. */
final class InlineCards {
	/** How many cards a partial payload holds: more than a screenful. */
	private const FIRST_CARDS = 100;

	/** Where the plain list cuts a name short. A cell may hold 32 kB. */
	private const NAME_LENGTH = 200;

	/** Whose cards these are. */
	private Revision $revision;

	/** Whether every card fits in the page. */
	private bool $whole;

	/**
	 * The JSON of each chunk if every card fits, and otherwise of each of the first rows.
	 *
	 * @var string[]
	 */
	private array $kept = array();

	/** The bytes left for the first rows. */
	private int $room;

	/**
	 * The first names.
	 *
	 * @var string[]
	 */
	private array $names = array();

	/** Tells which cards not to name. */
	private Marks $marks;

	/** How many names to list. */
	private int $names_wanted;

	/** Takes the revision and the sum of its chunks' lengths. */
	public function __construct( Revision $revision, int $chunk_bytes ) {
		$limit          = Limits::get( 'inlineBytes' );
		$this->revision = $revision;
		$this->whole    = Payload::length( $revision, $chunk_bytes ) <= $limit;
		$this->room     = $limit - strlen( Payload::text( $revision, array( '[]' ) ) );
		$this->marks    = Marks::of( $revision );
		// Without marks, any card might be an unlisted one.
		$this->names_wanted = $this->marks->are_missing ? 0 : Limits::get( 'plainNames' );
	}

	/**
	 * Takes what it needs from the next chunk.
	 *
	 * @param mixed[][] $rows The same chunk, decoded.
	 */
	public function add( string $json, array $rows ): void {
		foreach ( $rows as list( $id, $name ) ) {
			if ( count( $this->names ) < $this->names_wanted && ! $this->marks->is_unlisted( $id ) ) {
				$this->names[] = $name;
			}
		}

		if ( $this->whole ) {
			$this->kept[] = $json;
			return;
		}
		foreach ( array_slice( $rows, 0, self::FIRST_CARDS - count( $this->kept ) ) as $row ) {
			$text        = Json::encode( $row );
			$this->room -= strlen( $text ) + 1;
			if ( $this->room < 0 ) {
				return;
			}
			$this->kept[] = $text;
		}
	}

	/** Whether another chunk could add anything. */
	public function wants_more(): bool {
		return $this->whole
			|| count( $this->names ) < $this->names_wanted
			|| ( $this->room >= 0 && count( $this->kept ) < self::FIRST_CARDS );
	}

	/** How cards() is encoded. */
	public function encoding(): string {
		return function_exists( 'gzencode' ) ? 'gzip+base64' : 'base64';
	}

	/** The payload, in a form that content filters leave alone. */
	public function cards(): string {
		$chunks = $this->whole || ! $this->kept ? $this->kept : array( '[' . implode( ',', $this->kept ) . ']' );
		$json   = Payload::text( $this->revision, $chunks );
		return base64_encode( 'base64' === $this->encoding() ? $json : (string) gzencode( $json, 9 ) );
	}

	/** The first names as HTML list items. */
	public function names(): string {
		return implode( '', array_map( array( self::class, 'item' ), $this->names ) );
	}

	/** One of them. */
	public static function item( string $name ): string {
		return '<li>' . Text::shield( mb_substr( $name, 0, self::NAME_LENGTH, 'UTF-8' ) ) . '</li>';
	}
}
