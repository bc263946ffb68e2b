<?php
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- A Refusal is sent as JSON, never as HTML.

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;
use WP_Post;
use WP_User;

/** What a player sends to publish, checked. */
final class Submission {
	/** Plain text. */
	public string $title;

	/** Plain text, as WriteUp reads it. */
	public string $write_up;

	/** The public name. */
	public string $name;

	/** The list, with the site's own cards. */
	public Snapshot $snapshot;

	/**
	 * Reads a request's body.
	 *
	 * @param stdClass $body As published-army.schema.json says.
	 * @throws Refusal If the player must change something.
	 */
	public function __construct( stdClass $body, WP_User $player ) {
		$fields         = get_object_vars( $body );
		$this->title    = PlayerText::line( $fields['title'] );
		$this->write_up = PlayerText::paragraphs( $fields['writeUp'] ?? '' );
		$this->name     = PlayerText::line( $fields['publicName'] );

		if ( '' === $this->title ) {
			throw new Refusal( 'invalid_title', __( 'The title is empty. Give the list a title.', 'kingdom-builder' ) );
		}
		/* translators: 1: a number of characters, 2: the limit. */
		self::limit( $this->title, 'armyName', 'invalid_title', __( 'The title has %1$s characters, and the limit is %2$s. Shorten it.', 'kingdom-builder' ) );
		/* translators: 1: a number of characters, 2: the limit. */
		self::limit( $this->write_up, 'writeUp', 'invalid_write_up', __( 'The write-up has %1$s characters, and the limit is %2$s. Shorten it.', 'kingdom-builder' ) );
		/* translators: 1: a number of characters, 2: the limit. */
		self::limit( $this->name, 'publicName', 'invalid_name', __( 'The public name has %1$s characters, and the limit is %2$s. Shorten it.', 'kingdom-builder' ) );
		$this->check_name( $player );
		$this->snapshot = SentList::to_snapshot( $body );
	}

	/** Whether a post already says all this. */
	public function is_in( WP_Post $post ): bool {
		$stored = Snapshot::of( $post->ID );
		return $stored && $stored->equals( $this->snapshot )
			&& PlayerText::from_html( $post->post_title ) === $this->title
			&& PlayerText::from_html( $post->post_content ) === $this->write_up
			&& Author::sent_with( $post ) === $this->name;
	}

	/**
	 * Other people's logins are not compared, since the answer would reveal them.
	 *
	 * @throws Refusal If the name is empty, private or taken.
	 */
	private function check_name( WP_User $player ): void {
		if ( '' === $this->name ) {
			throw new Refusal( 'invalid_name', __( 'The public name is empty. Choose a name for readers to see.', 'kingdom-builder' ) );
		}
		if ( in_array( strtolower( $this->name ), array( strtolower( $player->user_login ), strtolower( $player->user_email ) ), true ) ) {
			throw new Refusal( 'invalid_name', __( 'That is the name or address that you log in with, which should stay private. Choose a different public name.', 'kingdom-builder' ) );
		}
		if ( Author::chosen( $player->ID ) !== $this->name && Author::is_taken( $this->name, $player->ID ) ) {
			throw new Refusal( 'name_taken', __( 'Another player has that public name. Choose a different one.', 'kingdom-builder' ), 409 );
		}
	}

	/**
	 * Counts characters against a limit.
	 *
	 * @throws Refusal If there are more.
	 */
	private static function limit( string $text, string $limit, string $reason, string $message ): void {
		$length = mb_strlen( $text, 'UTF-8' );
		if ( $length > Limits::get( $limit ) ) {
			throw new Refusal( $reason, sprintf( $message, $length, Limits::get( $limit ) ) );
		}
	}
}
