<?php
/**
 * Checks on formats, the leader and rules.
 *
 * @package KingdomBuilder
 */

namespace KingdomBuilder\Validation;

use stdClass;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- JSON, spelled as in TypeScript.

/** What core/cards/rule-types.ts demands beyond the schema. Each problem is a sentence or two. */
final class Rules {
	/** The properties that each type of rule has. Any other type has an amount alone. */
	private const PARTS = array(
		'sum'   => array( 'field', 'amount' ),
		'match' => array( 'field', 'leaderField' ),
	);

	/**
	 * The first problem, or null.
	 *
	 * @param stdClass $settings Valid by the schema.
	 */
	public static function problem( stdClass $settings ): ?string {
		$types   = array_column( $settings->fields, 'type', 'key' );
		$formats = $settings->formats ?? array();

		$problem = self::formats_problem( $formats );
		if ( null !== $problem ) {
			return $problem;
		}
		$problem = self::fields_problem( array_column( $settings->leader ?? array(), 'field' ), $types );
		if ( null !== $problem ) {
			/* translators: %s: sentences that say what is wrong and how to fix it. */
			return sprintf( __( 'The leader: %s', 'kingdom-builder' ), $problem );
		}
		foreach ( $settings->rules ?? array() as $index => $rule ) {
			$problem = self::parts_problem( $rule )
				?? self::fields_problem( array_merge( array_column( $rule->where, 'field' ), (array) ( $rule->field ?? null ), (array) ( $rule->leaderField ?? null ) ), $types )
				?? self::demand_problem( $rule, $types, ! empty( $settings->leader ) )
				?? self::scope_problem( $rule->formats ?? array(), array_column( $formats, 'key' ) );
			if ( null !== $problem ) {
				/* translators: 1: a rule's number, 2: sentences that say what is wrong and how to fix it. */
				return sprintf( __( 'Rule %1$s: %2$s', 'kingdom-builder' ), $index + 1, $problem );
			}
		}
		return null;
	}

	/**
	 * What is wrong among the formats.
	 *
	 * @param stdClass[] $formats Each valid by the schema.
	 */
	private static function formats_problem( array $formats ): ?string {
		$sources = array();
		foreach ( $formats as $format ) {
			if ( array_key_exists( $format->key, $sources ) ) {
				/* translators: 1: a format's label, 2: its key. */
				return sprintf( __( 'The format “%1$s” has the key “%2$s”, which is taken. Give it another key.', 'kingdom-builder' ), $format->label, $format->key );
			}
			$sources[ $format->key ] = $format->draftedFrom ?? null;
		}
		$sound = array();
		foreach ( $formats as $format ) {
			$chain = array();
			for ( $key = $format->key; null !== $key && ! isset( $sound[ $key ] ); $key = $sources[ $key ] ) {
				if ( ! array_key_exists( $key, $sources ) ) {
					/* translators: 1: a format's label, 2: a format's key. */
					return sprintf( __( 'The format “%1$s” is drafted from “%2$s”, which is not among the formats. Choose one that is, or none.', 'kingdom-builder' ), $format->label, $key );
				}
				if ( isset( $chain[ $key ] ) ) {
					/* translators: %s: a format's label. */
					return sprintf( __( 'The drafts that lead to the format “%s” run in a circle. Let one of them be drafted from nothing.', 'kingdom-builder' ), $format->label );
				}
				$chain[ $key ] = true;
			}
			$sound += $chain;
		}
		return null;
	}

	/** Which property a rule lacks, or has though its type does not use it. */
	private static function parts_problem( stdClass $rule ): ?string {
		$needed = self::PARTS[ $rule->type ] ?? array( 'amount' );
		foreach ( array( 'amount', 'field', 'leaderField' ) as $part ) {
			if ( in_array( $part, $needed, true ) && ! isset( $rule->$part ) ) {
				/* translators: 1: a type of rule, 2: a property's name. */
				return sprintf( __( 'The type “%1$s” needs “%2$s”. Add it.', 'kingdom-builder' ), $rule->type, $part );
			}
			if ( ! in_array( $part, $needed, true ) && isset( $rule->$part ) ) {
				/* translators: 1: a type of rule, 2: a property's name. */
				return sprintf( __( 'The type “%1$s” does not use “%2$s”. Remove it, or choose another type.', 'kingdom-builder' ), $rule->type, $part );
			}
		}
		return null;
	}

	/**
	 * Which key names no field.
	 *
	 * @param string[]              $keys  Those that are used.
	 * @param array<string, string> $types Each field's type by its key.
	 */
	private static function fields_problem( array $keys, array $types ): ?string {
		$unknown = array_diff( $keys, array_keys( $types ) );
		/* translators: %s: a field's key. */
		return $unknown ? sprintf( __( 'There is no field “%s”. Choose another.', 'kingdom-builder' ), reset( $unknown ) ) : null;
	}

	/**
	 * Why a rule with all its parts could never be applied.
	 *
	 * @param array<string, string> $types Each field's type by its key.
	 */
	private static function demand_problem( stdClass $rule, array $types, bool $has_leader ): ?string {
		if ( 'match' === $rule->type ) {
			return $has_leader || ! empty( $rule->off ) ? null : __( 'This rule needs a leader. Say which card leads, or switch the rule off.', 'kingdom-builder' );
		}
		if ( 'sum' === $rule->type ) {
			/* translators: %s: a field's key. */
			return 'number' === $types[ $rule->field ] ? null : sprintf( __( '“%s” is not a number field. Choose a number field to add up.', 'kingdom-builder' ), $rule->field );
		}
		return floor( $rule->amount ) === (float) $rule->amount ? null : __( 'It counts cards, so enter a whole amount.', 'kingdom-builder' );
	}

	/**
	 * Which key names no format.
	 *
	 * @param string[] $keys  Those in which a rule holds.
	 * @param string[] $known Those of all formats.
	 */
	private static function scope_problem( array $keys, array $known ): ?string {
		$unknown = array_diff( $keys, $known );
		/* translators: %s: a format's key. */
		return $unknown ? sprintf( __( 'There is no format “%s”. Choose another.', 'kingdom-builder' ), reset( $unknown ) ) : null;
	}
}
