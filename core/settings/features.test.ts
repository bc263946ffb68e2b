import { expect, it } from 'vitest';
import schema from './settings.schema.json' with { type: 'json' };
import { PRESETS } from '../../presets/index.ts';
import { FEATURES } from '../cards/features.ts';
import {
	applyPreset,
	describeChanges,
	featureGroups,
	mergeSettings,
	readPreset,
	same,
	withFeature,
	writePreset,
} from './index.ts';

const PLAIN = PRESETS['legacys-allure'];
const EXTRAS = { features: { proxies: true, csv: false }, cardBack: '/b.png', cardSize: [59, 86] };
const CHANGED = { ...PLAIN, ...EXTRAS };

it('gives every feature one switch, and a place in the server’s schema', () => {
	const switched = featureGroups().flatMap(({ switches }) => switches.map((one) => one.feature));
	expect(switched.sort()).toEqual(Object.keys(FEATURES).sort());
	expect(Object.keys(schema.$defs.Features.properties).sort()).toEqual(switched);
});

it('leaves nothing to save once a feature is switched back', () => {
	expect(same(withFeature(withFeature(PLAIN, 'csv', false), 'csv', true), PLAIN)).toBe(true);
});

it('carries them in a preset, and keeps them under a preset that is silent', () => {
	expect(applyPreset(PLAIN, readPreset(writePreset(CHANGED)))).toMatchObject(EXTRAS);
	expect(applyPreset(CHANGED, PLAIN)).toMatchObject(EXTRAS);
	expect(describeChanges(PLAIN, CHANGED)).toEqual([
		'Switched off: CSV export',
		'Switched on: Proxies',
		'Card back: none → /b.png',
		'Card size: 63 × 88 mm → 59 × 86 mm',
	]);
});

it('does not let the demo’s preset give real art away', () => {
	const { features, cardBack } = readPreset(writePreset({ ...CHANGED, demo: true }));
	const { cardPages, accounts, publishing, ...portable } = FEATURES;
	expect(features).toEqual({ ...portable, csv: false, proxies: false, tabletop: false });
	expect(cardBack).toBeUndefined();
});

it('restores the usual switches, size and back from a preset that was exported with them', () => {
	const restored = applyPreset(CHANGED, readPreset(writePreset(PLAIN)));
	expect(describeChanges(PLAIN, restored)).toEqual([]);
});

it('never switches card pages, accounts or publishing by a preset', () => {
	const open = { ...PLAIN, features: { cardPages: true, publishing: true } };
	const written = { ...PLAIN, features: { cardPages: false, accounts: true, csv: false } };
	expect(writePreset(open)).not.toMatch(/cardPages|accounts|publishing/);
	expect(readPreset(JSON.stringify(written)).features).toEqual({ csv: false });
	expect(applyPreset(open, written).features).toEqual({ ...open.features, csv: false });
	expect(applyPreset(PLAIN, open).features).toEqual({});
});

it('keeps two owners’ changes to different switches', () => {
	const [mine, theirs] = ['csv', 'undo'].map((feature) => withFeature(PLAIN, feature, false));
	expect(mergeSettings(PLAIN, mine, theirs).features).toEqual({ csv: false, undo: false });
});

it.each([
	[{ features: { proxys: true } }, '“features › proxys” is not a setting'],
	[{ cardSize: [630, 88] }, '“cardSize › 1” must be 190 or less'],
	[{ cardBack: 'file:///back.png' }, 'not a web address'],
])('refuses a preset with %j', (changes, words) => {
	expect(() => readPreset(JSON.stringify({ ...PLAIN, ...changes }))).toThrow(words);
});
