import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../presets/index.ts';
import { Refusal } from '../shared/refusal.ts';
import { withoutDefaults } from './features.ts';
import { readPreset, readPresetFile, writePreset } from './preset-file.ts';

const FROZEN = readFileSync(
	new URL('../../tests/fixtures/preset-v1.json', import.meta.url),
	'utf8',
);
const name = { key: 'name', label: 'Name', type: 'text' };
const gold = { key: 'gold', label: 'Gold', type: 'number' };
const preset = (rest) => JSON.stringify({ format: 1, fields: [name], ...rest });

describe('readPreset', () => {
	it.each([...Object.entries(PRESETS), ['version 1', JSON.parse(FROZEN)]])(
		'reads back %s unchanged',
		(_, settings) =>
			expect(withoutDefaults(readPreset(writePreset(settings)))).toEqual(withoutDefaults(settings)),
	);

	it('fills what is left out', () => {
		expect(readPreset(preset({ title: ' ' }))).toEqual({
			format: 1,
			title: 'Cards',
			fields: [name],
			costField: null,
			nullLabel: '–',
			budget: null,
			imagePattern: '/images/{name}.jpg',
		});
	});

	it('lets neither the demo’s mark, its art nor withdrawn cards out or in', () => {
		const text = preset({ demo: true, withdrawn: ['spy'], imagePattern: '/demo/art/{name}.svg' });
		expect(writePreset(JSON.parse(text))).not.toMatch(/demo|spy/);
		expect(JSON.stringify(readPreset(text))).not.toMatch(/demo|spy/);
	});

	it.each([
		['{ "format": 1, }', /not valid JSON.*position 15/],
		['null', /not a preset/],
		[preset({ format: 2 }), /newer/],
		[preset({ fields: [] }), /key “name”/],
		[preset({ fields: [{ ...name, type: 'number' }] }), /text field with the key “name”/],
		[preset({ fields: [name, null] }), /“fields › 2” must be of the JSON type object/],
		[preset({ fields: [name, name] }), /Field 2 has the key “name”/],
		[preset({ fields: [name, { ...name, key: 'id' }] }), /Field 2 has the key “id”/],
		[preset({ fields: [name, { ...gold, key: 'Gold' }] }), /“fields › 2 › key” must be a small/],
		[preset({ fields: [{ ...name, type: 'date' }] }), /text, number, choice, list/],
		[preset({ fields: [{ ...name, aliases: 'Card' }] }), /“fields › 1 › aliases”/],
		[preset({ fields: [name, { ...gold, range: [9, 1] }] }), /Field 2: The range runs backwards/],
		[preset({ fields: [name, { ...gold, range: [1] }] }), /must hold 2 values/],
		[preset({ costField: 'name' }), /costField/],
		[preset({ imageField: 'art' }), /imageField/],
		[preset({ nullLabel: 0 }), /nullLabel/],
		[preset({ budget: -1 }), /“budget” must be 0 or more/],
		[preset({ bugdet: 1 }), /“bugdet” is not a setting/],
		[preset({ constructor: 1 }), /“constructor” is not a setting/],
		[preset({ rules: [{ type: 'copies' }] }), /“rules › 1 › where” is missing/],
		[preset({ rules: [{ type: 'copies', where: [] }] }), /“rules › 1 › amount” is missing/],
		[preset({ leader: [{ field: 'rank', values: [1] }] }), /“rank”, but no field has that key/],
		[preset({ budget: 7 }).replace('7', '1e999'), /“budget” holds a number that is too large/],
		[preset({ title: '\ud800' }), /“title” holds .* a broken character/],
		[preset({ '\ud800': 1 }), /a broken character/],
	])('refuses %s', (text, message) => {
		expect(() => readPreset(text)).toThrow(message);
	});

	it('gives settings or a refusal, whichever part is replaced', () => {
		const replaced = (part, value) => {
			let count = 0;
			return JSON.stringify(JSON.parse(FROZEN, (_, old) => (count++ === part ? value : old)));
		};
		const value = fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined });
		const property = fc.property(fc.nat(150), value, (part, value) => {
			try {
				readPreset(replaced(part, value) ?? '');
			} catch (error) {
				expect(error).toBeInstanceOf(Refusal);
			}
		});
		fc.assert(property, { seed: 3, numRuns: 1000 });
	});
});

describe('readPresetFile', () => {
	it.each(['utf8', 'utf16le'])('reads %s with a byte order mark', async (encoding) => {
		const file = new Blob([Buffer.from(`\ufeff${FROZEN}`, encoding)]);
		expect(await readPresetFile(file)).toEqual(JSON.parse(FROZEN));
	});

	it('names the limit for a huge file', async () => {
		await expect(readPresetFile(new Blob([' '.repeat(2e6)]))).rejects.toThrow('over 1000 kB');
	});
});
