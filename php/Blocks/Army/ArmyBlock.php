<?php

namespace KingdomBuilder\Blocks\Army;

use KingdomBuilder\Community\Published\PostType;
use KingdomBuilder\Community\Published\Snapshot;
use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\BuilderPages;
use KingdomBuilder\Delivery\CardSelection;
use KingdomBuilder\Delivery\PostContent;
use KingdomBuilder\Delivery\Text;
use KingdomBuilder\Limits;
use KingdomBuilder\Refusal;
use stdClass;
use WP_Post;

/**
 * Reads the block's attributes, which anyone who writes posts can edit by hand.
 *
 * @phpstan-import-type Entry from Roster
 */
final class ArmyBlock extends Block {
	public const NAME = 'kingdom-builder/army';

	/** Gathers the rules of all the page's lists. */
	private VerdictMarkup $verdicts;

	/** Runs on `init`. */
	public function register(): void {
		parent::register();
		$this->verdicts = new VerdictMarkup( $this->assets );
	}

	/** The army as today's cards make it. */
	public function render( array $attributes ): string {
		$snapshot = ( $attributes['published'] ?? null ) instanceof Snapshot ? $attributes['published'] : null;
		$entries  = $snapshot ? PublishedMarkup::entries( $snapshot, null ) : self::entries( $attributes['entries'] );
		if ( ! $entries ) {
			return '';
		}
		$title = self::text( $attributes['title'] );
		try {
			$cards   = CardSelection::find( (string) $attributes['database'], array_column( $entries, 'id' ), static fn(): array => self::ids_on_page() );
			$content = $cards ? $this->army( $title, $entries, $cards, $attributes, $snapshot ) : null;
		} catch ( Refusal $failure ) {
			// The list as it was written is still worth reading.
			$content = null;
		}

		$this->assets->enqueue();
		return sprintf( '<div %s>%s%s</div>', get_block_wrapper_attributes(), $this->assets->late_style(), $content ?? ArmyMarkup::as_written( $title, $entries, self::labels( $attributes['sections'] ) ) );
	}

	/** A published army's post draws this block, though its content does not name it. */
	protected function is_in( WP_Post $post ): bool {
		return PostType::NAME === $post->post_type || parent::is_in( $post );
	}

	/**
	 * The cards of the armies in this post and in those listed with it, up to as many as one list may have.
	 *
	 * @return string[]
	 */
	private static function ids_on_page(): array {
		$ids = array();
		foreach ( array( get_post(), ...array_values( $GLOBALS['wp_query']->posts ?? array() ) ) as $post ) {
			$blocks = $post instanceof WP_Post ? PostContent::blocks( $post->post_content ) : array();
			foreach ( wp_list_filter( $blocks, array( 'blockName' => self::NAME ) ) as $block ) {
				$ids += array_column( self::entries( $block['attrs']['entries'] ?? array() ), 'id', 'id' );
			}
		}
		return array_slice( array_values( $ids ), 0, Limits::get( 'listLines' ) );
	}

	/**
	 * The heading, the verdict's row, the lines and the way to the builder.
	 *
	 * @param Entry[]              $entries    As the editor saved them.
	 * @param array<string, mixed> $attributes As in block.json.
	 * @param Snapshot|null        $snapshot   For a player's published army, whose word is not taken for anything.
	 */
	private function army( string $title, array $entries, CardSelection $cards, array $attributes, ?Snapshot $snapshot ): string {
		$settings = $cards->manifest->settings;
		$rulebook = new Rulebook( $cards, (string) $attributes['format'], (bool) $snapshot );
		$roster   = new Roster( $snapshot ? PublishedMarkup::entries( $snapshot, $settings->costField ?? null ) : $entries, $cards, $rulebook );
		$foot     = $snapshot
			? PublishedMarkup::changes( $snapshot, $roster, $cards ) . PublishedMarkup::foot( $snapshot, $cards, $attributes['author'] )
			: self::foot( self::builder_address( $cards->manifest, $attributes ) );

		return ArmyMarkup::header( $snapshot ? PublishedMarkup::title( $snapshot, $roster ) : $title, $roster, $rulebook, $settings )
			. ( ! is_feed() && ( $rulebook->can_judge() || $rulebook->doubts_total() ) ? $this->verdicts->row( $roster, $rulebook, $cards ) : '' )
			. ArmyMarkup::lines( $roster, $rulebook, $attributes['groupBy'] ?? null, $settings->nullLabel )
			. $foot
			// A feed reader would show it as text.
			. ( is_feed() ? '' : $cards->part() );
	}

	/** The button to the builder, if there is a way to it. */
	private static function foot( ?string $address ): string {
		return $address ? sprintf( '<div class="kb-army-foot"><a href="%s">%s</a></div>', esc_url( $address ), Text::shield( __( 'Open in builder', 'kingdom-builder' ) ) ) : '';
	}

	/**
	 * A share link to the chosen page while that has the builder, else to the oldest that has.
	 *
	 * @param array<string, mixed> $attributes As in block.json.
	 */
	private static function builder_address( stdClass $manifest, array $attributes ): ?string {
		$share = (string) $attributes['share'];
		if ( ! ( $manifest->settings->features->share ?? true ) || ! preg_match( '/^[\w.~-]+$/D', $share ) ) {
			return null;
		}
		$pages = BuilderPages::open_to_all( $manifest->database );
		$page  = in_array( $attributes['page'], $pages, true ) ? $attributes['page'] : $pages[0] ?? null;
		return $page ? get_permalink( $page ) . "#army=$share" : null;
	}

	/**
	 * The entries that are whole.
	 *
	 * @param mixed $saved The attribute.
	 * @return Entry[]
	 */
	private static function entries( $saved ): array {
		$entries = array();
		foreach ( array_slice( (array) $saved, 0, Limits::get( 'listLines' ) ) as $entry ) {
			$entry    = (array) $entry;
			$quantity = is_numeric( $entry['quantity'] ?? null ) ? (int) $entry['quantity'] : 0;
			if ( is_string( $entry['id'] ?? null ) && $quantity >= 1 && $quantity <= Limits::get( 'quantity' ) ) {
				$cost      = $entry['cost'] ?? null;
				$entries[] = array(
					'id'       => $entry['id'],
					'name'     => self::text( $entry['name'] ?? $entry['id'] ),
					'quantity' => $quantity,
					'cost'     => is_int( $cost ) || is_float( $cost ) ? $cost : null,
					'mark'     => self::text( $entry['mark'] ?? '' ),
					'section'  => self::text( $entry['section'] ?? '' ),
					'placed'   => self::text( $entry['placed'] ?? '' ),
				);
			}
		}
		return $entries;
	}

	/**
	 * The labels that the list's sections had when it was saved, by key.
	 *
	 * @param mixed $saved The attribute.
	 * @return array<string, string>
	 */
	private static function labels( $saved ): array {
		$labels = array();
		foreach ( (array) $saved as $section ) {
			$labels[ self::text( $section['key'] ?? '' ) ] = self::text( $section['label'] ?? '' );
		}
		unset( $labels[''] );
		return $labels;
	}

	/**
	 * Undoes the escaping with which the editor keeps text from WordPress's HTML filter.
	 *
	 * @param mixed $saved An attribute's value.
	 */
	private static function text( $saved ): string {
		return is_string( $saved ) ? trim( str_replace( array( '&#092;', '&gt;', '&lt;', '&amp;' ), array( '\\', '>', '<', '&' ), $saved ) ) : '';
	}
}
