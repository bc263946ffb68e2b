<?php

namespace KingdomBuilder\Delivery;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Options;
use KingdomBuilder\Storage\Revision;
use KingdomBuilder\Storage\Sql;

/**
 * What a post has asked of a database's current revision, kept so that later views read no chunk.
 * An author chooses only the questions: every answer comes from the cards.
 */
final class Lookups {
	/** Before the slug and the asker. */
	private const OPTION = 'kingdom_builder_lookups_';

	/**
	 * This request's, by site and slug.
	 *
	 * @var array<string, array<string, string>|null>
	 */
	private static array $pointers = array();

	/**
	 * This request's, by revision and asker.
	 *
	 * @var array<string, self>
	 */
	private static array $opened = array();

	/** The database's slug. */
	public string $slug;

	/** Its current revision's token. */
	private string $token;

	/** The site's id. */
	private int $site;

	/** Where the answers are kept. */
	private string $option;

	/**
	 * By each question's hash.
	 *
	 * @var array<string, mixed>
	 */
	private array $answers;

	/** Whether there is more to keep. */
	private bool $has_grown = false;

	/** Reads what is kept. */
	private function __construct( string $slug, string $token, string $asker ) {
		$this->slug   = $slug;
		$this->token  = $token;
		$this->site   = get_current_blog_id();
		$this->option = self::OPTION . "{$slug}_$asker";

		$kept          = get_option( $this->option );
		$this->answers = is_array( $kept ) && $kept['revision'] === $token ? (array) json_decode( Sql::unpack( $kept['answers'] ), true ) : array();
	}

	/** Those of whatever is being drawn, or null if there is no such database. An empty slug means the default. */
	public static function in( string $slug ): ?self {
		$current = self::pointer( $slug );
		if ( ! $current ) {
			return null;
		}
		// A widget or a template asks the same on every page.
		$asker = doing_filter( 'the_content' ) ? (string) get_the_ID() : ( wp_is_serving_rest_request() ? 'editor' : 'theme' );
		return self::$opened[ "{$current['token']} $asker" ] ??= new self( $current['slug'], $current['token'], $asker );
	}

	/**
	 * Databases::pointer(), asked once however many blocks a page has.
	 *
	 * @return array<string, string>|null
	 */
	public static function pointer( string $slug ): ?array {
		$asked = get_current_blog_id() . " $slug";
		if ( ! array_key_exists( $asked, self::$pointers ) ) {
			self::$pointers[ $asked ] = Databases::pointer( $slug );
		}
		return self::$pointers[ $asked ];
	}

	/**
	 * The kept answer, or else a new one.
	 *
	 * @param callable(Revision): mixed $look_up Gives anything that JSON can hold, without objects.
	 * @return mixed
	 */
	public function ask( string $question, callable $look_up ) {
		$key = md5( $question );
		if ( ! array_key_exists( $key, $this->answers ) ) {
			$this->answers[ $key ] = $look_up( $this->revision() );
			$this->has_grown       = true;
			add_action( 'shutdown', array( self::class, 'keep_all' ) );
		}
		return $this->answers[ $key ];
	}

	/** Stores the answers, once the request has asked all its questions. */
	public static function keep_all(): void {
		foreach ( array_filter( self::$opened, static fn( self $lookups ): bool => $lookups->has_grown ) as $lookups ) {
			$switched = is_multisite() && switch_to_blog( $lookups->site );
			$lookups->keep();
			if ( $switched ) {
				restore_current_blog();
			}
		}
	}

	/** Deletes all that was kept of a database, which has changed or gone. */
	public static function forget( string $slug ): void {
		self::$pointers = array();
		self::$opened   = array();
		Options::delete( self::OPTION . "{$slug}_" );
	}

	/** Stores these answers, or starts afresh if they are too many. */
	private function keep(): void {
		$json = Json::encode( $this->answers );
		$kept = array(
			'revision' => $this->token,
			'answers'  => Sql::pack( $json ),
		);
		// A cheap host's database server refuses a much larger statement.
		$fits = strlen( $json ) <= Limits::get( 'requestBytes' );
		if ( $fits ) {
			Options::put( $this->option, $kept );
		}
		if ( ! $fits || ! $this->is_current() ) {
			delete_option( $this->option );
		}
	}

	/** Another request may have called forget() while this one was drawing. */
	private function is_current(): bool {
		try {
			return ( Databases::pointer( $this->slug )['token'] ?? null ) === $this->token;
		} catch ( Refusal $failure ) {
			return false;
		}
	}

	/**
	 * The revision, which all posts of a request share.
	 *
	 * @throws Refusal If it has just been deleted.
	 */
	private function revision(): Revision {
		static $revisions = array();

		$revisions[ $this->token ] ??= Databases::revision( $this->slug, $this->token );
		if ( ! $revisions[ $this->token ] ) {
			throw Databases::not_found();
		}
		return $revisions[ $this->token ];
	}
}
