<?php

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Community\CardPages\Address;
use KingdomBuilder\Community\Switches;
use KingdomBuilder\Delivery\Lookups;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Revision;
use WP_HTML_Tag_Processor;

/**
 * Draws the shortcode and the editor's format alike. Words that name no card stay as they are.
 *
 * @phpstan-type Link array{words: string, page: string, preview: string}
 */
final class CardLinks {
	public const SHORTCODE = 'kingdom_builder_card';

	/** The class that blocks/card-link/ saves. */
	private const SAVED = 'kb-card-link';

	/** A saved link's opening tag, then its words and closing tag unless it has no end or holds another. */
	private const SAVED_LINK = '~(<span\s[^<>]*' . self::SAVED . '[^<>]*>)((?:[^<]++|<(?!/?span\b)|<span\b(?![^<>]*' . self::SAVED . ')[^<>]*+>(?2))*+</span>)?~';

	/** Words that do not change format midway. */
	private const EVEN_WORDS = '~^(?:<[a-z][^<>]*>)*+[^<]++(?:</\w+>)*+$~D';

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
		return self::draw( $link ) ?? $link['words'];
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
	 * One saved link.
	 *
	 * @param string[] $found A match of SAVED_LINK.
	 */
	private static function render_one( array $found ): string {
		$span = new WP_HTML_Tag_Processor( $found[1] );
		if ( ! $span->next_tag( array( 'class_name' => self::SAVED ) ) ) {
			return $found[0];
		}
		$words = substr( $found[2] ?? '</span>', 0, -strlen( '</span>' ) );
		$link  = self::link( (string) $span->get_attribute( 'data-database' ), 'id', (string) $span->get_attribute( 'data-card' ), $words );
		if ( ! isset( $found[2] ) ) {
			return ( $link['preview'] ? self::button( $link['preview'] ) : '<span>' ) . $link['words'];
		}
		return self::draw( $link ) ?? "<span>{$link['words']}</span>";
	}

	/**
	 * A link to the card's page if it has one, else a button that shows its preview, else null.
	 *
	 * @param Link $link From link().
	 */
	private static function draw( array $link ): ?string {
		// One link cannot hold another.
		if ( $link['page'] && ! preg_match( '/<a\b/i', $link['words'] ) ) {
			return sprintf( '<a class="kb-card-name" href="%s"%s>%s</a>', esc_url( $link['page'] ), $link['preview'], $link['words'] );
		}
		return $link['preview'] ? self::button( $link['preview'] ) . "{$link['words']}</span>" : null;
	}

	/** The opening tag. It is not a button element, which cannot break across lines. */
	private static function button( string $preview ): string {
		return "<span class=\"kb-card-name\" role=\"button\" tabindex=\"0\"$preview>";
	}

	/**
	 * A link's words as they should read today, and its page's address and its preview's attributes, where it has them.
	 *
	 * @param 'id'|'name' $by    Which of them the text is.
	 * @param string      $words The author's HTML.
	 * @return Link
	 */
	private static function link( string $slug, string $by, string $text, string $words ): array {
		$page    = '';
		$preview = '';
		$find    = static fn( Revision $revision ): ?array => 'id' === $by ? NameIndex::of( $revision )->by_id( $text ) : NameIndex::of( $revision )->by_name( $text );
		try {
			// An excerpt loses its tags, so its page has no link to pay for.
			$lookups = '' === $text || doing_filter( 'get_the_excerpt' ) ? null : Lookups::in( $slug );
			$card    = $lookups ? $lookups->ask( "$by $text", $find ) : null;
		} catch ( Refusal $failure ) {
			// The article is still worth reading.
			return compact( 'words', 'page', 'preview' );
		}
		if ( ! $lookups || ! $card ) {
			$words .= '' === $text ? '' : self::note( (bool) $lookups, $text );
			return compact( 'words', 'page', 'preview' );
		}

		// A saved link whose words change format midway keeps them, so that no format is lost.
		if ( ( 'name' === $by || preg_match( self::EVEN_WORDS, $words ) ) && in_array( NameIndex::key( self::plain( $words ) ), $card['former'], true ) ) {
			$words = self::reword( $words, $card['name'] );
		}
		if ( Switches::is_on( $lookups->slug, Switches::CARD_PAGES ) ) {
			$page = Address::of( $lookups->slug, $card['id'], $card['name'] );
		}
		if ( ! is_feed() ) {
			// Links and armies share one popup, and so its script and style.
			( new ViewAssets( 'article', 'army' ) )->enqueue();
			CardAddress::state();
			$preview = sprintf(
				' data-address="%s" data-failure="%s"',
				esc_url( CardAddress::url( $lookups->slug, $card['id'], $card['chunk'] ) ),
				esc_attr__( 'The card could not be loaded. Check your connection and try again.', 'kingdom-builder' )
			);
		}
		return compact( 'words', 'page', 'preview' );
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
