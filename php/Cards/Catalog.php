<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Cards;

use Generator;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;
use stdClass;

/** Reads cards one chunk at a time. A card is its values by key, as `Card` in core/cards/types.ts. */
final class Catalog {
	/** Whose cards these are. */
	public Revision $revision;

	/**
	 * The fields, by key.
	 *
	 * @var array<string, stdClass>
	 */
	public array $fields;

	/** Reads nothing yet. */
	public function __construct( Revision $revision ) {
		$this->revision = $revision;
		$this->fields   = array_column( $revision->manifest->settings->fields, null, 'key' );
	}

	/**
	 * One of the `Settings`, or null.
	 *
	 * @return mixed
	 */
	public function setting( string $name ) {
		return $this->revision->manifest->settings->$name ?? null;
	}

	/**
	 * Every card, in order.
	 *
	 * @return Generator<array<string, mixed>>
	 */
	public function cards(): Generator {
		foreach ( $this->revision->chunks as $hash ) {
			foreach ( Chunks::rows( $hash ) as $row ) {
				yield $this->revision->card( $row );
			}
		}
	}

	/**
	 * A run of cards, read from only the chunks that hold it.
	 *
	 * @return list<array<string, mixed>>
	 */
	public function slice( int $offset, int $length ): array {
		$rows = array();
		foreach ( Chunks::sizes( $this->revision->chunks ) as $size ) {
			if ( $offset < $size['cards'] && count( $rows ) < $length ) {
				array_push( $rows, ...array_slice( Chunks::rows( $size['hash'] ), $offset, $length - count( $rows ) ) );
			}
			$offset = max( 0, $offset - $size['cards'] );
		}
		return array_map( array( $this->revision, 'card' ), $rows );
	}

	/**
	 * The card with an id, and the place of its chunk.
	 *
	 * @return array{card: array<string, mixed>, chunk: int}
	 * @throws Refusal If there is none.
	 */
	public function find( string $id ): array {
		foreach ( $this->revision->chunks as $chunk => $hash ) {
			$json = Chunks::get( $hash );
			// Decoding costs more than reading. A list may start with the same text, so this only rules out.
			$row = false === strpos( $json, "[\"$id\"," ) ? null : array_column( Json::decode( $json ), null, 0 )[ $id ] ?? null;
			if ( $row ) {
				$card = $this->revision->card( $row );
				return compact( 'card', 'chunk' );
			}
		}
		throw new Refusal( 'card_not_found', __( 'This database has no card with that id. It may have been deleted. Look the card up by its name to get its id.', 'kingdom-builder' ), 404 );
	}

	/**
	 * The words that some fields hold or offer, in one pass.
	 *
	 * @param string[] $keys   Which fields.
	 * @param string   $except The id of a card to pass over.
	 * @return array<string, array<array-key, string>> By key, each word's spelling by its identity().
	 */
	public function words( array $keys, string $except = '' ): array {
		$seen = array_fill_keys( $keys, array() );
		foreach ( $keys ? $this->cards() : array() as $card ) {
			foreach ( $card['id'] === $except ? array() : $keys as $key ) {
				foreach ( (array) $card[ $key ] as $item ) {
					if ( is_string( $item ) ) {
						$seen[ $key ][ $item ] = $item;
					}
				}
			}
		}
		$words = array_fill_keys( $keys, array() );
		foreach ( $keys as $key ) {
			// The options come last, so that they decide how a word is written.
			foreach ( array_merge( $seen[ $key ], $this->fields[ $key ]->options ?? array() ) as $word ) {
				$words[ $key ][ $this->identity( $key, $word ) ] = $word;
			}
		}
		return $words;
	}

	/** What two of a field's words share if they are the same choice. */
	public function identity( string $key, string $word ): string {
		return empty( $this->fields[ $key ]->{'caseSensitive'} ) ? Fold::text( $word ) : (string) preg_replace( '/\s+/u', ' ', $word );
	}

	/**
	 * Where plain words are looked for, as in core/search/printed.ts.
	 *
	 * @return stdClass[]
	 */
	public function word_fields(): array {
		return array_filter(
			$this->fields,
			fn( stdClass $field ): bool => 'name' === $field->key || (
				'text' === $field->type
				&& ( $field->filter ?? true )
				&& ! in_array( $field->key, array( $this->setting( 'idField' ), $this->setting( 'imageField' ), $this->setting( 'backField' ) ), true )
				&& false === stripos( $this->setting( 'imagePattern' ) . $this->setting( 'backPattern' ), '{' . $field->key . '}' )
			)
		);
	}
}
