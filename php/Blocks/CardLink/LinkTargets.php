<?php

namespace KingdomBuilder\Blocks\CardLink;

use KingdomBuilder\Json;
use KingdomBuilder\Limits;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Sql;

/**
 * Links are drawn one at a time, so the first that is new to this revision reads the names for
 * all. What the post asked is kept, and later views read no chunk.
 *
 * @phpstan-import-type Target from NameIndex
 */
final class LinkTargets {
	/** The database's slug. */
	public string $slug;

	/** Its current revision's token. */
	private string $token;

	/** The transient's name. It leaves out the revision, so that a new one takes the old one's place. */
	private string $transient;

	/**
	 * By each question's hash, with null where there is no such card.
	 *
	 * @var array<string, Target|null>
	 */
	private array $answers;

	/** Reads what is kept. */
	private function __construct( string $slug, string $token, int $post ) {
		$this->slug      = $slug;
		$this->token     = $token;
		$this->transient = "kingdom_builder_links_{$post}_$slug";

		$kept          = get_transient( $this->transient );
		$this->answers = is_array( $kept ) && $kept['revision'] === $token ? (array) json_decode( Sql::unpack( $kept['answers'] ), true ) : array();
	}

	/** Those of the post that is being drawn, or null if there is no such database. An empty slug means the default. */
	public static function in( string $slug ): ?self {
		static $pointers = array();
		static $made     = array();

		// A script may switch sites, or publish, between two renderings.
		$asked = get_current_blog_id() . " $slug " . did_action( 'kingdom_builder_published' );
		if ( ! array_key_exists( $asked, $pointers ) ) {
			$pointers[ $asked ] = Databases::pointer( $slug );
		}
		$current = $pointers[ $asked ];
		if ( ! $current ) {
			return null;
		}
		$post = (int) get_the_ID();
		return $made[ "$post {$current['token']}" ] ??= new self( $current['slug'], $current['token'], $post );
	}

	/**
	 * A card by its id or by its name.
	 *
	 * @param 'id'|'name' $by Which of them the text is.
	 * @return Target|null
	 */
	public function find( string $by, string $text ): ?array {
		$question = md5( "$by $text" );
		if ( ! array_key_exists( $question, $this->answers ) ) {
			$index = $this->index();
			if ( ! $index ) {
				return null;
			}
			$this->answers[ $question ] = 'id' === $by ? $index->by_id( $text ) : $index->by_name( $text );
			add_action( 'shutdown', array( $this, 'keep' ) );
		}
		return $this->answers[ $question ];
	}

	/** Stores the answers, once the request has asked all its questions. */
	public function keep(): void {
		$json = Json::encode( $this->answers );
		// A cheap host's database server refuses a much larger statement.
		if ( strlen( $json ) <= Limits::get( 'requestBytes' ) ) {
			$kept = array(
				'revision' => $this->token,
				'answers'  => Sql::pack( $json ),
			);
			set_transient( $this->transient, $kept, 7 * DAY_IN_SECONDS );
		}
	}

	/** The revision's names, which all posts of a request share. */
	private function index(): ?NameIndex {
		static $indexes = array();

		if ( ! isset( $indexes[ $this->token ] ) ) {
			$revision                = Databases::revision( $this->slug, $this->token );
			$indexes[ $this->token ] = $revision ? new NameIndex( $revision ) : null;
		}
		return $indexes[ $this->token ];
	}
}
