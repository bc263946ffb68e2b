import { expect, it } from 'vitest';
import { PRESETS } from '../../presets/index.ts';
import { mergeSettings } from './merge.ts';

const BASE = PRESETS['legacys-allure'];
const field = (settings, key) => settings.fields.find((one) => one.key === key);

function merge(...edits) {
	const [mine, theirs] = edits.map((edit) => {
		const settings = structuredClone(BASE);
		edit(settings);
		return settings;
	});
	return mergeSettings(BASE, mine, theirs);
}

it('keeps each side’s settings, and mine where both changed one', () => {
	const merged = merge(
		(mine) => Object.assign(mine, { budget: null, title: 'Mine', leader: undefined }),
		(theirs) => Object.assign(theirs, { nullLabel: '?', title: 'Theirs' }),
	);
	expect(merged).toEqual({
		...BASE,
		budget: null,
		title: 'Mine',
		nullLabel: '?',
		leader: undefined,
	});
});

it('merges fields part by part, in my order, without those that either removed', () => {
	const merged = merge(
		(mine) => {
			field(mine, 'gold').label = 'Price';
			field(mine, 'mana').label = 'Magic';
			mine.fields = mine.fields.filter(({ key }) => key !== 'owner').reverse();
		},
		(theirs) => {
			field(theirs, 'gold').range = [0, 9];
			theirs.fields = theirs.fields.filter(({ key }) => key !== 'mana');
			theirs.fields.push({ key: 'set', label: 'Set', type: 'choice' });
		},
	);
	expect(merged.fields.map(({ key }) => key).join(' ')).toBe(
		'slots faction health movement range power gold type text name set',
	);
	expect(field(merged, 'gold')).toMatchObject({ label: 'Price', range: [0, 9] });
});

it('merges rules that both edited, added and removed', () => {
	const copies = { type: 'copies', amount: 3, where: [] };
	const size = { type: 'atLeast', amount: 5, where: [] };
	const merged = merge(
		(mine) => {
			mine.rules[3].amount = 4;
			mine.rules.push(copies);
		},
		(theirs) => {
			delete theirs.rules[3].off;
			theirs.rules.shift();
			theirs.rules.push(size);
		},
	);
	const slots = { ...BASE.rules[3], amount: 4, off: undefined };
	expect(merged.rules).toEqual([BASE.rules[1], BASE.rules[2], slots, size, copies]);
});

it('adds nothing twice when a save went through but its answer was lost', () => {
	const edit = (settings) => {
		settings.rules.push({ type: 'copies', amount: 3, where: [] });
		settings.formats.push({ key: 'epic', label: 'Epic', budget: 300 });
	};
	expect(merge(edit, edit)).toMatchObject({ rules: { length: 5 }, formats: { length: 4 } });
});

it('keeps the symbols and the looks that each side added', () => {
	const adding = (name) => (settings) => {
		settings.symbols = [{ token: `{${name}}`, word: name }];
		field(settings, 'faction').looks = [{ value: name, icon: 'sun' }];
	};
	const merged = merge(adding('mine'), adding('theirs'));
	expect(merged.symbols.map(({ word }) => word)).toEqual(['theirs', 'mine']);
	expect(field(merged, 'faction').looks.map(({ value }) => value)).toEqual(['theirs', 'mine']);
});
