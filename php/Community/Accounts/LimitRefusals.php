<?php

namespace KingdomBuilder\Community\Accounts;

use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Databases;

/** An account's limits, in whole sentences for each of the game's words, since other languages inflect around it. */
final class LimitRefusals {
	/** For an army of too many bytes. */
	public static function too_large( string $slug, int $bytes, int $most ): Refusal {
		$messages = array(
			/* translators: 1: its size, 2: the limit. */
			'army'  => __( 'The army is too large for your account: it takes %1$s bytes, and the limit is %2$s. Remove some cards or shorten its notes.', 'kingdom-builder' ),
			/* translators: 1: its size, 2: the limit. */
			'deck'  => __( 'The deck is too large for your account: it takes %1$s bytes, and the limit is %2$s. Remove some cards or shorten its notes.', 'kingdom-builder' ),
			/* translators: 1: its size, 2: the limit. */
			'squad' => __( 'The squad is too large for your account: it takes %1$s bytes, and the limit is %2$s. Remove some cards or shorten its notes.', 'kingdom-builder' ),
		);
		return new Refusal( 'army_too_large', sprintf( self::choose( $messages, $slug ), number_format_i18n( $bytes ), number_format_i18n( $most ) ), 413 );
	}

	/** For one army too many. */
	public static function full( string $slug, int $most ): Refusal {
		$messages = array(
			/* translators: %s: the limit. */
			'army'  => _n( 'Your account is full: it can hold %s army for this game. Delete one that you no longer need.', 'Your account is full: it can hold %s armies for this game. Delete one that you no longer need.', $most, 'kingdom-builder' ),
			/* translators: %s: the limit. */
			'deck'  => _n( 'Your account is full: it can hold %s deck for this game. Delete one that you no longer need.', 'Your account is full: it can hold %s decks for this game. Delete one that you no longer need.', $most, 'kingdom-builder' ),
			/* translators: %s: the limit. */
			'squad' => _n( 'Your account is full: it can hold %s squad for this game. Delete one that you no longer need.', 'Your account is full: it can hold %s squads for this game. Delete one that you no longer need.', $most, 'kingdom-builder' ),
		);
		return new Refusal( 'account_full', sprintf( self::choose( $messages, $slug ), number_format_i18n( $most ) ), 422 );
	}

	/**
	 * The message that has the database's word.
	 *
	 * @param array<string, string> $messages By word.
	 */
	private static function choose( array $messages, string $slug ): string {
		return $messages[ Databases::current( $slug )->manifest->settings->{'listWord'} ?? 'army' ] ?? $messages['army'];
	}
}
