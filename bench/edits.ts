import { changeCard, publish, type Transport } from '../core/publish/index.ts';
import type { Site } from '../tests/support/site.ts';
import { makeCards, SETTINGS } from './cards.ts';

const EDITS = 100;

/** Adds up every column of the plugin's tables in the database server, so that PHP holds none of it. */
const STORED = `$bytes = 0;
	foreach ( $wpdb->get_col( "SHOW TABLES LIKE '%kingdom_builder%'" ) as $table ) {
		$columns = implode( ', ', $wpdb->get_col( "SHOW COLUMNS FROM $table" ) );
		$bytes  += $wpdb->get_var( "SELECT SUM( LENGTH( CONCAT_WS( '', $columns ) ) ) FROM $table" );
	}
	echo $bytes;`;

/** The bytes that each edit adds to the tables, smallest first. Every fourth is a rename to another chunk. */
export async function bytesPerEdit(site: Site, transport: Transport, count: number) {
	const slug = `edits-${count}`;
	const cards = makeCards(count);
	await publish(transport, { slug, base: null, settings: SETTINGS, cards });
	const totals = [Number(await site.php(STORED))];
	for (let edit = 0; edit < EDITS; edit++) {
		const { id, name } = cards[edit];
		await changeCard(
			transport,
			slug,
			id,
			edit % 4 ? { text: 'Changed.' } : { name: `New ${name}` },
		);
		totals.push(Number(await site.php(STORED)));
	}
	return totals
		.slice(1)
		.map((total, edit) => total - totals[edit])
		.sort((a, b) => a - b);
}
