<?php

namespace KingdomBuilder\Admin;

use KingdomBuilder\Build;
use WP_Error;
use WP_HTML_Tag_Processor;
use WP_Http;

/**
 * Fetches a page and its scripts as a visitor would, to learn why a block there cannot start. A
 * fault's code is its status in Site Health: `critical` if it is sure, and else `recommended`.
 */
final class PageCheck {
	/** Each of the plugin's bundles holds this name, wherever an optimizer puts it. */
	private const MARK = 'kingdomBuilderChunks';

	/** How many of a page's scripts are searched for one that an optimizer has renamed. */
	private const MOST_SCRIPTS = 12;

	/** The page's address. */
	private string $page;

	/** The script's file in build/. */
	private string $file;

	/**
	 * The page's scripts that browsers run: each one's address, and the tokens that vouch for it.
	 *
	 * @var array<string, string[]>
	 */
	private array $scripts = array();

	/**
	 * Its policies, as they are stated.
	 *
	 * @var string[]
	 */
	private array $policies = array();

	/** Where it says that the chunks are. */
	private string $build = '';

	/** Holds what it is given. */
	public function __construct( string $page, string $file ) {
		$this->page = $page;
		$this->file = $file;
	}

	/** The first thing that is in the way, if anything is. */
	public function fault(): ?WP_Error {
		$response = self::get( $this->page );
		if ( is_wp_error( $response ) ) {
			return $response;
		}
		if ( 200 !== wp_remote_retrieve_response_code( $response ) ) {
			return self::unchecked( $this->page, 'HTTP ' . wp_remote_retrieve_response_code( $response ) );
		}
		$html           = wp_remote_retrieve_body( $response );
		$this->policies = (array) wp_remote_retrieve_header( $response, 'content-security-policy' );
		$this->read( $html );

		$script = $this->find_script();
		if ( ! $script && false === strpos( $html, self::MARK ) ) {
			return new WP_Error( 'recommended', __( 'The page does not load the plugin’s script at once. If an optimizing or consent plugin removes or delays scripts, exclude “kingdom-builder” there. Otherwise, check that the theme calls wp_head() and wp_footer().', 'kingdom-builder' ) );
		}
		$fault = $script ? $this->fault_of( $script, $this->scripts[ $script ] ) : null;
		$chunk = current( (array) preg_grep( '~^chunks/~', Build::files() ) );
		if ( $fault || ! $chunk || ! ( $this->build || $script ) ) {
			return $fault;
		}
		// The script adds a chunk's element itself, and looks beside its own file unless it is told better.
		return $this->fault_of( WP_Http::make_absolute_url( $this->build . $chunk, $this->build ? $this->page : (string) $script ), array( "'strict-dynamic'" ) );
	}

	/** Notes the page's scripts, policies and address for chunks. */
	private function read( string $html ): void {
		$tags = new WP_HTML_Tag_Processor( $html );
		$get  = static fn( string $name ): string => trim( (string) $tags->get_attribute( $name ) );
		while ( $tags->next_tag() ) {
			if ( 'META' === $tags->get_tag() && 'content-security-policy' === strtolower( $get( 'http-equiv' ) ) ) {
				$this->policies[] = $get( 'content' );
			} elseif ( 'SCRIPT' === $tags->get_tag() && 'kingdom_builder_build' === $get( 'id' ) ) {
				$this->build = trim( $tags->get_modifiable_text() );
			} elseif ( 'SCRIPT' === $tags->get_tag() && $get( 'src' ) && preg_match( '~^(|module|\w+/javascript)$~i', $get( 'type' ) ) ) {
				$tokens = array_merge( array( 'nonce-' . $get( 'nonce' ) ), wp_parse_list( $get( 'integrity' ) ) );

				$this->scripts[ WP_Http::make_absolute_url( $get( 'src' ), $this->page ) ] = array_map( static fn( $token ) => "'$token'", $tokens );
			}
		}
	}

	/** The script's address, by its name or else by what it holds. */
	private function find_script(): ?string {
		$addresses = array_keys( $this->scripts );
		foreach ( $addresses as $address ) {
			if ( false !== strpos( $address, wp_make_link_relative( Build::url( $this->file ) ) ) ) {
				return $address;
			}
		}
		foreach ( array_slice( $addresses, 0, self::MOST_SCRIPTS ) as $address ) {
			if ( false !== strpos( wp_remote_retrieve_body( self::get( $address ) ), self::MARK ) ) {
				return $address;
			}
		}
		return null;
	}

	/**
	 * Why a browser would not get one of the plugin's scripts.
	 *
	 * @param string[] $tokens As ScriptPolicy::allows() takes them.
	 */
	private function fault_of( string $address, array $tokens ): ?WP_Error {
		if ( ! ( new ScriptPolicy( $this->policies, $this->page ) )->allows( $address, $tokens ) ) {
			/* translators: %s is a script's address. */
			return new WP_Error( 'critical', sprintf( __( 'The page’s Content-Security-Policy forbids the script %s. Allow the plugin’s build folder in the policy’s script-src.', 'kingdom-builder' ), $address ) );
		}
		$response = self::get( $address );
		if ( is_wp_error( $response ) ) {
			return $response;
		}
		$status = wp_remote_retrieve_response_code( $response );
		if ( 200 !== $status ) {
			/* translators: 1: a script's address, 2: an HTTP status, such as 404. */
			return new WP_Error( 'critical', sprintf( __( 'The script %1$s answers with error %2$s. Clear the caches of your site and your CDN, and check that no security plugin or firewall blocks that address.', 'kingdom-builder' ), $address, $status ) );
		}
		$header     = static fn( string $name ): string => strtolower( implode( ',', (array) wp_remote_retrieve_header( $response, $name ) ) );
		$is_refused = false !== strpos( $header( 'x-content-type-options' ), 'nosniff' ) && ! preg_match( '/(java|ecma)script/', $header( 'content-type' ) );
		if ( $is_refused || false === strpos( wp_remote_retrieve_body( $response ), self::MARK ) ) {
			/* translators: %s is a script's address. */
			return new WP_Error( 'critical', sprintf( __( 'The address %s does not answer with the plugin’s script. Clear the caches of your site and your CDN, and ask your host to serve that file unchanged, as JavaScript.', 'kingdom-builder' ), $address ) );
		}
		return null;
	}

	/**
	 * The answer to a visitor who is not logged in. A page may name any address, so this is a safe request.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	private static function get( string $address ) {
		// As in WordPress's own requests to itself.
		$verify   = apply_filters( 'https_local_ssl_verify', false ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
		$response = wp_safe_remote_get( $address, array( 'sslverify' => $verify ) );
		return is_wp_error( $response ) ? self::unchecked( $address, $response->get_error_message() ) : $response;
	}

	/** Many hosts keep a site from fetching itself, which says nothing of visitors. */
	private static function unchecked( string $address, string $reason ): WP_Error {
		/* translators: 1: an address, 2: an error message. */
		return new WP_Error( 'recommended', sprintf( __( 'Your server could not fetch %1$s to check it (%2$s). Open the page in a private window to see whether it works.', 'kingdom-builder' ), $address, $reason ) );
	}
}
