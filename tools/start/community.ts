import { placeLine } from '../../core/builder/rules/situation.ts';
import type { Card, Settings, Starter } from '../../core/cards/types.ts';
import { loadCards, type Summary, type Transport } from '../../core/publish/index.ts';
import { communityGroup, withFeature } from '../../core/settings/features.ts';
import { saveSettings } from '../../core/settings/save.ts';
import { phpLiteral } from '../php-literal.ts';
import { LOGIN } from '../wordpress/server.ts';
import { publishPages } from './pages.ts';

export const PLAYER = 'player';
export const GALLERY = 'gallery';

const GALLERY_CONTENT = `<!-- wp:heading {"level":1,"align":"wide","fontSize":"x-large"} -->
<h1 class="wp-block-heading alignwide has-x-large-font-size">Published armies</h1>
<!-- /wp:heading -->
<!-- wp:kingdom-builder/gallery /-->`;

/** A starter as the builder would publish it. */
function submission(starter: Starter, database: string, settings: Settings, cards: Card[]) {
	const { name, description, formatKey = null, entries } = starter;
	const lines = entries.map(({ id, quantity }) =>
		placeLine({ settings, formatKey }, { card: cards.find((card) => card.id === id)!, quantity }),
	);
	const [leader, follower] = lines.map(({ card }) => `[[${card.name}]]`);
	return {
		database,
		title: `${name} (invented)`,
		writeUp: `${description} ${leader} leads, with ${follower} in front.\n\nThis army is invented for the demo, and nobody has played it.`,
		publicName: 'Invented Demo Player',
		format: formatKey,
		entries: lines.map(({ card, quantity, section }) => ({
			id: card.id,
			quantity,
			placed: section,
		})),
		leaders: lines.filter(({ leads }) => leads).map(({ card }) => card.id),
	};
}

/**
 * Switches on all that the demo can add to a site. Returns PHP that makes a player's login and a
 * gallery, and publishes the starters.
 *
 * @param template The blocks that a block theme puts around the gallery.
 */
export async function community(
	transport: Transport,
	demo: Summary,
	template: string,
): Promise<string> {
	const edit = (live: Settings) =>
		communityGroup().switches.reduce((now, { feature }) => withFeature(now, feature, true), live);
	const { database, settings } = await saveSettings(transport, { summary: demo, edit });
	const cards = await loadCards(demo);
	const armies = settings.starters!.map((starter) =>
		submission(starter, database, settings, cards),
	);
	return `
		$user = static fn( $login, $password ) => username_exists( $login ) ?: wp_create_user( $login, $password, "$login@example.invalid" );
		$user( '${PLAYER}', '${LOGIN.password}' );
		$author = $user( 'invented', wp_generate_password() );
		foreach ( json_decode( ${phpLiteral(JSON.stringify(armies))} ) as $place => $army ) {
			wp_set_current_user( $author );
			$request = new WP_REST_Request( 'PUT', "/kingdom-builder/v1/me/published/starter-$place" );
			$request->set_query_params( array( 'account' => (string) $author ) );
			$request->set_header( 'Content-Type', 'application/json' );
			$request->set_body( wp_json_encode( $army ) );
			$response = rest_do_request( $request );
			if ( $response->is_error() ) {
				throw new Exception( $response->as_error()->get_error_message() );
			}
			wp_set_current_user( get_user_by( 'login', '${LOGIN.user}' )->ID );
			wp_update_post( array( 'ID' => $response->get_data()['id'], 'post_status' => 'publish' ) );
		}
		${publishPages([{ slug: GALLERY, title: 'Published armies', content: GALLERY_CONTENT }], template)}`;
}
