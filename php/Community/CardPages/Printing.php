<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Cards\PlainText;
use KingdomBuilder\Community\Changes\ShownFields;
use KingdomBuilder\Json;
use stdClass;

/** One card of a revision, as plain text. */
final class Printing {
	/** The revision's manifest. */
	public stdClass $manifest;

	/**
	 * Its values by key.
	 *
	 * @var array<string, mixed>
	 */
	public array $values;

	/** False for a card that the builder leaves out, such as a token. */
	public bool $is_offered;

	/**
	 * Holds what it is given.
	 *
	 * @param array<string, mixed> $values By key.
	 */
	public function __construct( stdClass $manifest, array $values, bool $is_offered ) {
		$this->manifest   = $manifest;
		$this->values     = $values;
		$this->is_offered = $is_offered;
	}

	/** Its page's canonical address. */
	public function address(): string {
		return Address::of( $this->manifest->database, $this->values['id'], $this->values['name'] );
	}

	/**
	 * The fields that say something about it, as printedFields() in core/search/printed.ts has them. The cost comes first.
	 *
	 * @param string ...$types Which kinds.
	 * @return stdClass[]
	 */
	public function fields( string ...$types ): array {
		$settings = (array) $this->manifest->settings;
		$patterns = $settings['imagePattern'] . ( $settings['backPattern'] ?? '' );
		$fields   = array();
		foreach ( ShownFields::of( $this->manifest->settings ) as $field ) {
			$locates_image = false !== stripos( $patterns, '{' . $field->key . '}' )
				&& ( 'text' === $field->type || ! ( $field->filter ?? true ) || preg_match( '/image|img|file|picture|scan|(^|_)art(_|$)/', $field->key ) );
			if ( in_array( $field->type, $types, true ) && null !== $this->values[ $field->key ] && ! $locates_image && 'name' !== $field->key ) {
				$fields = $field->key === $settings['costField'] ? array( $field, ...$fields ) : array( ...$fields, $field );
			}
		}
		return $fields;
	}

	/**
	 * A value, or each item of a list, as text. Markup leaves only its line breaks, and images their words.
	 *
	 * @param mixed $value As stored.
	 * @return string[]
	 */
	public static function items( $value, ?string $markup = null ): array {
		if ( $markup && is_string( $value ) ) {
			$value = (string) preg_replace( array( '~<img\s[^<>]*?\balt="([^"<>]*)"[^<>]*>~i', '~<br\s*/?>\s*|(?:</?(?:p|div|[uo]l|li|tr|h\d)(?:\s[^<>]*)?>\s*)++~i' ), array( '$1', "\n" ), $value );
			return array( trim( (string) preg_replace( '/\n +/', "\n", PlainText::of( $value, $markup ) ) ) );
		}
		return array_map( static fn( $item ): string => is_string( $item ) ? $item : Json::encode( $item ), (array) $value );
	}

	/** Its main values and its text on one line, for a search result or a link's preview. */
	public function summary(): string {
		$symbols = new Symbols( $this->manifest->settings->symbols ?? array() );
		$read    = fn( stdClass $field ): string => $symbols->in_words( implode( ', ', self::items( $this->values[ $field->key ], $field->markup ?? null ) ) );
		$facts   = array( ...$this->fields( 'choice', 'list' ), ...$this->fields( 'number' ) );
		$main    = array_filter( $facts, static fn( stdClass $field ): bool => ! empty( $field->column ) );
		$facts   = array_map( static fn( stdClass $field ): string => ( 'number' === $field->type ? "$field->label " : '' ) . $read( $field ), $main ? $main : array_slice( $facts, 0, 6 ) );
		$parts   = array( implode( ' · ', $facts ), ...array_map( $read, array_slice( $this->fields( 'text' ), 0, 1 ) ) );
		$line    = (string) preg_replace( '/\s+/u', ' ', implode( ' — ', array_diff( $parts, array( '' ) ) ) );
		return (string) preg_replace( '/^(.{299}).{2,}/u', '$1…', $line );
	}
}
