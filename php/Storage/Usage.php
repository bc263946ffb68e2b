<?php

namespace KingdomBuilder\Storage;

use KingdomBuilder\Json;

/** The chunks and pieces that some revisions name, and the room that they all take. */
final class Usage {
	/**
	 * The chunks, with their hashes as keys.
	 *
	 * @var array<string, true>
	 */
	public array $chunks = array();

	/**
	 * The pieces, likewise. At first these are only those of the revisions' own rows.
	 *
	 * @var array<string, true>
	 */
	public array $pieces = array();

	/** What the revisions' own rows hold. */
	private int $row_bytes = 0;

	/** Reads one database's revisions, or with no lineage all of the site's. */
	public function __construct( string $lineage = '' ) {
		$columns = 'manifest, chunks, marks, LENGTH(note) + LENGTH(inline_cards) + LENGTH(inline_names) AS bytes';
		foreach ( Sql::scan( 'id', "$columns FROM {revisions} WHERE lineage LIKE %s", "$lineage%" ) as $row ) {
			$this->row_bytes += (int) $row['bytes'] + strlen( $row['manifest'] ) + strlen( $row['chunks'] . $row['marks'] );
			foreach ( Json::decode( Pieces::load( $row['chunks'] ) ) as $hash ) {
				$this->chunks[ $hash ] = true;
			}
			$this->add_pieces( $row['manifest'] );
			$this->add_pieces( $row['chunks'] );
			$this->add_pieces( (string) $row['marks'] );
		}
	}

	/** Notes the pieces that a column's value names. */
	public function add_pieces( string $stored ): void {
		foreach ( Pieces::named_by( $stored ) as $hash ) {
			$this->pieces[ $hash ] = true;
		}
	}

	/** The bytes in the tables, with whatever the revisions share counted once. */
	public function bytes(): int {
		// Sql::for_list() would hold every body at once.
		foreach ( array_chunk( array_keys( $this->chunks ), 200 ) as $hashes ) {
			foreach ( Sql::for_list( 'SELECT body FROM {chunks} WHERE body LIKE %s AND hash IN ({list})', $hashes, Pieces::MARK . '%' ) as $row ) {
				$this->add_pieces( $row['body'] );
			}
		}
		$sums = array_merge(
			Sql::for_list( 'SELECT SUM(LENGTH(body)) AS bytes FROM {chunks} WHERE hash IN ({list})', array_keys( $this->chunks ) ),
			Sql::for_list( 'SELECT SUM(LENGTH(body)) AS bytes FROM {pieces} WHERE hash IN ({list})', array_keys( $this->pieces ) )
		);
		return $this->row_bytes + (int) array_sum( array_column( $sums, 'bytes' ) );
	}
}
