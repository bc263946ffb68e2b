<?php

namespace KingdomBuilder\Delivery;

use Generator;
use KingdomBuilder\Json;
use KingdomBuilder\Refusal;
use KingdomBuilder\Storage\Chunks;
use KingdomBuilder\Storage\Databases;
use KingdomBuilder\Storage\Revision;

/** Answers `?kingdom_builder=…` before WordPress looks for a page, and without REST, which may be closed. */
final class PublicAddresses {
	/** Where to ask which revision is current. An empty slug means the default database. */
	public static function current_url( string $slug ): string {
		return self::url( 'current', array( 'database' => $slug ) );
	}

	/** Where a revision's payload is. */
	public static function cards_url( string $database, string $revision ): string {
		return self::url( 'cards', compact( 'database', 'revision' ) );
	}

	/** Answers and exits, if the request is for one of these addresses. */
	public static function answer(): void {
		self::serve( 'current', static fn() => self::send_current( self::parameter( 'database' ) ) );
		self::serve( 'cards', static fn() => self::send_cards( self::parameter( 'database' ), self::parameter( 'revision' ) ) );
		self::serve( 'demo-art', static fn() => DemoArt::send( wp_unslash( self::parameter( 'name' ) ) ) );
	}

	/** If the request is for `?kingdom_builder=NAME`, answers with what `$send` prints or refuses, and exits. */
	public static function serve( string $name, callable $send ): void {
		if ( self::parameter( 'kingdom_builder' ) !== $name ) {
			return;
		}
		Response::begin();
		try {
			$send();
		} catch ( Refusal $refusal ) {
			// Once cards have gone out, the broken-off body is all that can tell the reader.
			if ( ! headers_sent() ) {
				Response::send_uncached( $refusal->getCode(), Json::encode( rest_convert_error_to_response( $refusal->to_error() )->get_data() ) );
			}
		}
		exit;
	}

	/** Names the current revision. Having none is an answer, since browsers log a 404 as an error. */
	private static function send_current( string $slug ): void {
		$current = Databases::pointer( $slug );
		$answer  = array(
			'database' => $current['slug'] ?? null,
			'revision' => $current['token'] ?? null,
			'cardsUrl' => $current ? self::cards_url( $current['slug'], $current['token'] ) : null,
		);
		Response::send_uncached( 200, Json::encode( $answer ) );
	}

	/**
	 * Streams a revision.
	 *
	 * @throws Refusal If it is not public.
	 */
	private static function send_cards( string $slug, string $token ): void {
		$revision = Databases::revision( $slug, $token );
		if ( ! $revision ) {
			throw Databases::not_found();
		}
		$length = Payload::length( $revision, Chunks::measure( $revision->chunks )['bytes'] );
		Response::send_immutable( $token, $length, Payload::pieces( $revision, self::read_chunks( $revision ) ) );
	}

	/**
	 * Each chunk's JSON, read only when it is wanted.
	 *
	 * @return Generator<string>
	 */
	private static function read_chunks( Revision $revision ): Generator {
		foreach ( $revision->chunks as $hash ) {
			yield Chunks::get( $hash );
		}
	}

	/**
	 * The home address with a query. Unlike add_query_arg(), this keeps the "=" of an empty value.
	 *
	 * @param array<string, string|int> $query The other parameters.
	 */
	public static function url( string $name, array $query ): string {
		$home = home_url( '/' );
		return $home . ( false === strpos( $home, '?' ) ? '?' : '&' ) . http_build_query( array( 'kingdom_builder' => $name ) + $query, '', '&' );
	}

	/** A query parameter, which storage checks before using it. A list becomes a value that names nothing. */
	public static function parameter( string $name ): string {
		$value = $_GET[ $name ] ?? ''; // phpcs:ignore WordPress.Security -- A public read; matched against a pattern and never printed.
		return is_string( $value ) ? $value : '?';
	}
}
