<?php

namespace KingdomBuilder\Community\Published;

use KingdomBuilder\Storage\Options;
use WP_User;

/** Who may publish an army, and whether it waits. Roles are not rewritten, so the plugin leaves nothing in them. */
final class Policy {
	public const CAPABILITY = 'kingdom_builder_publish_armies';

	/** What approving, editing and removing other people's armies takes. Editors and administrators have it. */
	public const MODERATE = 'moderate_comments';

	private const OPTION = 'kingdom_builder_publishing_v1';

	/** Whether the current user may publish. */
	public static function can_publish(): bool {
		return is_user_logged_in() && current_user_can( self::CAPABILITY );
	}

	/** Whether a new or changed army waits for a moderator. */
	public static function needs_approval(): bool {
		return (bool) ( self::stored()['needsApproval'] ?? true );
	}

	/** Whether the owner lets a role publish. Until the owner chooses, all may. */
	public static function allows( string $role ): bool {
		return in_array( $role, self::stored()['roles'] ?? array( $role ), true );
	}

	/**
	 * Stores the owner's choices.
	 *
	 * @param string[] $roles The keys of those that may publish.
	 */
	public static function choose( array $roles, bool $needs_approval ): void {
		$choices = array(
			'roles'         => $roles,
			'needsApproval' => $needs_approval,
		);
		Options::put( self::OPTION, $choices );
	}

	/**
	 * Gives the capability to the chosen roles, unless a role editor has settled it for this user.
	 *
	 * @param array<string, bool> $held   The user's capabilities.
	 * @param string[]            $wanted Those being checked.
	 * @param mixed[]             $args   Unused.
	 * @return array<string, bool>
	 */
	public static function grant( array $held, array $wanted, array $args, WP_User $user ): array {
		if ( in_array( self::CAPABILITY, $wanted, true ) ) {
			$held[ self::CAPABILITY ] ??= (bool) array_filter( $user->roles, array( self::class, 'allows' ) );
		}
		return $held;
	}

	/**
	 * The owner's choices, if any were made.
	 *
	 * @return array<string, mixed>
	 */
	private static function stored(): array {
		$stored = get_option( self::OPTION );
		return is_array( $stored ) ? $stored : array();
	}
}
