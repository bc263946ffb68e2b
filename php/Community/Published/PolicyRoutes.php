<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Rest\Route;
use WP_REST_Request;

/** The owner's choices about publishing, which hold for the whole site. */
final class PolicyRoutes {
	/** Adds the routes. */
	public static function register(): void {
		Route::for_writers( 'GET', '/publishing', array( self::class, 'read' ) );
		Route::for_writers( 'PUT', '/publishing', array( self::class, 'write' ) );
	}

	/**
	 * Every role, and whether armies wait.
	 *
	 * @return array<string, mixed>
	 */
	public static function read(): array {
		$roles = array();
		foreach ( wp_roles()->get_names() as $key => $name ) {
			$roles[] = array(
				'key'        => (string) $key,
				'name'       => translate_user_role( $name ),
				'canPublish' => Policy::allows( (string) $key ),
			);
		}
		return array(
			'roles'         => $roles,
			'needsApproval' => Policy::needs_approval(),
		);
	}

	/**
	 * Stores the choices, and answers as read() does.
	 *
	 * @return array<string, mixed>
	 */
	public static function write( WP_REST_Request $request ): array {
		$role = array(
			'type' => 'string',
			'enum' => array_map( 'strval', array_keys( wp_roles()->get_names() ) ),
		);
		$body = Route::body(
			$request,
			array(
				'type'       => 'object',
				'required'   => array( 'roles', 'needsApproval' ),
				'properties' => array(
					'roles'         => array(
						'type'  => 'array',
						'items' => $role,
					),
					'needsApproval' => array( 'type' => 'boolean' ),
				),
			)
		);
		Policy::choose( array_values( array_unique( $body->roles ) ), get_object_vars( $body )['needsApproval'] );
		return self::read();
	}
}
