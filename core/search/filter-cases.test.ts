import { describe, expect, it } from 'vitest';
import ranks from '../../tests/fixtures/filter-cases-ranks.json' with { type: 'json' };
import plain from '../../tests/fixtures/filter-cases.json' with { type: 'json' };
import { toCards } from '../cards/rows.ts';
import { CardIndex } from './card-index.ts';
import { wordFilter } from './filter.ts';
import { wordFields } from './printed.ts';
import { readQuery } from './query.ts';

// tests/php/filter-cases.ts holds the REST API to the same cases.
describe.each([plain, ranks])('$settings.title', ({ settings, columns, rows, cases }) => {
	const { fields, nullLabel } = settings;
	const index = new CardIndex(toCards(rows, columns), fields, wordFields(settings));

	it.each(cases)('$rule', ({ builder, ids }) => {
		const query = readQuery(builder, { index, offered: fields, nullLabel, literal: true });
		expect(query.mistakes).toEqual([]);
		const found = index.search([...query.filters, ...query.words.map(wordFilter)]);
		expect(found.map(({ id }) => id)).toEqual(ids);
	});
});
