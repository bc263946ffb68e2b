<?php

namespace KingdomBuilder\Community\CardPages;

use KingdomBuilder\Build;
use KingdomBuilder\Community\LinkPreview;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Refusal;
use WP_Query;

/** Answers a card's address with the theme's template for pages. */
final class Page {
	/** Gives way to the card once the content's filters have run, so that none of them reads its text. */
	private const PLACE = '<div id="kb-card-page"></div>';

	/** The card that was asked for. */
	private Printing $card;

	/** Draws it. */
	private PageMarkup $markup;

	/** The markup, once it has been wanted. */
	private string $html;

	/** Adds the hooks. None of them makes a query on a page that is no card's, search or sitemap. */
	public static function register(): void {
		add_filter( 'query_vars', static fn( $names ): array => array( ...array_values( $names ), Address::QUERY ) );
		add_filter( 'option_rewrite_rules', array( Address::class, 'add_rule' ) );
		add_filter( 'rewrite_rules_array', array( Address::class, 'add_rule' ) );
		add_filter( 'request', array( self::class, 'route' ) );
		add_filter( 'the_posts', array( SiteSearch::class, 'add_cards' ), 10, 2 );
		add_action( 'wp_sitemaps_init', array( Sitemap::class, 'register' ) );
		add_action( 'kingdom_builder_published', array( Directory::class, 'renew' ), 1 );
		add_action( 'kingdom_builder_deleted', array( Directory::class, 'renew' ), 1 );
	}

	/**
	 * Turns a request for a card into one for a page, or into a 404.
	 *
	 * @param mixed $vars The request's query variables.
	 * @return mixed
	 */
	public static function route( $vars ) {
		if ( ! isset( $vars[ Address::QUERY ] ) || is_admin() ) {
			return $vars;
		}
		$is_whole = is_string( $vars[ Address::QUERY ] ) && preg_match( '~^([^/]+)/([\w-]+)/?$~D', $vars[ Address::QUERY ], $asked );
		try {
			$directory = $is_whole ? Directory::of( $asked[1] ) : null;
			$card      = $is_whole && $directory ? $directory->find( $asked[2] ) : null;
		} catch ( Refusal $failure ) {
			// Not a 404, at which a search engine would forget the page.
			wp_die( esc_html__( 'The card could not be loaded. Try again in a moment.', 'kingdom-builder' ), '', 503 );
		}
		if ( ! $card ) {
			return array( 'error' => '404' );
		}
		( new self( $card ) )->take_over();
		return array(
			'pagename'      => StandIn::NAME,
			'cache_results' => false,
		);
	}

	/** Holds what it is given. */
	private function __construct( Printing $card ) {
		$this->card   = $card;
		$this->markup = new PageMarkup( $card );
	}

	/** Puts the card in the main query, and takes out of the page what only a post can have. */
	private function take_over(): void {
		add_filter( 'posts_pre_query', fn( $posts, WP_Query $query ) => $query->is_main_query() ? array( StandIn::for_card( $this->card, self::PLACE ) ) : $posts, 10, 2 );
		add_filter( 'the_content', array( $this, 'fill' ), PHP_INT_MAX );
		add_action( 'wp_enqueue_scripts', array( self::class, 'enqueue' ) );
		add_action( 'wp_head', array( $this, 'describe' ), 5 );
		add_filter( 'body_class', static fn( $classes ): array => array_merge( $classes, array( StandIn::NAME ) ) );
		if ( ! $this->card->is_offered ) {
			add_filter( 'wp_robots', 'wp_robots_no_robots' );
		}

		add_filter( 'redirect_canonical', '__return_false' );
		add_filter( 'oembed_discovery_links', '__return_empty_string' );
		add_filter( 'rest_queried_resource_route', '__return_empty_string' );
		add_filter( 'pre_get_shortlink', '__return_empty_string' );
	}

	/** Asks for the style, and for the script that finds other art and draws marked-up text. */
	public static function enqueue(): void {
		Build::register_style( 'card-page' );
		( new ViewAssets( 'card-page', 'card-page' ) )->enqueue();
	}

	/** Prints the link's preview. WordPress prints the title and the canonical address. */
	public function describe(): void {
		LinkPreview::print( $this->card->values['name'], $this->card->summary(), $this->markup->whole( Art::front( $this->card ) ), $this->card->address() );
	}

	/**
	 * Puts the card in its place.
	 *
	 * @param mixed $content Any post's, as other filters left it.
	 * @return mixed
	 */
	public function fill( $content ) {
		return is_string( $content ) && false !== strpos( $content, self::PLACE ) ? str_replace( self::PLACE, $this->html ??= $this->markup->all(), $content ) : $content;
	}
}
