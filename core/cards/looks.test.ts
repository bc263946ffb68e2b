import { expect, it } from 'vitest';
import schema from '../settings/settings.schema.json' with { type: 'json' };
import { coloursOf, frameOf } from './colours.ts';
import { inkOn, mix } from './contrast.ts';
import { ICONS } from './icons.ts';
import { cardColour, lookOf } from './looks.ts';

const field = (more = {}) => ({
	key: 'kind',
	label: 'Kind',
	type: 'choice',
	column: true,
	...more,
});
const rgb = (hex) => hex.match(/\w\w/g).map((pair) => Number(`0x${pair}`) / 255);

function hue(hex) {
	const [r, g, b] = rgb(hex);
	return (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
}

/** WCAG 2.2, “contrast ratio”. */
function ratio(...colours) {
	const [dark, light] = colours
		.map((hex) =>
			rgb(hex).reduce(
				(sum, c, at) =>
					sum +
					[0.2126, 0.7152, 0.0722][at] * (c > 0.03928 ? ((c + 0.055) / 1.055) ** 2.4 : c / 12.92),
				0.05,
			),
		)
		.sort((a, b) => a - b);
	return light / dark;
}

it('keeps icons and a face’s words readable on any colour', () => {
	expect(ratio('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
	const colours = Array.from({ length: 4096 }, (_, n) =>
		n.toString(16).padStart(3, '0').replace(/./g, '$&$&').replace(/^/, '#'),
	);
	const worst = (measure) => Math.min(...colours.map(measure));
	expect(worst((colour) => ratio(colour, inkOn(colour)))).toBeGreaterThanOrEqual(4.5);
});

it('mixes towards black and white', () => {
	expect([mix('#c86400', 0, 0.5), mix('#000000', 255, 1)]).toEqual(['#643200', '#ffffff']);
});

it('draws a colour’s name in that colour, wherever it comes', () => {
	const hues = { Red: 0, 'Dark RED': 0, Rouge: 0, Yellow: 52, Grün: 135, blue: -145 };
	const names = Object.keys(hues);
	for (const order of [names, names.toReversed()]) {
		const colours = coloursOf(field({ options: order }), order);
		order.forEach((name, at) => expect(Math.abs(hue(colours[at]) - hues[name])).toBeLessThan(10));
	}
	expect(lookOf(field(), 'Hundred')).toBeUndefined();
	expect(lookOf(field(), 'constructor')).toBeUndefined();
});

it('gives other values colours that differ from each other and from the named', () => {
	const [, ...others] = coloursOf(field(), ['Red', 'Ice', 'Fire', 'Air', 'Earth', 'Void']);
	expect(new Set(others).size).toBe(5);
	for (const colour of others) expect(Math.abs(hue(colour))).toBeGreaterThan(15);
});

it('lets the owner’s colour win, and keeps a name’s colour under an icon', () => {
	const looks = [
		{ value: 'red', color: '#000001' },
		{ value: 'Blue', icon: 'drop' },
	];
	expect(lookOf(field({ looks }), 'Red').color).toBe('#000001');
	expect(lookOf(field({ looks }), 'blue')).toMatchObject({ icon: 'drop', color: '#2266cc' });
	const exact = field({
		type: 'list',
		caseSensitive: true,
		looks: [{ value: 'POT', icon: 'axe' }],
	});
	expect([lookOf(exact, 'POT')?.icon, lookOf(exact, 'pot')]).toEqual(['axe', undefined]);
});

it('colours a card by the last field that the owner coloured, before any name', () => {
	const fields = [
		field({ looks: [{ value: 'Unit', color: '#111111' }] }),
		field({ key: 'pitch', type: 'number', looks: [{ value: '2', color: '#222222' }] }),
		field({ key: 'tint' }),
	];
	const colour = (kind, pitch) => cardColour({ kind, pitch, tint: 'Red' }, { fields });
	expect([colour('Unit', 2), colour('Unit', null), colour('Item', 3)]).toEqual([
		'#222222',
		'#111111',
		'#cc2222',
	]);
});

it('frames a card in its chart’s colour', () => {
	const kinds = field({ options: ['Hero', 'Unit', 'Item'] });
	const frames = ['Unit', 'Item'].map((kind) => frameOf({ kind }, [kinds]));
	expect(frames).toEqual(coloursOf(kinds, ['Unit', 'Item']));
});

it('leaves grey a card that is empty in the owner’s coloured field', () => {
	const pitch = field({ key: 'pitch', type: 'number', looks: [{ value: '1', color: '#cc2222' }] });
	const channels = rgb(frameOf({ kind: 'Weapon', pitch: null }, [field(), pitch]));
	expect(Math.max(...channels) - Math.min(...channels)).toBeLessThan(0.1);
});

it('has the icons that settings may name', () => {
	expect(Object.keys(ICONS)).toEqual(schema.$defs.IconName.enum);
});
