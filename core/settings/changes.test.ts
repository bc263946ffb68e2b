import { expect, it } from 'vitest';
import GUILDS from '../../tests/fixtures/preset-v1-sections.json' with { type: 'json' };
import cases from '../../tests/fixtures/settings-cases.json' with { type: 'json' };
import { describeChanges } from './changes.ts';

const FULL = { ...cases.base, ...cases.valid.everything };

function after(edit, from = FULL) {
	const to = JSON.parse(JSON.stringify(from));
	edit(to);
	return describeChanges(from, to);
}

const pathsIn = (value, path = []) =>
	Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
		[...path, key],
		...pathsIn(inner, [...path, key]),
	]);

it('words a change to a zero’s label, the credit, the purpose and the marks of a database', () => {
	const lines = after((to) => {
		to.fields[1].zeroLabel = 'Gratis';
		Object.assign(to, { credit: undefined, purpose: 'table', demo: false, withdrawn: [] });
	});
	expect(lines).toEqual([
		'Gold (Shown for 0: Free → Gratis)',
		'Used for: Reference entries → A roll table',
		'Credit: CC BY 4.0 → none',
		'Demo cards: yes → no',
		'Cards deleted on the site: 1 → 0',
	]);
});

it('words a field’s properties, with the usual value for one that is absent', () => {
	const lines = after(({ fields }) => {
		fields[2] = { key: 'tags', label: 'Traits', type: 'choice', aliases: ['Tags'], filter: false };
	});
	expect(lines).toEqual([
		'Field renamed: Tags → Traits',
		'Traits (Type: List → Choice; Filter: yes → no; Options: Hero, Unit → none; Separator: “;” → “,”; Case-sensitive: yes → no)',
	]);
});

it.each([FULL, GUILDS])(
	'lets no value change unreported, and no list empty or turn round',
	(all) => {
		const others = (value, key) => {
			if (key === 'type' || key === 'purpose') {
				return [{ text: 'number', reference: 'table' }[value] ?? 'text'];
			}
			if (Array.isArray(value)) {
				return value.length > 1 ? [value.toReversed()] : value.length ? [[]] : [];
			}
			if (typeof value === 'object') return value ? [] : [7];
			return [typeof value === 'boolean' ? !value : value + 1];
		};
		const unreported = pathsIn(all).filter((path) => {
			const holderIn = (settings) => path.slice(0, -1).reduce((part, key) => part[key], settings);
			const key = path.at(-1);
			return others(holderIn(all)[key], key).some(
				(other) => !after((to) => (holderIn(to)[key] = other), all).length,
			);
		});
		expect(pathsIn(all).length).toBeGreaterThan(100);
		expect(unreported).toEqual([]);
	},
);

it('words changes to sections, derived fields and the rest of a game’s rules', () => {
	const lines = after((to) => {
		Object.assign(to, { startFormat: 'casual', sameCard: ['name'], unlisted: 'has:favour' });
		Object.assign(to, { counter: undefined, listWord: 'squad' });
		Object.assign(to.sections[2], { cards: undefined, most: '7', formats: undefined });
		to.sections[3] = { key: 'vault', label: 'Vault' };
		to.derived[0].from.pop();
	}, GUILDS);
	expect(lines).toEqual([
		'Starting format: League → Casual',
		'Section removed: Maybe',
		'Section Sideboard (Holds: Kind is not Master → any card; At most: 5 → 7; Formats: League → all)',
		'Section added: Vault',
		'The same card: Name, Rank → Name',
		'Derived field Craft (Look in: Traits, Also called → Traits)',
		'Cards that are never listed: Kind is Token → Favour has a value',
		'Counter: The number of cards → The total cost',
		'Word for a list: Deck → Squad',
	]);
});

it('says what a rule in the owner’s words now asks', () => {
	expect(after(({ rules }) => (rules[0].amount = 2))).toEqual([
		expect.stringMatching(/^The rule “No heroes.”: No cards .* → Exactly 2 cards /),
	]);
});

it('reports a rule that is added twice', () => {
	expect(after(({ rules }) => rules.push(rules[3]))).toEqual([
		'Rule added: At most 4 copies of each card.',
	]);
});

it('reports a change that reads the same before and after', () => {
	expect(after((to) => (to.withdrawn = ['thief']))).toEqual(['Cards deleted on the site: changed']);
	expect(after((to) => (to.fields[2].options = ['Hero, Unit']))).toEqual([
		'Tags (Options: changed)',
	]);
});

it('says nothing of another spelling of the same settings', () => {
	const lines = after((to) => {
		Object.assign(to.fields[0], { filter: true, column: false, aliases: [] });
		Object.assign(to, { idField: null, imageField: null, imageFolder: '', cardBack: '' });
		Object.assign(to, { leader: [], rules: [], formats: [], withdrawn: [], demo: false });
		Object.assign(to, { cardSize: [63, 88], features: { csv: true } });
	}, cases.base);
	expect(lines).toEqual([]);
});
