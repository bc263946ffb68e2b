import { describe, expect, it } from 'vitest';
import { hasNative } from '../support/site.ts';
import { card, getJson, publishInPhp, readBuilder, statusOf, useSite } from './support.ts';

describe.skipIf(!hasNative)('a network', () => {
	const site = useSite({ kind: 'native', multisite: true });
	const addSite = (name) =>
		site.php(
			`echo wp_insert_site( array( 'domain' => get_network()->domain, 'path' => '/${name}/', 'user_id' => 1 ) );`,
		);
	const sitesWithTables = () =>
		site.php(
			`echo implode( ' ', $wpdb->get_col( "SHOW TABLES LIKE '%kingdom_builder_chunks'" ) );`,
		);

	it('gives each site cards of its own, and drops them with the site', async () => {
		await site.publish('game', [[card('first')]]);
		const id = await addSite('second');
		const body = { ...(await site.prepare('game', [])), chunks: ['HASH'] };
		const html = await site.stage(`switch_to_blog( ${id} );
			$hash = call( 'POST', '/game/chunks', '${JSON.stringify({ rows: [card('second')] })}' )->get_data()['hash'];
			${publishInPhp('game', body).replace('HASH', `' . $hash . '`)};
			echo do_shortcode( '[kingdom_builder]' );`);
		const { site: part } = readBuilder(html);
		expect(part.scope).toBe('/second/');
		expect((await getJson(part.cardsUrl)).chunks).toEqual([[card('second')]]);
		expect(await site.live('game')).toEqual([[card('first')]]);

		await site.php(`update_blog_status( ${id}, 'archived', 1 );`);
		expect(await statusOf(part.cardsUrl)).toBe(410);
		await site.php(`wp_delete_site( ${id} );`);
		expect(await sitesWithTables()).toBe('wp_kingdom_builder_chunks');
	});

	it('keeps what a post looked up on that post’s own site', async () => {
		const id = await addSite('third');
		await site.publish('linked', [[card('a')]]);
		const link = '[kingdom_builder_card database="linked" name="a"]';
		await site.php(`do_shortcode( '${link}' ); switch_to_blog( ${id} );`);
		const kept = (table) =>
			site.sql(`SELECT 1 FROM ${table} WHERE option_name LIKE '%kingdom_builder%linked%'`);
		expect([await kept('wp_options'), await kept(`wp_${id}_options`)]).toEqual([[{ 1: '1' }], []]);
		await site.php(`wp_delete_site( ${id} );`);
	});

	it('deletes a departing user’s published armies, and hands them to nobody', async () => {
		const id = await addSite('fourth');
		await statusOf(`${site.url}/fourth/`);
		const left = await site.php(`require_once ABSPATH . 'wp-admin/includes/ms.php';
			foreach ( array( 1, 0 ) as $heir ) {
				$user = wp_create_user( "leaver$heir", 'x' );
				add_user_to_blog( ${id}, $user, 'subscriber' );
				switch_to_blog( ${id} );
				$army = wp_insert_post( array( 'post_type' => 'kingdom_builder_army', 'post_title' => 'Rush', 'post_author' => $user, 'post_status' => 'publish' ) );
				KingdomBuilder\\Community\\Published\\Author::choose( $user, $army, 'Ash' );
				restore_current_blog();
				remove_user_from_blog( $user, ${id}, $heir );
				$left[] = (bool) get_blog_post( ${id}, $army );
				wpmu_delete_user( $user );
				$left[] = (bool) get_blog_post( ${id}, $army );
			}
			wp_delete_site( ${id} );
			echo json_encode( $left );`);
		expect(JSON.parse(left)).toEqual([false, false, true, false]);
	});

	it('uninstalls from each site that opted in, past the first page of sites', async () => {
		const ids = [await addSite('keeps'), await addSite('deletes')];
		for (const name of ['keeps', 'deletes']) await statusOf(`${site.url}/${name}/`);
		expect((await sitesWithTables()).split(' ')).toHaveLength(3);
		await site.php(`update_blog_option( ${ids[1]}, 'kingdom_builder_delete_on_uninstall', true );
			deactivate_plugins( 'kingdom-builder/plugin.php' );`);
		// A hundred real sites take long to make, so the first page repeats the main one.
		await site.php(`add_filter( 'sites_pre_query', function ( $sites, $query ) {
				$all = array_merge( array_fill( 0, 100, 1 ), array( ${ids} ) );
				return array_slice( $all, (int) $query->query_vars['offset'], $query->query_vars['number'] );
			}, 10, 2 );
			uninstall_plugin( 'kingdom-builder/plugin.php' );`);
		expect(await sitesWithTables()).toBe(
			`wp_${ids[0]}_kingdom_builder_chunks wp_kingdom_builder_chunks`,
		);
	});
});
