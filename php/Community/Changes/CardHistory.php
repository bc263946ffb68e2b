<?php

namespace KingdomBuilder\Community\Changes;

use KingdomBuilder\Json;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Sql;
use stdClass;

/**
 * How a card has changed, from the rows that ChangeLog keeps.
 *
 * @phpstan-type Change array{key: string, label: string, before: string, after: string}
 */
final class CardHistory {
	/** How many of a card's revisions are read. */
	private const LENGTH = 20;

	/**
	 * A card's latest changes, newest first. The values are plain text, and an empty cell is "".
	 *
	 * @param stdClass|null $settings The current ones, if the caller has them. It then takes one query.
	 * @return list<array{time: int, changes: list<Change>}>
	 */
	public static function of( string $slug, string $id, ?stdClass $settings = null ): array {
		$dropped = ChangeLog::key( $slug, ChangeLog::DROPPED );
		// A row shows only while both of its revisions exist, whether or not the log has caught up.
		$rows = Sql::rows(
			'SELECT c.card, c.body, r.created FROM {changes} c
			JOIN {revisions} r ON r.token = c.revision JOIN {revisions} p ON p.token = c.previous
			WHERE c.card IN (%s, %s) ORDER BY r.id DESC LIMIT %d',
			ChangeLog::key( $slug, $id ),
			$dropped,
			self::LENGTH
		);

		$settings ??= $rows ? Databases::current( $slug )->manifest->settings ?? null : null;
		$fields     = $settings ? ShownFields::of( $settings ) : array();
		$history    = array();
		foreach ( $rows as $row ) {
			$cells = (array) Json::decode( Sql::unpack( $row['body'] ) );
			if ( $row['card'] === $dropped ) {
				// A later column with the same key must not bring back what this one held.
				$fields = array_diff_key( $fields, array_flip( $cells ) );
				continue;
			}
			$changes = array();
			foreach ( array_intersect_key( $fields, $cells ) as $key => $field ) {
				$label     = $field->label;
				$before    = ShownFields::text( $cells[ $key ][0], $field );
				$after     = ShownFields::text( $cells[ $key ][1], $field );
				$changes[] = $before === $after ? null : compact( 'key', 'label', 'before', 'after' );
			}
			$time    = (int) $row['created'];
			$changes = array_values( array_filter( $changes ) );
			if ( $changes ) {
				$history[] = compact( 'time', 'changes' );
			}
		}
		return $history;
	}
}
