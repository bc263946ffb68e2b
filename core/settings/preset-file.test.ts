import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../presets/index.ts';
import { readPreset } from './preset-file.ts';

const name = { key: 'name', label: 'Name', type: 'text' };
const preset = (rest) => JSON.stringify({ format: 1, fields: [name], ...rest });

describe('readPreset', () => {
	it.each(Object.entries(PRESETS))('reads %s unchanged', (_, settings) => {
		expect(readPreset(JSON.stringify(settings))).toEqual(settings);
	});

	it('fills what is left out, and drops the demo’s mark', () => {
		expect(readPreset(preset({ demo: true, title: ' ' }))).toEqual({
			format: 1,
			title: 'Cards',
			fields: [name],
			costField: null,
			nullLabel: '–',
			budget: null,
			imagePattern: '/images/{name}.jpg',
		});
	});

	it.each([
		['{ "format": 1, }', /not valid JSON.*position 15/],
		['null', /not a preset/],
		[preset({ format: 2 }), /newer/],
		[preset({ fields: [] }), /key is “name”/],
		[preset({ fields: [name, null] }), /Field 2/],
		[preset({ fields: [name, name] }), /Field 2/],
		[preset({ fields: [name, { ...name, key: 'id' }] }), /Field 2/],
		[preset({ fields: [{ ...name, type: 'date' }] }), /Field 1/],
		[preset({ fields: [{ ...name, aliases: 'Card' }] }), /Field 1/],
		[preset({ costField: 'name' }), /costField/],
		[preset({ nullLabel: 0 }), /nullLabel/],
	])('refuses %s', (text, message) => {
		expect(() => readPreset(text)).toThrow(message);
	});
});
