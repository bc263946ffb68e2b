import { expect, it } from 'vitest';
import POOLS from '../../tests/fixtures/settings-v1-looks.json' with { type: 'json' };
import { applyPreset } from './apply-preset.ts';
import { readPreset, writePreset } from './preset-file.ts';
import { settingsFault } from './validate.ts';

const [name] = POOLS.fields;
const pinned = (key, rest) => ({ key, label: key, type: 'choice', pinned: true, ...rest });
const preset = (...fields) => readPreset(JSON.stringify({ format: 1, fields: [name, ...fields] }));
const pinsOf = ({ fields }) => fields.filter((field) => field.pinned).map(({ key }) => key);

it('opens the frozen settings, and exports all but their starters', () => {
	expect(settingsFault(POOLS)).toBeUndefined();
	const { starters, ...rest } = POOLS;
	const read = readPreset(writePreset(POOLS));
	expect(read).toMatchObject(rest);
	expect(read).not.toHaveProperty('starters');
});

it('keeps the backs, their folder, the symbols and the type field under a preset without them', () => {
	const { backField, backPattern, imageFolder, symbols, typeField } = POOLS;
	const kept = { backField, backPattern, imageFolder, symbols, typeField };
	expect(applyPreset(POOLS, preset())).toMatchObject(kept);
});

it.each([
	['a third pin', [pinned('a'), pinned('b'), pinned('c')], 4],
	['pinned text', [pinned('a', { type: 'text' })], 2],
	['a pin that is no filter', [pinned('a', { filter: false })], 2],
])('refuses %s', (_, fields, place) =>
	expect(() => preset(...fields)).toThrow(new RegExp(`Field ${place}: .* up to 2 filters`)),
);

it('lets a preset’s pins go before the database’s own', () =>
	expect(pinsOf(applyPreset(POOLS, preset(pinned('a'))))).toEqual(['a', 'kind']));

it('exports no more pins than an import takes', () => {
	const crowded = { ...POOLS, fields: [...POOLS.fields, pinned('a')] };
	expect(pinsOf(readPreset(writePreset(crowded)))).toEqual(['kind', 'shore']);
});
