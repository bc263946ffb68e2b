import { phpLiteral } from './site.ts';

/**
 * Makes published armies as an importer would, and returns their posts' ids. `by` is a public
 * name, `cards` holds ids, of which the first leads, and `post` has any of a post's columns.
 */
export async function addArmies(site, database, armies) {
	const ids = await site.php(`
		$in = 'KingdomBuilder\\\\Community\\\\Published\\\\';
		foreach ( json_decode( ${phpLiteral(JSON.stringify(armies))}, true ) as $army ) {
			$name = $army['by'] ?? 'Ash';
			$login = 'login' . crc32( $name );
			$user = username_exists( $login ) ?: wp_insert_user( array( 'user_login' => $login, 'user_pass' => 'x' ) );
			update_user_option( $user, constant( $in . 'Author::SHOWN' ), ( $in . 'PlayerText::to_html' )( $name ) );
			$ids[] = $id = wp_insert_post( ( $army['post'] ?? array() ) + array(
				'post_type' => 'kingdom_builder_army',
				'post_status' => 'publish',
				'post_author' => $user,
				'post_title' => ( $in . 'PlayerText::to_html' )( $army['title'] ),
				'post_date' => $army['date'] ?? '2024-01-01 12:00:00',
			) );
			$entries = array_map( fn( $card ) => array( 'id' => $card, 'name' => "Once $card", 'quantity' => 2,
				'section' => $army['section'] ?? '', 'placed' => '', 'values' => array() ), $army['cards'] );
			$class = $in . 'Snapshot';
			( new $class( '${database}', $army['format'] ?? '', '', array_slice( $army['cards'], 0, 1 ), $entries ) )->write( $id );
			if ( ! empty( $army['featured'] ) ) add_post_meta( $id, '_kingdom_builder_featured', 1 );
		}
		echo json_encode( $ids );`);
	return JSON.parse(ids);
}

export const galleryBlock = (attributes) =>
	`<!-- wp:kingdom-builder/gallery ${JSON.stringify(attributes)} /-->`;
