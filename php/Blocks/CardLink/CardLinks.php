<?php

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Revision;
use WP_HTML_Tag_Processor;

/** Draws the shortcode and the editor's format alike. Words that name no card stay as they are. */
final class CardLinks {
	public const SHORTCODE = 'kingdom_builder_card';

	/** The class that blocks/card-link/ saves. */
	private const SAVED = 'kb-card-link';

	/** A saved link's opening tag, and its words too unless they change format midway. */
	private const SAVED_LINK = '~(<span\s[^<>]*' . self::SAVED . '[^<>]*>)((?:<[a-z][^<>]*>)*+[^<]++(?:</(?!span)\w+>)*+(?=</span>))?~';

	/** Adds the hooks. None of them does any work for a page without a link. */
	public static function register(): void {
		add_shortcode( self::SHORTCODE, array( self::class, 'render_shortcode' ) );
		add_filter( 'render_block', array( self::class, 'render_saved' ) );
		add_filter( 'strip_shortcodes_tagnames', array( self::class, 'keep_in_excerpts' ) );
		add_action( 'wp_loaded', array( CardAddress::class, 'answer' ), 0 );
	}

	/**
	 * The shortcode. Its card is the one that `name` names, else the one that its words do.
	 *
	 * @param array<string, string>|string $typed The shortcode's attributes.
	 */
	public static function render_shortcode( $typed, ?string $content = null ): string {
		$given = shortcode_atts( array_fill_keys( array( 'database', 'name' ), '' ), (array) $typed, self::SHORTCODE );
		$name  = self::decode( $given['name'] );
		$words = '' === trim( (string) $content ) ? Text::shield( $name ) : (string) $content;
		$link  = self::link( strtolower( trim( $given['database'] ) ), 'name', '' === $name ? self::plain( $words ) : $name, $words );
		return $link['tag'] ? "{$link['tag']}{$link['words']}</span>" : $link['words'];
	}

	/**
	 * Brings the links that the editor saved in a block to life.
	 *
	 * @param mixed $html The block's markup, as other filters left it.
	 * @return mixed
	 */
	public static function render_saved( $html ) {
		if ( ! is_string( $html ) || false === strpos( $html, self::SAVED ) ) {
			return $html;
		}
		return preg_replace_callback( self::SAVED_LINK, array( self::class, 'render_one' ), $html ) ?? $html;
	}

	/**
	 * An automatic excerpt drops each shortcode with its content, which here is part of a sentence.
	 *
	 * @param string[] $tags The shortcodes to drop.
	 * @return string[]
	 */
	public static function keep_in_excerpts( $tags ): array {
		return doing_filter( 'get_the_excerpt' ) ? array_diff( (array) $tags, array( self::SHORTCODE ) ) : (array) $tags;
	}

	/**
	 * One saved link, up to its closing tag.
	 *
	 * @param string[] $found A match of SAVED_LINK.
	 */
	private static function render_one( array $found ): string {
		$span = new WP_HTML_Tag_Processor( $found[1] );
		if ( ! $span->next_tag( array( 'class_name' => self::SAVED ) ) ) {
			return $found[0];
		}
		$link = self::link( (string) $span->get_attribute( 'data-database' ), 'id', (string) $span->get_attribute( 'data-card' ), $found[2] ?? '' );
		return ( $link['tag'] ?? '<span>' ) . $link['words'];
	}

	/**
	 * A link's opening tag, if it is to be one, and its words as they should read today.
	 *
	 * @param 'id'|'name' $by    Which of them the text is.
	 * @param string      $words The author's HTML.
	 * @return array{tag: string|null, words: string}
	 */
	private static function link( string $slug, string $by, string $text, string $words ): array {
		$tag  = null;
		$find = static fn( Revision $revision ): ?array => 'id' === $by ? NameIndex::of( $revision )->by_id( $text ) : NameIndex::of( $revision )->by_name( $text );
		try {
			// An excerpt loses its tags, so its page has no link to pay for.
			$lookups = '' === $text || doing_filter( 'get_the_excerpt' ) ? null : Lookups::in( $slug );
			$card    = $lookups ? $lookups->ask( "$by $text", $find ) : null;
		} catch ( Refusal $failure ) {
			// The article is still worth reading.
			return compact( 'tag', 'words' );
		}
		if ( ! $lookups || ! $card ) {
			$words .= '' === $text ? '' : self::note( (bool) $lookups, $text );
			return compact( 'tag', 'words' );
		}

		if ( in_array( NameIndex::key( self::plain( $words ) ), $card['former'], true ) ) {
			$words = self::reword( $words, $card['name'] );
		}
		if ( ! is_feed() ) {
			// Links and armies share one popup, and so its script and style.
			( new ViewAssets( 'article', 'army' ) )->enqueue();
			CardAddress::state();
			// Not a button element, which cannot break across lines.
			$tag = sprintf(
				'<span class="kb-card-name" role="button" tabindex="0" data-address="%s" data-failure="%s">',
				esc_url( CardAddress::url( $lookups->slug, $card['id'], $card['chunk'] ) ),
				esc_attr__( 'The card could not be loaded. Check your connection and try again.', 'kingdom-builder' )
			);
		}
		return compact( 'tag', 'words' );
	}

	/** Tells an author why some words are no link. Only a preview does, since no cache keeps one. */
	private static function note( bool $has_database, string $text ): string {
		if ( ! is_preview() || doing_filter( 'get_the_excerpt' ) || ! current_user_can( 'edit_posts' ) ) {
			return '';
		}
		$note = $has_database
			/* translators: %s is a card's name or id. */
			? __( 'Card link: there is no card “%s”. Check the spelling, or choose the card again.', 'kingdom-builder' )
			/* translators: %s is a card's name or id. */
			: __( 'Card link: the database of “%s” is not on this site. Check its slug, or choose the card again.', 'kingdom-builder' );
		return ' <mark><small>' . Text::shield( sprintf( $note, $text ) ) . '</small></mark>';
	}

	/** Puts a name in the place of some words, inside the tags and spaces around them. */
	private static function reword( string $words, string $name ): string {
		$whole = preg_match( '~^((?:\s|<[^<>]*>)*+)[^<]*?((?:\s|<[^<>]*>)*+)$~D', $words, $around );
		return $whole ? $around[1] . Text::shield( $name ) . $around[2] : Text::shield( $name );
	}

	/** What a reader sees of some HTML. */
	private static function plain( string $html ): string {
		return self::decode( wp_strip_all_tags( $html ) );
	}

	/** Text without its character references. */
	private static function decode( string $text ): string {
		return trim( html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
	}
}
