import { describe, expect, it } from 'vitest';
import { revisionOf } from './verify.ts';

const deck = (mark) =>
	new Map(['a', 'b'].map((id) => [id, { id, name: `${id} ${mark}`, tags: [mark] }]));
const published = new Map([
	['one', deck('I')],
	['two', deck('II')],
]);

const row = (id, mark) => [id, `${id} ${mark}`, [mark]];
const cardsUrl = (revision) => `/?kingdom_builder=cards&database=cards&revision=${revision}`;
const payload = (revision, ...rows) =>
	JSON.stringify({
		manifest: { revision, count: 2, columns: ['id', 'name', 'tags'] },
		chunks: rows.map((one) => [one]),
	});
const WHOLE = payload('one', row('a', 'I'), row('b', 'I'));

describe('an answer of cards', () => {
	it('is of its revision', () => {
		expect(revisionOf(cardsUrl('one'), WHOLE, published)).toBe('one');
	});

	it.each([
		['a chunk of another revision', payload('one', row('a', 'I'), row('b', 'II'))],
		['one cell of another', payload('one', row('a', 'I'), ['b', 'b I', ['II']])],
		['all of another', payload('two', row('a', 'II'), row('b', 'II'))],
		['a chunk too few', payload('one', row('a', 'I'))],
		['a chunk twice', payload('one', row('a', 'I'), row('a', 'I'))],
		['no end', WHOLE.slice(0, -2)],
	])('is of none with %s', (_, body) => {
		expect(revisionOf(cardsUrl('one'), body, published)).toBeNull();
	});
});

it('takes the current revision only if it was published, and with its own address', () => {
	const ask = (revision, named) =>
		revisionOf(
			'/?kingdom_builder=current',
			JSON.stringify({ revision, cardsUrl: cardsUrl(named) }),
			published,
		);
	expect([ask('two', 'two'), ask('two', 'one'), ask('x', 'x')]).toEqual(['two', null, null]);
});

describe('a page', () => {
	const part = (name, json) =>
		`<script data-part="${name}" data-encoding="base64">${btoa(json)}</script>`;
	const check = ({ named = 'one', mark = 'I', name = 'a I', end = '</html>' }) =>
		revisionOf(
			'/?page_id=4',
			`<div class="wp-block-kingdom-builder-builder"><kb-builder>
				${part('site', JSON.stringify({ cardsUrl: cardsUrl(named) }))}
				${part('cards', payload('one', row('a', mark)))}<li>${name}</li></div>${end}`,
			published,
		);

	it('is of its revision', () => expect(check({})).toBe('one'));

	it.each([{ named: 'two' }, { mark: 'II', name: 'a II' }, { name: 'a II' }, { end: '' }])(
		'is of none with %o',
		(fault) => expect(check(fault)).toBeNull(),
	);
});
