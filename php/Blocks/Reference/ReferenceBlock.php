<?php

namespace KingdomBuilder\Blocks\Reference;

use KingdomBuilder\Delivery\Block;
use KingdomBuilder\Delivery\Markup;
use KingdomBuilder\Limits;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Defaults;

/** Prints the entries and each table as a builder's cards are printed. */
final class ReferenceBlock extends Block {
	public const NAME   = 'kingdom-builder/reference';
	public const OPTION = 'kingdom_builder_reference';

	/** No database can have this slug, whereas an empty one would mean the builder's default. */
	private const NO_DATABASE = '-';

	/** Adds its routes too. */
	public function register(): void {
		parent::register();
		add_action( 'rest_api_init', array( new ReferenceRoutes( $this ), 'register' ) );
	}

	/** Whether the editor offers it, and the script for its preview. */
	public function config(): array {
		$sheet = array(
			'enabled' => self::is_enabled(),
			'viewUrl' => $this->assets->script_url(),
		);
		return array( 'reference' => $sheet );
	}

	/** The sheet. */
	public function render( array $attributes ): string {
		$database     = '' === $attributes['database'] ? Defaults::slug( Defaults::REFERENCE ) : (string) $attributes['database'];
		$database     = Databases::is_slug( $database ) ? $database : '';
		$tables       = Databases::tables();
		$translations = $this->assets->translations();

		$content = '<div data-source="entries">' . Markup::database( '' === $database ? self::NO_DATABASE : $database, $translations ) . '</div>';
		foreach ( array_unique( array_intersect( $attributes['tables'] ?? $tables, $tables ) ) as $slug ) {
			$content .= '<div data-source="table">' . Markup::database( $slug, $translations, false ) . '</div>';
		}

		$most  = Limits::get( 'dieSides' );
		$dice  = array_filter( array_map( 'intval', $attributes['dice'] ), static fn( int $sides ): bool => $sides >= 2 && $sides <= $most );
		$sheet = sprintf(
			'<kb-reference scope="%s" group-by="%s" dice="%s"%s>%s</kb-reference>',
			$database,
			sanitize_key( $attributes['groupBy'] ),
			implode( ',', array_unique( $dice ) ),
			Markup::filters( $attributes['filters'] ?? null ),
			$content
		);
		return $this->wrap( $attributes, $sheet );
	}
}
