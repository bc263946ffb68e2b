<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Delivery\Text;
use stdClass;

/**
 * The parts of the army block. They read well without its style and script, as in a feed.
 *
 * @phpstan-import-type Entry from Roster
 * @phpstan-import-type Line from Roster
 * @phpstan-type Group array{heading: string, lines: array<Line|Entry>}
 */
final class ArmyMarkup {
	/** The title, the format and the total, against the format's budget if there is one. */
	public static function header( string $title, Roster $roster, Rulebook $rulebook, stdClass $settings ): string {
		$label   = $rulebook->format->label ?? '';
		$by_size = null === $rulebook->budget && 'size' === ( $settings->counter ?? 'cost' );
		$budget  = $rulebook->format->budget ?? null;
		// The script fills in what PHP cannot vouch for.
		$figure = static fn( float $number ): string => $rulebook->doubts_total() ? '?' : self::number( $number );
		$excess = null === $budget || $rulebook->doubts_total() ? 0 : round( $roster->total() - $budget, 6 );
		/* translators: %s: a number. */
		$size = sprintf( _n( '%s card', '%s cards', $roster->size(), 'kingdom-builder' ), $figure( $roster->size() ) );
		/* translators: %s: by how much a total exceeds the budget. */
		$over  = $excess > 0 ? sprintf( __( '%s over budget', 'kingdom-builder' ), self::number( $excess ) ) : '';
		$facts = array_filter( array( '' === $title ? '' : Text::shield( $label ), $by_size ? '' : self::element( 'span', 'size', $size ) ) );

		return sprintf(
			'<div class="kb-army-head"><div>%s%s</div> <div class="kb-army-total"><b dir="ltr">%s%s</b> %s %s</div></div>',
			self::element( 'div', 'title', '' === $title ? $label : $title ),
			$facts ? '<div class="kb-army-facts">' . implode( Text::shield( ' · ' ), $facts ) . '</div>' : '',
			$by_size ? self::element( 'span', 'copies', $figure( $roster->size() ) ) : self::element( 'span', 'sum', $figure( $roster->total() ) ),
			Text::shield( null === $budget ? '' : ' / ' . self::number( $budget ) ),
			self::element( 'span', 'unit', ( $by_size ? null : $roster->unit() ) ?? __( 'Cards', 'kingdom-builder' ) ),
			self::element( 'span', 'over', $over )
		);
	}

	/** The lines, under their sections and groups. */
	public static function lines( Roster $roster, Rulebook $rulebook, ?string $group_by, string $null_label ): string {
		$draw = static fn( array $line ): string => self::line( $line, $roster->unit(), $null_label, $roster->page_of( $line ) );
		$keys = array_intersect( array_keys( $rulebook->sections ), array_column( $roster->lines, 'section' ) );
		if ( ! $keys ) {
			return self::groups( $roster->groups( '', $group_by ), $draw );
		}
		$html = '';
		foreach ( array( ...$keys, '' ) as $key ) {
			$groups = $roster->groups( $key, $group_by );
			// A lone group's heading would only repeat the section's.
			if ( 1 === count( $groups ) && $groups[0]['lines'][0]['card'] ) {
				$groups[0]['heading'] = '';
			}
			$html .= self::section( $rulebook->sections[ $key ] ?? null, $groups, $draw );
		}
		return $html;
	}

	/**
	 * The list without its database.
	 *
	 * @param Entry[]               $entries As the editor saved them.
	 * @param array<string, string> $labels  Those that its sections had then, by key.
	 */
	public static function as_written( string $title, array $entries, array $labels ): string {
		$draw  = static fn( array $entry ): string => sprintf(
			'<li>%s %s</li>',
			self::element( 'span', 'quantity', (string) $entry['quantity'] ),
			self::element( 'bdi', 'name', $entry['name'] . ( '' === $entry['mark'] ? '' : " ({$entry['mark']})" ) )
		);
		$parts = array_fill_keys( array( ...array_keys( $labels ), '' ), array() );
		foreach ( $entries as $entry ) {
			$key = isset( $labels[ $entry['section'] ] ) ? $entry['section'] : $entry['placed'];

			$parts[ isset( $labels[ $key ] ) ? $key : '' ][] = $entry;
		}
		$groups = array();
		foreach ( array_filter( $parts ) as $key => $lines ) {
			$heading  = $labels[ $key ] ?? ( $groups ? __( 'Other cards', 'kingdom-builder' ) : '' );
			$groups[] = compact( 'heading', 'lines' );
		}
		return sprintf(
			'<div class="kb-army-head"><div>%s%s</div></div>%s',
			self::element( 'div', 'title', $title ),
			self::element( 'div', 'facts', __( 'These cards are not available now. This is the list as it was written.', 'kingdom-builder' ) ),
			self::groups( $groups, $draw )
		);
	}

	/**
	 * A section under its name and count, or nothing if it is empty.
	 *
	 * @param stdClass|null $section Null for the cards outside every section.
	 * @param Group[]       $groups  Its lines.
	 */
	private static function section( ?stdClass $section, array $groups, callable $draw ): string {
		return ! $groups ? '' : sprintf(
			'<div class="kb-army-section"><div class="kb-army-section-name">%s %s</div>%s</div>',
			self::counted( $section->label ?? __( 'Other cards', 'kingdom-builder' ), array_merge( ...array_column( $groups, 'lines' ) ) ),
			self::element( 'small', 'aside', empty( $section->uncounted ) ? '' : __( 'Not in the total', 'kingdom-builder' ) ),
			self::groups( $groups, $draw )
		);
	}

	/**
	 * Lines under their headings.
	 *
	 * @param Group[] $groups An empty heading is none.
	 */
	private static function groups( array $groups, callable $draw ): string {
		$html = '';
		foreach ( $groups as $group ) {
			$html .= '<div class="kb-army-group">';
			$html .= '' === $group['heading'] ? '' : '<div class="kb-army-heading">' . self::counted( $group['heading'], $group['lines'] ) . '</div>';
			$html .= '<ul>' . implode( '', array_map( $draw, $group['lines'] ) ) . '</ul></div>';
		}
		return "<div class=\"kb-army-groups\">$html</div>";
	}

	/**
	 * A heading's words, and how many cards are under it.
	 *
	 * @param array<Line|Entry> $lines Those cards.
	 */
	private static function counted( string $heading, array $lines ): string {
		return sprintf( '<bdi>%s</bdi> <span>%s</span>', Text::shield( $heading ), Text::shield( self::number( array_sum( array_column( $lines, 'quantity' ) ) ) ) );
	}

	/**
	 * One card with its count, and the cost of one copy.
	 *
	 * @param array<string, mixed> $line A `Line` from the roster.
	 * @param string|null          $page The address of its card's page, if it has one.
	 */
	private static function line( array $line, ?string $unit, string $null_label, ?string $page ): string {
		$cost = $line['cost'];
		$coin = null === $unit ? '' : sprintf(
			' <span class="kb-army-cost%s">%s%s</span>',
			null === $cost ? ' is-blank' : '',
			self::element( 'span', 'unseen', "$unit " ),
			Text::shield( is_int( $cost ) || is_float( $cost ) ? self::number( $cost ) : $cost ?? $null_label )
		);
		$tag  = $page ? array( 'a', 'href="' . esc_url( $page ) . '"' ) : array( 'button', 'type="button"' );
		$name = $line['card']
			? sprintf( '<%1$s %2$s class="kb-army-name" dir="auto" data-card="%3$s">%4$s</%1$s>', $tag[0], $tag[1], esc_attr( $line['id'] ), Text::shield( $line['label'] ) )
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
