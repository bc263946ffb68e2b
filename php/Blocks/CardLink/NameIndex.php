<?php

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;

/**
 * Finds cards by id or name, after one pass over the chunks.
 *
 * @phpstan-type Target array{id: string, name: string, former: string[], chunk: int}
 */
final class NameIndex {
	/** What wptexturize() does to a shortcode's text, undone. */
	private const TYPOGRAPHY = array(
		'×' => 'x',
		'…' => '...',
		'™' => '(tm)',
	);

	/**
	 * Each card's `Target` by id, as JSON, which takes a quarter of an array's memory.
	 *
	 * @var string[]
	 */
	private array $targets = array();

	/**
	 * Ids by the name as spelt, by its key, and by the keys of former names. The first card wins.
	 *
	 * @var array<string, string[]>
	 */
	private array $ids = array();

	/** A revision's names, which all links of a request share. */
	public static function of( Revision $revision ): self {
		static $indexes = array();

		return $indexes[ $revision->token() ] ??= new self( $revision );
	}

	/** Reads one chunk at a time. */
	private function __construct( Revision $revision ) {
		$aliases = array_search( '_aliases', $revision->manifest->columns, true );
		foreach ( $revision->chunks as $chunk => $hash ) {
			foreach ( Json::decode( Chunks::get( $hash ) ) as $row ) {
				list( $id, $name ) = $row;

				$former               = false === $aliases ? array() : array_map( array( self::class, 'key' ), $row[ $aliases ] ?? array() );
				$this->targets[ $id ] = Json::encode( array( $name, $former, $chunk ) );

				$this->ids['spelt'][ $name ]            ??= $id;
				$this->ids['key'][ self::key( $name ) ] ??= $id;
				foreach ( $former as $key ) {
					$this->ids['former'][ $key ] ??= $id;
				}
			}
		}
	}

	/** A name without case, accents, odd spacing or typography. */
	public static function key( string $name ): string {
		if ( preg_match( '/[^ -~]/', $name ) ) {
			// With the site's own locale, "ä" might become "ae".
			$name = remove_accents( strtr( $name, self::TYPOGRAPHY ), 'en_US' );
			$name = function_exists( 'mb_strtolower' ) ? mb_strtolower( $name, 'UTF-8' ) : $name;
		}
		$signs = array( '/[\'"`´ʼ‘-‟′″«»]+/u', '/[-‐-―−]+/u', '/[\s\p{Z}]+/u' );
		return trim( strtolower( (string) preg_replace( $signs, array( "'", '-', ' ' ), $name ) ) );
	}

	/**
	 * The card with an id.
	 *
	 * @return Target|null
	 */
	public function by_id( string $id ): ?array {
		if ( ! isset( $this->targets[ $id ] ) ) {
			return null;
		}
		list( $name, $former, $chunk ) = Json::decode( $this->targets[ $id ] );
		return compact( 'id', 'name', 'former', 'chunk' );
	}

	/**
	 * The card that has a name, else one that had it, else the one with that id.
	 *
	 * @return Target|null
	 */
	public function by_name( string $name ): ?array {
		$key = self::key( $name );
		return $this->by_id( $this->ids['spelt'][ $name ] ?? $this->ids['key'][ $key ] ?? $this->ids['former'][ $key ] ?? $name );
	}
}
