import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { phpLiteral } from '../support/site.ts';
import { API, getJson, getText, readBuilder } from './support.ts';

const fixture = (version) =>
	JSON.parse(
		readFileSync(new URL(`../fixtures/revision-v${version}.json`, import.meta.url), 'utf8'),
	);

const FIRST_DATABASES = `CREATE TABLE {$kb}databases (
	id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
	slug varchar(60) NOT NULL,
	lineage char(32) NOT NULL,
	revision char(32) NOT NULL,
	is_demo tinyint(1) NOT NULL,
	PRIMARY KEY  (id),
	UNIQUE KEY slug (slug)
) `;

/** Checks that what a version stored still works. A later fixture holds only what differs from the first. */
export async function openFrozen(site, version) {
	const { tables, payload } = fixture(1);
	const { tables: changed, keep = 20, recipe = null, armies = [] } = fixture(version);
	await site.empty();
	await site.php(`$kb = $wpdb->prefix . 'kingdom_builder_';
		if ( ${version} < 4 ) {
			foreach ( array_keys( KingdomBuilder\\Storage\\Schema::tables() ) as $table ) {
				if ( ! in_array( $table, array( 'databases', 'revisions', 'chunks', 'pieces' ) ) ) {
					$wpdb->query( "DROP TABLE $kb$table" );
				}
			}
		}
		if ( ${version} < 3 ) {
			$wpdb->query( "DROP TABLE {$kb}pieces" );
		}
		if ( 1 === ${version} ) {
			$wpdb->query( "DROP TABLE {$kb}databases" );
			$wpdb->query( "${FIRST_DATABASES}" . $wpdb->get_charset_collate() );
		}
		foreach ( json_decode( ${phpLiteral(JSON.stringify({ ...tables, ...changed }))}, true ) as $table => $rows ) {
			foreach ( $rows as $row ) {
				$wpdb->insert( $kb . $table, $row );
			}
		}
		update_option( 'kingdom_builder_schema', ${version} );`);

	const { database, revision, settings } = payload.manifest;
	expect(await getJson(site.cardsUrl(database, revision))).toEqual(payload);
	expect(await site.php(`echo get_option( 'kingdom_builder_schema' );`)).toBe('4');
	const { cards, names } = readBuilder(await getText(await site.createPage('[kingdom_builder]')));
	expect([cards, names]).toEqual([payload, payload.chunks.flat().map((row) => row[1])]);
	expect((await site.commit(database, { base: revision, settings })).status).toBe(201);
	expect(await site.live(database)).toEqual(payload.chunks);
	expect((await site.rest('GET', `${API}/${database}/revisions`)).body).toMatchObject({
		keep,
		total: 2,
	});
	expect((await site.rest('GET', `${API}/${database}/recipe`)).body).toEqual({ recipe });

	const { revision: base } = await getJson(site.currentUrl(database));
	await site.commit(database, { base, settings: { ...settings, features: { accounts: true } } });
	const mine = '/kingdom-builder/v1/me/armies';
	const army = { database, base: 0, snapshot: 'new' };
	expect((await site.rest('PUT', `${mine}/new?account=1`, army)).status).toBe(200);
	expect(new Set((await site.rest('GET', `${mine}?database=${database}`)).body.armies)).toEqual(
		new Set([...armies, { id: 'new', version: 1, snapshot: 'new' }]),
	);
}
