<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Json;
use stdClass;

/** A manifest and the chunks it names. */
final class Revision {
	/** Shared by all revisions of one database, but not by a later database with the same slug. */
	public string $lineage;

	/** The `Manifest` of core/cards/types.ts. */
	public stdClass $manifest;

	/**
	 * The chunks' hashes, in order.
	 *
	 * @var string[]
	 */
	public array $chunks;

	/** What `Cards\Marks` reads. It is empty if the publisher sent none. */
	public string $marks;

	/**
	 * Holds what it is given.
	 *
	 * @param string[] $chunks The chunks' hashes, in order.
	 */
	public function __construct( string $lineage, stdClass $manifest, array $chunks, string $marks = '' ) {
		$this->lineage  = $lineage;
		$this->manifest = $manifest;
		$this->chunks   = $chunks;
		$this->marks    = $marks;
	}

	/**
	 * Reads a row of the revisions table.
	 *
	 * @param array<string, string> $row With lineage, manifest, chunks and marks.
	 */
	public static function from_row( array $row ): self {
		return new self( $row['lineage'], Json::decode( Pieces::load( $row['manifest'] ) ), Json::decode( Pieces::load( $row['chunks'] ) ), (string) $row['marks'] );
	}

	/** The revision's public name. */
	public function token(): string {
		return $this->manifest->revision;
	}

	/** Its database's slug. */
	public function slug(): string {
		return $this->manifest->database;
	}

	/**
	 * A row's values by key. A row may stop short of the plugin's own columns.
	 *
	 * @param mixed[] $row From one of its chunks.
	 * @return array<string, mixed>
	 */
	public function card( array $row ): array {
		return (array) array_combine( $this->manifest->columns, array_pad( $row, count( $this->manifest->columns ), null ) );
	}

	/** Its claim to be the default database, lowest first: the owner's cards, the demo, then the reference sheet's. */
	public function default_rank(): int {
		$settings = $this->manifest->settings;
		return isset( $settings->purpose ) ? 2 : (int) ! empty( $settings->demo );
	}
}
