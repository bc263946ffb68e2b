import { beforeEach, describe, expect, it } from 'vitest';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { phpLiteral } from '../support/site.ts';
import { API, SETTINGS, useSite } from './support.ts';

const site = useSite();
const CARDS = `${API}/game/cards`;
const settings = {
	...SETTINGS,
	nullLabel: 'None',
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'level', label: 'Level', type: 'number', zeroLabel: 'Cantrip' },
		{ key: 'gold', label: 'Gold', type: 'number' },
		{ key: 'tags', label: 'Tags', type: 'list', separator: ';' },
	],
};
const ROWS = [
	['a', 'A', 0, 1000, ['Elf']],
	['b', 'B', 1, -2, ['Orc']],
	['c', 'C', 3, null, ['Elf;Orc']],
	['d', 'D', 'Cantrip', '007', null],
	['e', 'E', null, 'n/a', null],
];
const WORD = 'is not a number';

/** A field, a cell, the value that it stands for, and words from the note on it. */
const CELLS = [
	['level', 'three', 'three', WORD],
	['level', 'Cantrip', 0],
	['level', 'CANTRIP', 0],
	['level', '3rd', 3],
	['level', 'Level 4', 4],
	['level', '2nd-level', 2],
	['level', '03', 3],
	['gold', 'Cantrip', 'Cantrip', WORD],
	['gold', '3rd', '3rd', WORD],
	['gold', '2E5', '2E5', WORD],
	['gold', '½', '½', WORD],
	['gold', `two\n ${'é'.repeat(50)}`, `two\n ${'é'.repeat(50)}`, `“two ${'é'.repeat(36)}…”`],
	['gold', 'X', 'X'],
	['gold', '2+', '2+'],
	['gold', '∞', '∞'],
	['gold', '1-3', '1-3'],
	['gold', '10-12', '10-12', WORD],
	['gold', '0', 0],
	['gold', '0.5', 0.5],
	['gold', '1,5', 1.5],
	['gold', '−4', -4],
	['gold', '１２', 12],
	['gold', '12 000', 12000],
	['gold', '1.000.000', 1000000],
	['gold', '1.5E+3', 1500],
	['gold', '+2', 2, 'the number 2.'],
	['gold', '007', 7, 'the number 7.'],
	['gold', '-01.5', -1.5, 'the number -1.5.'],
	['gold', '1,234', 1234, 'as 1234, but could mean 1.234.'],
	['gold', '+1.250', 1.25, 'as 1.25, but could mean 1250.'],
	['gold', '9007199254740993', '9007199254740993', 'too large'],
	['gold', '1e+999', '1e+999', 'too large'],
	['gold', 'N/A', null],
	['gold', '—', null],
	['gold', 'none', null],
	['tags', 'Imp; Rat', ['Imp', 'Rat']],
];

const ids = async (query) =>
	(await site.rest('GET', `${CARDS}?${query}`)).body.map(({ id }) => id).join('');
const publish = (rows) =>
	site.publish('game', [rows], { settings, columns: ['id', 'name', 'level', 'gold', 'tags'] });

beforeEach(() => site.empty());

it('reads a cell alike in an upload, a write and a filter, with the same notes', async () => {
	await publish([['a', 'A', null, null, null]]);
	const answers = JSON.parse(
		await site.stage(`$answers = array();
			foreach ( json_decode( ${phpLiteral(JSON.stringify(CELLS))} ) as list( $key, $cell ) ) {
				$card    = call( 'PUT', '/game/cards/a', json_encode( array( 'name' => 'A', $key => $cell ) ) )->get_data();
				$request = new WP_REST_Request( 'GET', '${CARDS}' );
				$request->set_query_params( array( 'filter' => array( $key => false === strpos( $cell, ',' ) ? $cell : array( $cell ) ) ) );
				$answers[] = array( $card[ $key ], $card['_problems'] ?? array(), count( rest_do_request( $request )->get_data() ) );
			}
			echo json_encode( $answers );`),
	);
	for (const [place, [field, cell, value, words]] of CELLS.entries()) {
		const csv = new TextEncoder().encode(`name,${field}\nA,"${cell}"`);
		const { cards, problems } = await readSpreadsheet(csv, { settings, partial: true });
		const notes = problems.map(({ message }) => ({ field, message }));
		expect([cards[0][field], notes], cell).toEqual([
			value,
			words ? [{ field, message: expect.stringContaining(words) }] : [],
		]);
		const found = /^\d+,\d{3}$/.test(cell) ? 0 : 1;
		expect(answers[place], cell).toEqual([value, notes, found]);
	}
});

describe('_problems', () => {
	const fieldsOf = ({ status, body }) => [status, body._problems?.map(({ field }) => field)];
	beforeEach(() => publish(ROWS));

	it('comes with each kind of write, which keeps its status', async () => {
		const values = { gold: '+1', level: 'three', name: 'New' };
		const both = ['level', 'gold'];
		expect(fieldsOf(await site.rest('POST', CARDS, values))).toEqual([201, both]);
		expect(fieldsOf(await site.rest('PUT', `${CARDS}/a`, values))).toEqual([200, both]);
		expect(fieldsOf(await site.rest('PATCH', `${CARDS}/b`, values))).toEqual([200, both]);
		expect(fieldsOf(await site.rest('PATCH', `${CARDS}/b`, { gold: 5 }))).toEqual([200, undefined]);
	});

	it('is not part of the card, and is ignored when an answer is sent back', async () => {
		const { body, headers } = await site.rest('PATCH', `${CARDS}/a`, { level: 'three' });
		const read = await site.rest('GET', `${CARDS}/a`);
		expect(read.body).toEqual({ id: 'a', name: 'A', level: 'three', gold: 1000, tags: ['Elf'] });
		expect(read.headers.get('ETag')).toBe(headers.get('ETag'));
		for (const method of ['PUT', 'PATCH']) {
			expect((await site.rest(method, `${CARDS}/a`, body)).body).toEqual(body);
		}
		expect((await site.rest('GET', `${API}/game/revisions`)).body.total).toBe(2);
		const copy = await site.rest('POST', CARDS, { ...body, id: 'copy', level: 3 });
		expect(fieldsOf(copy)).toEqual([201, undefined]);
	});

	it('does not say that text was read as a number when it was kept', async () => {
		const { body } = await site.rest('PATCH', `${CARDS}/d`, { gold: '007' });
		expect([body.gold, body._problems]).toEqual(['007', undefined]);
	});
});

it('reads ranges, lists and several values in a filter as a write would', async () => {
	await publish(ROWS);
	for (const [query, expected] of [
		['filter[level]=Cantrip..1st', 'ab'],
		['filter[level]=1st-3rd', 'bc'],
		['filter[level]=Level 2..', 'c'],
		['filter[level]=1st,3rd-level', 'bc'],
		['without[level]=1st,n/a', 'acd'],
		['filter[gold]=−3..1 000', 'ab'],
		['filter[gold]=-3--1', 'b'],
		['filter[gold][]=1,000.0', 'a'],
		// A lone comma is a decimal mark, as in the search box.
		['filter[level][]=1,000', 'b'],
		['filter[gold]=..', ''],
		['filter[gold]=-', 'c'],
		['filter[tags]=elf;orc', 'abc'],
		['filter[tags][]=elf;orc', 'c'],
		// What a card holds as typed is still found.
		['filter[level]=Cantrip', 'ad'],
		['filter[gold]=007', 'd'],
		['filter[gold]=n/a', 'e'],
	]) {
		expect(await ids(query), query).toBe(expected);
	}
});
