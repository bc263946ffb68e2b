<?php

namespace KingdomBuilder\Admin;

/** What a page's Content-Security-Policy says of scripts from an address. */
final class ScriptPolicy {
	/** The first of these that a policy has is the one that counts. */
	private const DIRECTIVES = array( 'script-src-elem', 'script-src', 'default-src' );

	/**
	 * The sources that each policy allows. A script must satisfy them all.
	 *
	 * @var string[][]
	 */
	private array $policies = array();

	/** The page's address. */
	private string $page;

	/**
	 * Reads the policies.
	 *
	 * @param string[] $stated The page's headers and meta elements of that name.
	 */
	public function __construct( array $stated, string $page ) {
		$this->page = $page;
		foreach ( explode( ',', implode( ',', $stated ) ) as $policy ) {
			foreach ( self::DIRECTIVES as $name ) {
				if ( preg_match( "/(?:^|;)\s*$name(?![\w-])([^;]*)/i", $policy, $found ) ) {
					$this->policies[] = wp_parse_list( $found[1] );
					break;
				}
			}
		}
	}

	/**
	 * Whether a script may load.
	 *
	 * @param string[] $tokens What vouches for it wherever it is from, such as `'nonce-abc'`.
	 */
	public function allows( string $address, array $tokens ): bool {
		foreach ( $this->policies as $sources ) {
			// With this keyword, browsers ignore the addresses.
			$by_address = ! in_array( "'strict-dynamic'", $sources, true ) && array_filter( $sources, fn( $source ) => $this->matches( $source, $address ) );
			if ( ! $by_address && ! array_intersect( $tokens, $sources ) ) {
				return false;
			}
		}
		return true;
	}

	/** Whether one source covers an address. Whatever allows http allows https. */
	private function matches( string $source, string $address ): bool {
		if ( "'self'" === strtolower( $source ) ) {
			$source = (string) preg_replace( '~^(\w+://[^/?#]+).*~', '$1', $this->page );
		} elseif ( '*' === $source || preg_match( '/^https?:$/i', $source ) ) {
			$source = '*' === $source ? '*:*' : "$source//*:*";
		}
		if ( ! preg_match( '~^(?:(https?)://)?([\w.*-]+)(?::(\d+|\*))?(/.*)?$~i', $source, $parts ) ) {
			return false;
		}
		list( , $scheme, $host, $port, $path ) = array_pad( $parts, 5, '' );

		$scheme = 'https' === strtolower( $scheme ) ? 'https' : 'https?';
		$host   = str_replace( '\*', '[^/:]+', preg_quote( $host, '~' ) );
		$port   = in_array( $port, array( '', '80', '443' ), true ) ? '(:80|:443)?' : ( '*' === $port ? '(:\d+)?' : ":$port" );
		$path   = '' === $path ? '/' : preg_quote( $path, '~' ) . ( '/' === substr( $path, -1 ) ? '' : '(\?|$)' );
		return (bool) preg_match( "~^(?i:$scheme://$host)$port$path~", $address );
	}
}
