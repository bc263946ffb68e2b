<?php

namespace KingdomBuilder;

use RuntimeException;
use WP_Error;

/** Says why something was not done and how to fix it. The message is plain text, not HTML. */
final class Refusal extends RuntimeException {
	/** The error's code, without the plugin's prefix. */
	private string $reason;

	/**
	 * What else a program needs to act on it.
	 *
	 * @var array<string, mixed>
	 */
	private array $data;

	/**
	 * Takes a short code, a translated message and an HTTP status.
	 *
	 * @param array<string, mixed> $data Sent beside the status.
	 */
	public function __construct( string $reason, string $message, int $status = 400, array $data = array() ) {
		parent::__construct( $message, $status );
		$this->reason = $reason;
		$this->data   = $data;
	}

	/** The same in WordPress's shape. */
	public function to_error(): WP_Error {
		return new WP_Error( 'kingdom_builder_' . $this->reason, $this->getMessage(), array( 'status' => $this->getCode() ) + $this->data );
	}
}
