import { expect } from 'vitest';
import fixture from '../fixtures/filter-cases.json' with { type: 'json' };
import { phpLiteral } from '../support/site.ts';
import { API } from './support.ts';

/** Asks the cards route what core/search/filter-cases.test.ts asks the builder, all in one request. */
export async function expectFilterCases(site) {
	const { settings, columns, rows, cases } = fixture;
	await site.publish('cases', [rows.slice(0, 4), rows.slice(4)], { settings, columns });
	const output = await site.php(`$found = array();
		foreach ( json_decode( ${phpLiteral(JSON.stringify(cases))} ) as $case ) {
			parse_str( "per_page=100&$case->api", $query );
			$request = new WP_REST_Request( 'GET', '${API}/cases/cards' );
			$request->set_query_params( $query );
			$data = rest_do_request( $request )->get_data();
			$found[ $case->rule ] = $data['message'] ?? array_column( $data, 'id' );
		}
		echo json_encode( $found );`);
	expect(JSON.parse(output)).toEqual(Object.fromEntries(cases.map(({ rule, ids }) => [rule, ids])));
	await site.rest('DELETE', `${API}/cases`);
}
