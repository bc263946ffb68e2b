import { expect } from 'vitest';
import ranks from '../fixtures/filter-cases-ranks.json' with { type: 'json' };
import plain from '../fixtures/filter-cases.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { API } from './support.ts';

/** Asks both lists of cards what core/search/filter-cases.test.ts asks the builder. */
export async function expectFilterCases(site) {
	for (const fixture of [plain, ranks]) await expectCases(site, fixture);
}

async function expectCases(site, { settings, columns, rows, cases }) {
	await site.publish('cases', [rows.slice(0, 4), rows.slice(4)], { settings, columns });
	const output = await site.php(`$found = array();
		foreach ( json_decode( ${phpLiteral(JSON.stringify(cases))} ) as $case ) {
			parse_str( "per_page=100&$case->api", $query );
			$request = new WP_REST_Request( 'GET', '${API}/cases/cards' );
			$request->set_query_params( $query );
			$data = rest_do_request( $request )->get_data();
			$request->set_route( '${API}/cases/all-cards' );
			$all = iterator_to_array( rest_do_request( $request )->get_data(), false );
			$found[ $case->rule ] = $data['message'] ?? array( array_column( $data, 'id' ), array_column( $all, 'id' ) );
		}
		echo json_encode( $found );`);
	expect(JSON.parse(output)).toEqual(
		Object.fromEntries(cases.map(({ rule, ids }) => [rule, [ids, ids]])),
	);
	await site.rest('DELETE', `${API}/cases`);
}
