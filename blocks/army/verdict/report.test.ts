import { describe, expect, it } from 'vitest';
import { reportOn } from './report.ts';

const SETTINGS = {
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'kind', label: 'Kind', type: 'choice' },
		{ key: 'gold', label: 'Gold', type: 'number' },
	],
	costField: 'gold',
	formats: [{ key: 'duel', label: 'Duel', budget: 10 }],
	sections: [
		{ key: 'tokens', label: 'Tokens', cards: 'kind:Token', uncounted: true },
		{ key: 'main', label: 'Main', least: '3' },
		{ key: 'maybe', label: 'Maybe', byChoice: true, uncounted: true, unseen: true },
	],
	rules: [
		{ type: 'measure', label: 'Three of each.', each: true, most: '3', formats: ['duel'] },
		{ type: 'measure', measure: 'cards', most: '5', total: 'Titles' },
	],
};
const CARDS = [
	{ id: 'imp', name: 'Imp', kind: 'Unit', gold: 3 },
	{ id: 'egg', name: 'Egg', kind: 'Token', gold: 7 },
];
const line = (id, quantity, more) => ({
	id,
	label: id,
	quantity,
	chosen: '',
	section: 'main',
	counted: true,
	cost: 1,
	...more,
});
const MAYBE = { chosen: 'maybe', section: 'maybe', counted: false };
const report = (lines, list, settings = SETTINGS) =>
	reportOn({ formatKey: 'duel', budget: 10, lines, ...list }, CARDS, settings);

describe('the report on a list in an article', () => {
	it('passes a legal list, and counts its sections and further totals', () => {
		const found = report([line('imp', 3), line('imp', 9, MAYBE)]);
		expect(found).toMatchObject({ legal: true, aside: '', warnings: [] });
		expect(found.gauges.map(({ text }) => text)).toEqual([
			'Main: 3 (at least 3)',
			'Maybe: 9',
			'Titles: 1 (at most 5)',
		]);
		expect([found.recount, found.notes.length]).toEqual([undefined, 1]);
	});

	it('names the budget and each broken rule, at today’s costs', () => {
		expect(report([line('imp', 4, { cost: 0 })])).toMatchObject({
			legal: false,
			aside: '2 problems',
			warnings: [
				{ text: 'The total of 12 is over the budget of 10.', names: [] },
				{ text: expect.stringMatching(/^Three of each.*1 too many/), names: ['imp'] },
			],
		});
	});

	it('fails a list for a card that has left the game, unless no rule sees it', () => {
		expect(report([line('imp', 3), line('wolf', 1)])).toMatchObject({
			legal: false,
			warnings: [{ text: 'These cards are no longer in the game:', names: ['wolf'] }],
		});
		expect(report([line('imp', 3), line('wolf', 1, MAYBE)]).legal).toBe(true);
	});

	it('counts by today’s sections, whatever was saved', () => {
		const found = report([line('imp', 4, { counted: false }), line('egg', 1), line('wolf', 2)]);
		expect(found.notes[1]).toContain('sections have changed');
		expect(found.recount).toEqual({ total: 4 * 3 + 2 * 1, size: 4 + 2 });
		expect(found.warnings[1].text).toBe('The total of 12 is over the budget of 10.');
	});

	it('says what it did not check', () => {
		const unnamed = report([line('imp', 4)], { formatKey: null, budget: null });
		expect(unnamed).toMatchObject({ legal: true, aside: 'No format' });
		const newer = { ...SETTINGS, rules: [{ type: 'measure', most: '((' }] };
		expect(report([line('imp', 3)], {}, newer)).toMatchObject({ aside: '1 rule not checked' });
	});
});
