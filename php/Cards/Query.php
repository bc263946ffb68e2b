<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Cards;

use Generator;
use KingdomBuilder\Refusal;
use stdClass;

/** Finds cards by the rules in docs/developer/search.md. tests/fixtures/filter-cases.json holds it to core/search. */
final class Query {
	/** A word or a quoted phrase, perhaps negated, as in core/search/query.ts. */
	private const WORD = '/(-(?=[^\s0-9-]))?(?:["“„]((?:""|[^"“”])*+)["“”]?|(\S+))/u';

	/** Each is tried on every card, and anyone may ask. */
	private const MOST_TERMS = 100;

	/** Where to look. */
	private Catalog $catalog;

	/**
	 * What a card must pass.
	 *
	 * @var array<callable(array<string, mixed>): bool>
	 */
	private array $tests = array();

	/** How many words and values there are so far. */
	private int $terms = 0;

	/**
	 * The values that have been read on the guess that no card prints them.
	 *
	 * @var Terms[]
	 */
	private array $guesses = array();

	/**
	 * Reads a request's parameters.
	 *
	 * @param string                 $named    A whole name, former name or id, or empty.
	 * @param array<string|string[]> $wanted   By key, values with commas between them, or a list of literal ones.
	 * @param array<string|string[]> $unwanted The same, of values that a card must not have.
	 */
	public function __construct( Catalog $catalog, string $search, string $named, array $wanted, array $unwanted ) {
		$this->catalog = $catalog;
		foreach ( $wanted as $key => $values ) {
			$this->add_filter( (string) $key, $values, true );
		}
		foreach ( $unwanted as $key => $values ) {
			$this->add_filter( (string) $key, $values, false );
		}
		$this->add_name( self::valid( $named ) );
		$this->add_search( self::valid( $search ) );
	}

	/**
	 * A run of the matching cards, and how many match in all.
	 *
	 * @return array{cards: list<array<string, mixed>>, total: int}
	 */
	public function run( int $offset, int $length ): array {
		if ( ! $this->tests ) {
			return array(
				'cards' => $this->catalog->slice( $offset, $length ),
				'total' => $this->catalog->revision->manifest->count,
			);
		}
		$cards = array();
		$total = 0;
		foreach ( $this->catalog->cards() as $card ) {
			foreach ( $this->guesses as $terms ) {
				$terms->note( $card );
			}
			if ( $this->passes( $card ) && $total++ >= $offset && count( $cards ) < $length ) {
				$cards[] = $card;
			}
		}
		$wrong = array_filter( $this->guesses, static fn( Terms $terms ): bool => $terms->correct_guesses() );

		$this->guesses = array();
		return $wrong ? $this->run( $offset, $length ) : compact( 'cards', 'total' );
	}

	/**
	 * Every matching card.
	 *
	 * @return Generator<array<string, mixed>>
	 */
	public function all(): Generator {
		// A card that has been given cannot be taken back, so the guesses are settled first.
		if ( $this->guesses ) {
			$this->run( 0, 0 );
		}
		foreach ( $this->catalog->cards() as $card ) {
			if ( $this->passes( $card ) ) {
				yield $card;
			}
		}
	}

	/**
	 * Whether a card matches.
	 *
	 * @param array<string, mixed> $card From the catalog.
	 */
	private function passes( array $card ): bool {
		foreach ( $this->tests as $test ) {
			if ( ! $test( $card ) ) {
				return false;
			}
		}
		return true;
	}

	/**
	 * Adds the test for one field.
	 *
	 * @param string|string[] $given As in the request.
	 * @throws Refusal If there is no such field.
	 */
	private function add_filter( string $key, $given, bool $wanted ): void {
		$field = $this->catalog->fields[ self::valid( $key ) ] ?? null;
		if ( ! $field ) {
			/* translators: 1: what was given as a field's key, 2: a list of keys. */
			throw new Refusal( 'invalid_filter', sprintf( __( 'There is no field with the key “%1$s” to filter by. Use one of: %2$s.', 'kingdom-builder' ), Unicode::excerpt( $key ), implode( ', ', array_keys( $this->catalog->fields ) ) ) );
		}
		$values = array_filter( is_array( $given ) ? $given : self::split( $given, $field ), static fn( string $value ): bool => 0 < strlen( Fold::text( self::valid( $value ) ) ) );
		if ( ! $values ) {
			return;
		}
		$this->count_terms( count( $values ) );
		$terms = new Terms( $this->catalog, $field, $values, is_array( $given ) );
		if ( $terms->has_guessed() ) {
			$this->guesses[] = $terms;
		}

		$this->tests[] = static fn( array $card ): bool => $wanted ? $terms->accept( $card ) : ! $terms->accept( $card );
	}

	/**
	 * The values between commas. A list's own separator parts them too, as in a write, though an item may hold it.
	 *
	 * @return string[]
	 */
	private static function split( string $given, stdClass $field ): array {
		$values = explode( ',', $given );
		foreach ( 'list' === $field->type ? $values : array() as $value ) {
			$items = explode( $field->separator ?? ',', $value );
			array_push( $values, ...( count( $items ) > 1 ? $items : array() ) );
		}
		return $values;
	}

	/** Adds the test for a whole name, former name or id. */
	private function add_name( string $named ): void {
		$wanted = self::letters( $named );
		if ( '' === $wanted ) {
			return;
		}
		$this->tests[] = static function ( array $card ) use ( $wanted ): bool {
			foreach ( array( $card['name'], $card['id'], ...$card['_aliases'] ?? array() ) as $name ) {
				if ( self::letters( $name ) === $wanted ) {
					return true;
				}
			}
			return false;
		};
	}

	/** A name as it survives in a file name, as in extension/core/site.ts. One of signs alone keeps them. */
	private static function letters( string $name ): string {
		$folded  = Fold::text( $name );
		$letters = (string) preg_replace( '/[^\p{L}\p{N}]+/u', '', $folded );
		return '' === $letters ? $folded : $letters;
	}

	/** Adds the test for words and phrases. */
	private function add_search( string $search ): void {
		preg_match_all( self::WORD, $search, $found, PREG_SET_ORDER );
		$parts = array();
		foreach ( $found as $word ) {
			$part = Fold::text( $word[3] ?? str_replace( '""', '"', $word[2] ?? '' ) );
			if ( '' !== $part && '-' !== $word[0] ) {
				$parts[] = array( $part, empty( $word[1] ) );
			}
		}
		if ( ! $parts ) {
			return;
		}
		$this->count_terms( count( $parts ) );
		$fields = $this->catalog->word_fields();

		$this->tests[] = static fn( array $card ): bool => self::says( $card, $fields, $parts );
	}

	/**
	 * Whether a card's text has each part that is wanted and none that is not.
	 *
	 * @param array<string, mixed>       $card   From the catalog.
	 * @param stdClass[]                 $fields Where to look.
	 * @param array<array{string, bool}> $parts  Each folded, with whether it is wanted.
	 */
	private static function says( array $card, array $fields, array $parts ): bool {
		$text = '';
		foreach ( $fields as $field ) {
			// No folded part has a line break, so none is found across two fields.
			$text .= Fold::text( PlainText::of( $card[ $field->key ] ?? '', $field->markup ?? null ) ) . "\n";
		}
		foreach ( $parts as list( $part, $wanted ) ) {
			if ( ( false !== strpos( $text, $part ) ) !== $wanted ) {
				return false;
			}
		}
		return true;
	}

	/**
	 * Notes some more terms.
	 *
	 * @throws Refusal If that makes too many.
	 */
	private function count_terms( int $more ): void {
		$this->terms += $more;
		if ( $this->terms > self::MOST_TERMS ) {
			/* translators: %s: the limit. */
			throw new Refusal( 'invalid_filter', sprintf( __( 'The search and the filters have more than %s words and values. Ask for fewer at a time.', 'kingdom-builder' ), self::MOST_TERMS ) );
		}
	}

	/**
	 * A text from the address, unchanged.
	 *
	 * @throws Refusal If it is not UTF-8.
	 */
	private static function valid( string $text ): string {
		if ( ! preg_match( '//u', $text ) ) {
			throw new Refusal( 'invalid_filter', __( 'The search or a filter is not in UTF-8. Encode it as that, so that “é” is %C3%A9.', 'kingdom-builder' ) );
		}
		return $text;
	}
}
