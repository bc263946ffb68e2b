<?php

namespace KingdomBuilder\Community\Changes;

use KingdomBuilder\Cards\PlainText;
use stdClass;

/** The fields whose changes readers are shown, and how their values read. */
final class ShownFields {
	/**
	 * All but those that hold an id or an image's address, by key.
	 *
	 * @return array<string, stdClass>
	 */
	public static function of( stdClass $settings ): array {
		$technical = array_diff( array( $settings->{'idField'} ?? '', $settings->{'imageField'} ?? '', $settings->{'backField'} ?? '' ), array( 'name' ) );
		return array_diff_key( array_column( $settings->fields, null, 'key' ), array_flip( $technical ) );
	}

	/**
	 * A value without its markup, or "" for an empty cell.
	 *
	 * @param mixed $value A `Value` of core/cards/types.ts.
	 */
	public static function text( $value, stdClass $field ): string {
		return trim( PlainText::of( implode( ', ', (array) $value ), $field->markup ?? null ) );
	}
}
