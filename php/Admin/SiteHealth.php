<?php

namespace KingdomBuilder\Admin;

use KingdomBuilder\Build;
use KingdomBuilder\Plugin;
use WP_Error;

/** The test under Tools → Site Health that says why a block cannot start. */
final class SiteHealth {
	/**
	 * Adds the test to those that run after the screen has loaded, since it makes requests.
	 *
	 * @param array<string, array<string, mixed>> $tests WordPress's and other plugins'.
	 * @return array<string, array<string, mixed>>
	 */
	public static function add_test( array $tests ): array {
		$tests['async']['kingdom_builder'] = array(
			'label'             => __( 'Kingdom Builder', 'kingdom-builder' ),
			'test'              => 'kingdom-builder',
			'async_direct_test' => array( self::class, 'result' ),
		);
		return $tests;
	}

	/** Answers the screen, which asks admin-ajax.php for `health-check-` and the test's name. */
	public static function answer(): void {
		check_ajax_referer( 'health-check-site-status' );
		if ( ! current_user_can( 'view_site_health_checks' ) ) {
			wp_send_json_error( null, 403 );
		}
		wp_send_json_success( self::result() );
	}

	/**
	 * Runs the test.
	 *
	 * @return array<string, mixed>
	 */
	public static function result(): array {
		$missing = self::missing_files();
		$faults  = $missing ? array( $missing ) : self::check_pages();
		$codes   = array_map( static fn( WP_Error $fault ) => $fault->get_error_code(), $faults );
		$status  = in_array( 'critical', $codes, true ) ? 'critical' : ( $faults ? 'recommended' : 'good' );
		$labels  = array(
			'good'        => __( 'Nothing was found that keeps Kingdom Builder from starting', 'kingdom-builder' ),
			'recommended' => __( 'Kingdom Builder may not start for visitors', 'kingdom-builder' ),
			'critical'    => __( 'Kingdom Builder cannot load for visitors', 'kingdom-builder' ),
		);
		$texts   = array_map( static fn( WP_Error $fault ) => $fault->get_error_data() . '<p>' . esc_html( $fault->get_error_message() ) . '</p>', $faults );
		$good    = __( 'The plugin’s files are all there, and the oldest public page with each of its blocks gets its script. If a block still fails for one visitor, their browser is too old or blocks the script, and the page tells them which.', 'kingdom-builder' );

		return array(
			'test'        => 'kingdom_builder',
			'status'      => $status,
			'label'       => $labels[ $status ],
			'description' => $faults ? implode( '', array_unique( $texts ) ) : '<p>' . esc_html( $good ) . '</p>',
			'actions'     => '',
			'badge'       => array(
				'label' => __( 'Kingdom Builder', 'kingdom-builder' ),
				'color' => 'blue',
			),
		);
	}

	/** As after an upload that broke off. */
	private static function missing_files(): ?WP_Error {
		$missing = array_filter( Build::files(), static fn( string $file ): bool => ! Build::has( $file ) );
		if ( ! $missing ) {
			return null;
		}
		/* translators: %s is a list of files. */
		$message = __( 'These files are missing from the plugin’s build folder: %s. Install kingdom-builder.zip again, replacing the current version. Your cards are kept.', 'kingdom-builder' );
		return new WP_Error( 'critical', sprintf( $message, implode( ', ', $missing ) ) );
	}

	/**
	 * What is wrong on one page for each block. A fault's data is a heading that links to its page.
	 *
	 * @return WP_Error[]
	 */
	private static function check_pages(): array {
		$posts  = get_posts(
			array(
				'post_type'    => 'any',
				's'            => 'kingdom builder',
				'has_password' => false,
				'orderby'      => 'ID',
				'order'        => 'ASC',
				'numberposts'  => 100,
			)
		);
		$faults = array();
		foreach ( Plugin::blocks() as $block ) {
			$post  = '' === $block->script_file() ? null : $block->first_among( $posts );
			$page  = $post ? get_permalink( $post ) : null;
			$fault = $page ? ( new PageCheck( $page, $block->script_file() ) )->fault() : null;
			if ( $fault ) {
				$fault->add_data( sprintf( '<p><strong><a href="%s">%s</a></strong></p>', esc_url( $page ), esc_html( $post->post_title ? $post->post_title : $page ) ) );
				$faults[] = $fault;
			}
		}
		return $faults;
	}
}
