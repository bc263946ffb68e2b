<?php

namespace KingdomBuilder\Blocks\PatchNotes;

use KingdomBuilder\Cards\Marks;
use KingdomBuilder\Community\CardPages\Symbols;
use KingdomBuilder\Community\Changes\ShownFields;
use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Json;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Revision;
use stdClass;

/**
 * Stored notes, less the columns and cards that the database has left out since.
 *
 * @phpstan-type Cell array{label: string, before: string|null, after: string}
 * @phpstan-type Item array{kind: string, id: string, name: string, cells: list<Cell>}
 */
final class Patch {
	/** In the order in which they are shown. */
	public const KINDS = array( 'changed', 'renamed', 'added', 'removed' );

	/** From StoredNotes::head(). */
	public stdClass $head;

	/**
	 * The labels of the fields that the patch brought.
	 *
	 * @var string[]
	 */
	public array $new_fields;

	/**
	 * The cards, one kind after another. A cell's `before` is null if it is not to be told.
	 *
	 * @var list<Item>
	 */
	public array $items;

	/** The owner's, which the notes give in words. */
	public Symbols $symbols;

	/** Null if the notes or their database are gone. Only a post's first view after a publish reads the cards. */
	public static function of( string $id ): ?self {
		$head    = StoredNotes::head( $id );
		$lookups = $head ? Lookups::in( $head->database ) : null;
		if ( ! $head || ! $lookups ) {
			return null;
		}
		$today = $lookups->ask( "patch $id", static fn( Revision $current ): ?array => $current->lineage === $head->lineage ? self::today( $current, StoredNotes::rows( $id, $head ) ) : null );
		if ( ! $today ) {
			return null;
		}
		$fields            = (array) Json::decode( $today['fields'] );
		$patch             = new self();
		$patch->symbols    = new Symbols( Json::decode( $today['symbols'] ) );
		$patch->head       = $head;
		$patch->new_fields = array_column( wp_array_slice_assoc( $fields, $head->{'newFields'} ), 'label' );
		$patch->items      = self::items( StoredNotes::rows( $id, $head ), $fields, array_flip( $today['hidden'] ), $head->{'fromDeleted'} );
		return $patch;
	}

	/**
	 * Today's fields and symbols, and the ids of the cards that readers cannot find today. A card that has left
	 * may have been a spoiler, so only the notes that told of its removal go on naming it.
	 *
	 * @param iterable<mixed[]> $rows From StoredNotes.
	 * @return array{fields: string, symbols: string, hidden: list<array-key>}
	 */
	private static function today( Revision $current, iterable $rows ): array {
		$is_hidden = array();
		foreach ( $rows as list( , , $card, $kind ) ) {
			$is_hidden[ $card ] = 'removed' !== $kind;
		}
		$marks = Marks::of( $current );
		foreach ( $current->chunks as $hash ) {
			foreach ( Chunks::rows( $hash ) as list( $card ) ) {
				if ( isset( $is_hidden[ $card ] ) ) {
					$is_hidden[ $card ] = $marks->is_unlisted( $card );
				}
			}
		}
		$brief = static fn( stdClass $field ): array => wp_array_slice_assoc( (array) $field, array( 'label', 'markup' ) );
		return array(
			'fields'  => Json::encode( array_map( $brief, ShownFields::of( $current->manifest->settings ) ) ),
			'symbols' => Json::encode( $current->manifest->settings->symbols ?? array() ),
			'hidden'  => array_keys( array_filter( $is_hidden ) ),
		);
	}

	/**
	 * Gathers each card's rows.
	 *
	 * @param iterable<mixed[]>       $rows         From StoredNotes.
	 * @param array<string, stdClass> $fields       Those that may be shown.
	 * @param array<array-key, int>   $hidden       The cards that may not, as keys.
	 * @param bool                    $from_deleted Whether the owner has deleted the earlier revision.
	 * @return list<Item>
	 */
	private static function items( iterable $rows, array $fields, array $hidden, bool $from_deleted ): array {
		$kinds = array_fill_keys( self::KINDS, array() );
		foreach ( $rows as list( , $name, $id, $kind, $key, $before, $after ) ) {
			if ( isset( $hidden[ $id ] ) || ( $from_deleted && in_array( $kind, array( 'renamed', 'removed' ), true ) ) ) {
				continue;
			}
			$cell = self::cell( (string) $key, $fields, $before, $after, ! $from_deleted && 'added' !== $kind );
			if ( ! $cell && null !== $key ) {
				continue;
			}
			$cells = array_merge( $kinds[ $kind ][ $id ]['cells'] ?? array(), $cell ? array( $cell ) : array() );

			$kinds[ $kind ][ $id ] = compact( 'kind', 'id', 'name', 'cells' );
		}
		return array_merge( ...array_map( 'array_values', array_values( $kinds ) ) );
	}

	/**
	 * One value's change, or null if its column has gone or it reads as it did.
	 *
	 * @param array<string, stdClass> $fields Those that may be shown.
	 * @param mixed                   $from   A `Value`.
	 * @param mixed                   $to     Another.
	 * @return Cell|null
	 */
	private static function cell( string $key, array $fields, $from, $to, bool $tells_before ): ?array {
		if ( '_image' === $key || '_back' === $key ) {
			return array(
				'label'  => '_back' === $key ? __( 'Image of the back', 'kingdom-builder' ) : __( 'Image', 'kingdom-builder' ),
				'before' => null,
				'after'  => __( 'New art', 'kingdom-builder' ),
			);
		}
		if ( ! isset( $fields[ $key ] ) ) {
			return null;
		}
		$label  = $fields[ $key ]->label;
		$before = $tells_before ? ShownFields::text( $from, $fields[ $key ] ) : null;
		$after  = ShownFields::text( $to, $fields[ $key ] );
		return $before === $after ? null : compact( 'label', 'before', 'after' );
	}
}
