<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Community\Changes\ShownFields;
use KingdomBuilder\Community\Published\PlayerText;
use KingdomBuilder\Community\Published\Snapshot;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Json;

/**
 * What a player's published army has that one in an article has not.
 *
 * @phpstan-import-type Entry from Roster
 * @phpstan-import-type Held from Snapshot
 */
final class PublishedMarkup {
	/** With more changed cards than this, the list of them starts closed. */
	private const MOST_OPEN = 6;

	/**
	 * The lines as the block holds them. A card that has left the game keeps the cost that it was published with.
	 *
	 * @return Entry[]
	 */
	public static function entries( Snapshot $snapshot, ?string $cost_field ): array {
		return array_map(
			static fn( array $held ): array => array(
				'id'       => $held['id'],
				'name'     => $held['name'],
				'quantity' => $held['quantity'],
				'cost'     => self::cost( $held, $cost_field ),
				'mark'     => $held['mark'] ?? '',
				'section'  => $held['section'],
				'placed'   => $held['placed'],
			),
			$snapshot->entries
		);
	}

	/** Its leaders' names head the list, since the post's title is above it. */
	public static function title( Snapshot $snapshot, Roster $roster ): string {
		return implode( ' · ', array_intersect_key( array_column( $roster->lines, 'label', 'id' ), array_flip( $snapshot->leaders ) ) );
	}

	/** How its cards differ today, in the fields that the game still has. */
	public static function changes( Snapshot $snapshot, Roster $roster, CardSelection $cards ): string {
		$labels = array_column( $roster->lines, 'label', 'id' );
		$items  = array();
		foreach ( array_column( $snapshot->entries, null, 'id' ) as $held ) {
			$card    = $cards->get( $held['id'] );
			$changes = $card ? self::changes_of( $held, $card, $cards ) : array( Text::shield( __( 'No longer in the game', 'kingdom-builder' ) ) );
			if ( $changes ) {
				$items[] = sprintf( '<dt dir="auto">%s</dt><dd>%s</dd>', Text::shield( $labels[ $held['id'] ] ), implode( '</dd><dd>', $changes ) );
			}
		}
		/* translators: %s: a number. */
		$summary = _n( '%s card has changed since this was published', '%s cards have changed since this was published', count( $items ), 'kingdom-builder' );
		return ! $items ? '' : sprintf(
			'<details class="kb-army-changes"%s><summary>%s</summary><dl>%s</dl></details>',
			count( $items ) > self::MOST_OPEN ? '' : ' open',
			Text::shield( sprintf( $summary, number_format_i18n( count( $items ) ) ) ),
			implode( '', $items )
		);
	}

	/** Its author, and the way to the builder. blocks/army/copy.ts makes the link from the same list that the page shows. */
	public static function foot( Snapshot $snapshot, CardSelection $cards, string $author ): string {
		/* translators: %s: a player's public name. */
		$byline = sprintf( esc_html__( 'Published by %s', 'kingdom-builder' ), '<bdi>' . Text::shield( $author ) . '</bdi>' );
		$page   = is_feed() ? null : BuilderPages::open_to_all( $snapshot->database )[0] ?? null;
		$copy   = '';
		if ( $page ) {
			$cost  = array( $cards->manifest->settings->costField ?? '' => true );
			$entry = static fn( array $held ): array => array( 'values' => (object) array_intersect_key( $held['values'], $cost ) ) + wp_array_slice_assoc( $held, array( 'id', 'name', 'quantity' ) ) + array_filter( array( 'section' => $held['section'] ) );
			$army  = array(
				'database'  => $snapshot->database,
				'name'      => PlayerText::from_html( get_post_field( 'post_title', null, 'raw' ) ),
				'formatKey' => '' === $snapshot->format ? null : $snapshot->format,
				'entries'   => array_map( $entry, $snapshot->entries ),
			);
			$page  = get_permalink( $page );
			$copy  = sprintf( '<a class="kb-army-copy">%s</a>%s', Text::shield( __( 'Copy to my builder', 'kingdom-builder' ) ), Markup::packed( 'copy', Json::encode( compact( 'page', 'army' ) ) ) );
		}
		return "<div class=\"kb-army-foot\"><span class=\"kb-army-author\">$byline</span> $copy</div>";
	}

	/**
	 * Each change to one card, as HTML.
	 *
	 * @param Held                 $held As published.
	 * @param array<string, mixed> $card As it is now.
	 * @return string[]
	 */
	private static function changes_of( array $held, array $card, CardSelection $cards ): array {
		$settings = $cards->manifest->settings;
		$before   = array( 'name' => $held['name'] ) + $held['values'];
		$show     = static fn( string $text ): string => Text::shield( '' === $text ? $settings->nullLabel : $text );
		$changes  = array();
		// A column that is new is no change to the card.
		foreach ( array_intersect_key( ShownFields::of( $settings ), $before ) as $key => $field ) {
			$from = ShownFields::text( $before[ $key ], $field );
			$to   = ShownFields::text( $card[ $key ] ?? null, $field );
			if ( $from !== $to ) {
				$changes[] = sprintf(
					'<span>%s</span> <del dir="auto">%s</del> <span class="kb-army-arrow" role="img" aria-label="%s">&#8594;</span> <ins dir="auto">%s</ins>',
					Text::shield( $field->label ),
					$show( $from ),
					/* translators: spoken between a card's old value and its new one. */
					esc_attr__( 'is now', 'kingdom-builder' ),
					$show( $to )
				);
			}
		}
		return $changes;
	}

	/**
	 * What a copy cost, if that was a number.
	 *
	 * @param Held $held As published.
	 * @return int|float|null
	 */
	private static function cost( array $held, ?string $field ) {
		$cost = $held['values'][ $field ?? '' ] ?? null;
		return is_int( $cost ) || is_float( $cost ) ? $cost : null;
	}
}
