import { expect, it } from 'vitest';
import later from '../../tests/fixtures/settings-cases-sections.json' with { type: 'json' };
import first from '../../tests/fixtures/settings-cases.json' with { type: 'json' };
import { PRESETS } from '../../presets/index.ts';
import { ROLL_TABLE, SPELLS } from '../../presets/reference/index.ts';
import { Refusal } from '../shared/refusal.ts';
import { readPreset } from './preset-file.ts';
import schema from './settings.schema.json' with { type: 'json' };
import { settingsFault } from './validate.ts';

const cases = {
	base: first.base,
	valid: { ...first.valid, ...later.valid },
	invalid: [...first.invalid, ...later.invalid],
};

const textOf = (change, without) =>
	JSON.stringify({ ...cases.base, ...change, ...(without && { [without]: undefined }) });

it.each(Object.entries(cases.valid))('takes %s, in a preset too', (_, change) => {
	expect(settingsFault(JSON.parse(textOf(change)))).toBeUndefined();
	expect(readPreset(textOf(change)).rules).toEqual(change.rules);
});

it.each(cases.invalid)('refuses what breaks $breaks: $typescript', (one) => {
	const text = textOf(one.change, one.without);
	expect(settingsFault(JSON.parse(text))).toContain(one.typescript);
	// A preset may leave settings out.
	if (!one.without) expect(() => readPreset(text)).toThrow(Refusal);
});

it('takes the presets that ship', () => {
	for (const preset of [...Object.values(PRESETS), SPELLS, ROLL_TABLE]) {
		expect(settingsFault(preset)).toBeUndefined();
	}
});

// WordPress passes over a keyword that it does not know, so only a case shows that both enforce it.
it('has a case for every keyword that the schema uses', () => {
	const keywordsIn = ({ properties = {}, $defs = {}, oneOf = [], items, ...rest }) => [
		...Object.keys(rest),
		...(oneOf.length ? ['oneOf'] : []),
		...[...Object.values(properties), ...Object.values($defs), ...oneOf, items ?? []]
			.flat()
			.flatMap(keywordsIn),
	];
	const harmless = ['$schema', '$comment', '$ref', 'title', 'description', 'format'];
	const covered = [...harmless, ...cases.invalid.map(({ breaks }) => breaks)];
	expect(keywordsIn(schema).filter((keyword) => !covered.includes(keyword))).toEqual([]);
});
