<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Delivery\ViewAssets;
use KingdomBuilder\Json;

/** Keeps a row for the verdict, and prints what blocks/army/verdict needs to work it out in the browser. */
final class VerdictMarkup {
	/** The script that judges. */
	private ViewAssets $assets;

	/**
	 * The rules of the page's lists as JSON, by revision.
	 *
	 * @var array<string, string>
	 */
	private array $rules = array();

	/** Holds what it is given. */
	public function __construct( ViewAssets $assets ) {
		$this->assets = $assets;
	}

	/** The row as it reads until a script has judged the list, or if none does. */
	public function row( Roster $roster, Rulebook $rulebook, CardSelection $cards ): string {
		$this->rules[ $cards->manifest->revision ] = $cards->rules;
		add_action( 'wp_footer', array( $this, 'print_rules' ), PHP_INT_MAX );

		$words = self::words( $cards->manifest->settings->listWord ?? 'army' );
		$list  = array(
			'formatKey' => $rulebook->format->key ?? null,
			'budget'    => $rulebook->budget,
			'lines'     => array_map( static fn( array $line ): array => wp_array_slice_assoc( $line, array( 'id', 'label', 'quantity', 'chosen', 'section', 'counted', 'cost' ) ), $roster->lines ),
			'words'     => wp_array_slice_assoc( $words, array( 'legal', 'illegal' ) ),
		);
		if ( $rulebook->is_published ) {
			$list['published']  = true;
			$list['isUnsummed'] = $rulebook->doubts_total();
		}
		return sprintf(
			'<details class="kb-army-verdict"><summary><b>%s</b></summary><div class="kb-army-findings">%s</div></details>%s',
			Text::shield( $words['question'] ),
			Text::shield( $words['unjudged'] ),
			Markup::packed( 'list', Json::encode( $list ) )
		);
	}

	/** Each database's rules and the script's translations, once however many lists the page has. */
	public function print_rules(): void {
		// phpcs:disable WordPress.Security.EscapeOutput -- Base64.
		echo Markup::packed( 'army-translations', Json::encode( $this->assets->translations() ) );
		foreach ( $this->rules as $revision => $json ) {
			echo Markup::packed( "army-rules-$revision", $json );
		}
		// phpcs:enable
	}

	/**
	 * Whole sentences for each of the game's words, since other languages inflect around it.
	 *
	 * @return array{question: string, unjudged: string, legal: string, illegal: string}
	 */
	private static function words( string $list_word ): array {
		switch ( $list_word ) {
			case 'deck':
				return array(
					'question' => __( 'Is this deck legal?', 'kingdom-builder' ),
					'unjudged' => __( 'This deck has not been checked. That needs JavaScript and a recent browser. If you have both, reload the page.', 'kingdom-builder' ),
					'legal'    => __( 'This deck is legal', 'kingdom-builder' ),
					'illegal'  => __( 'This deck is not legal', 'kingdom-builder' ),
				);
			case 'squad':
				return array(
					'question' => __( 'Is this squad legal?', 'kingdom-builder' ),
					'unjudged' => __( 'This squad has not been checked. That needs JavaScript and a recent browser. If you have both, reload the page.', 'kingdom-builder' ),
					'legal'    => __( 'This squad is legal', 'kingdom-builder' ),
					'illegal'  => __( 'This squad is not legal', 'kingdom-builder' ),
				);
			default:
				return array(
					'question' => __( 'Is this army legal?', 'kingdom-builder' ),
					'unjudged' => __( 'This army has not been checked. That needs JavaScript and a recent browser. If you have both, reload the page.', 'kingdom-builder' ),
					'legal'    => __( 'This army is legal', 'kingdom-builder' ),
					'illegal'  => __( 'This army is not legal', 'kingdom-builder' ),
				);
		}
	}
}
