<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Delivery\Text;
use stdClass;

/**
 * The parts of the army block. They read well without its style and script, as in a feed.
 *
 * @phpstan-import-type Entry from Roster
 * @phpstan-import-type Line from Roster
 */
final class ArmyMarkup {
	/** The title, the format and the total, against the format's budget if there is one. */
	public static function header( string $title, Roster $roster, ?stdClass $format ): string {
		/* translators: %s: a number. */
		$size   = sprintf( _n( '%s card', '%s cards', $roster->size(), 'kingdom-builder' ), self::number( $roster->size() ) );
		$budget = $format->budget ?? null;
		$excess = null === $budget ? 0 : round( $roster->total() - $budget, 6 );
		$figure = self::number( $roster->total() ) . ( null === $budget ? '' : ' / ' . self::number( $budget ) );
		/* translators: %s: by how much a total exceeds the budget. */
		$over = $excess > 0 ? sprintf( __( '%s over budget', 'kingdom-builder' ), self::number( $excess ) ) : '';

		return sprintf(
			'<div class="kb-army-head"><div>%s%s</div> <div class="kb-army-total"><b dir="ltr">%s</b> %s %s</div></div>',
			self::element( 'div', 'title', $title ),
			self::element( 'div', 'facts', implode( ' · ', array_filter( array( $format->label ?? '', $size ) ) ) ),
			Text::shield( $figure ),
			self::element( 'span', 'unit', $roster->unit() ?? __( 'Cards', 'kingdom-builder' ) ),
			self::element( 'span', 'over', $over )
		);
	}

	/** The lines, under their headings. */
	public static function groups( Roster $roster, ?string $key, string $null_label ): string {
		$html = '';
		foreach ( $roster->groups( $key ) as $group ) {
			$items = array_map( static fn( array $line ): string => self::line( $line, $roster->unit(), $null_label ), $group['lines'] );
			$count = self::number( array_sum( array_column( $group['lines'], 'quantity' ) ) );
			$html .= '<div class="kb-army-group">';
			$html .= '' === $group['heading'] ? '' : sprintf( '<div class="kb-army-heading"><bdi>%s</bdi> <span>%s</span></div>', Text::shield( $group['heading'] ), Text::shield( $count ) );
			$html .= '<ul>' . implode( '', $items ) . '</ul></div>';
		}
		return "<div class=\"kb-army-groups\">$html</div>";
	}

	/**
	 * The list without its database.
	 *
	 * @param Entry[] $entries As the editor saved them.
	 */
	public static function as_written( string $title, array $entries ): string {
		$items = '';
		foreach ( $entries as $entry ) {
			$name   = $entry['name'] . ( '' === $entry['mark'] ? '' : " ({$entry['mark']})" );
			$items .= sprintf( '<li>%s %s</li>', self::element( 'span', 'quantity', (string) $entry['quantity'] ), self::element( 'bdi', 'name', $name ) );
		}
		return sprintf(
			'<div class="kb-army-head"><div>%s%s</div></div><div class="kb-army-groups"><div class="kb-army-group"><ul>%s</ul></div></div>',
			self::element( 'div', 'title', $title ),
			self::element( 'div', 'facts', __( 'These cards are not available now. This is the list as it was written.', 'kingdom-builder' ) ),
			$items
		);
	}

	/**
	 * One card with its count, and the cost of one copy.
	 *
	 * @param Line $line From the roster.
	 */
	private static function line( array $line, ?string $unit, string $null_label ): string {
		$cost = $line['cost'];
		$coin = null === $unit ? '' : sprintf(
			' <span class="kb-army-cost%s">%s%s</span>',
			null === $cost ? ' is-blank' : '',
			self::element( 'span', 'unseen', "$unit " ),
			Text::shield( is_int( $cost ) || is_float( $cost ) ? self::number( $cost ) : $cost ?? $null_label )
		);
		$name = $line['card']
			? sprintf( '<button type="button" class="kb-army-name" dir="auto" data-card="%s">%s</button>', esc_attr( $line['id'] ), Text::shield( $line['label'] ) )
			: self::element( 's', 'name', $line['label'] );
		return '<li>' . self::element( 'span', 'quantity', (string) $line['quantity'] ) . " $name$coin</li>";
	}

	/** Text in an element of the class `kb-army-NAME`, or nothing for no text. */
	private static function element( string $tag, string $name, string $text ): string {
		return '' === $text ? '' : "<$tag class=\"kb-army-$name\">" . Text::shield( $text ) . "</$tag>";
	}

	/** In the site's language, with as many decimals as it has. */
	private static function number( float $number ): string {
		$decimals = strlen( rtrim( substr( sprintf( '%.6F', $number ), -6 ), '0' ) );
		return html_entity_decode( number_format_i18n( $number, $decimals ), ENT_QUOTES, 'UTF-8' );
	}
}
