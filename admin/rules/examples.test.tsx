import { expect, it } from 'vitest';
import { writePreset } from '../../core/settings/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { enterRules, withoutRules } from '../testing/enter-rules.ts';
import { screenFixture } from '../testing/screen.tsx';
import { publish } from '../../core/publish/index.ts';
import { transport } from '../shared/transport.ts';

const { site, screen } = screenFixture();

it.each([
	['vtes', { menus: true }],
	['netrunner', { menus: true }],
	['flesh-and-blood', { menus: false }],
	['commander', { menus: false }],
])('makes the preset %s from its fields alone', async (name, options) => {
	const game = PRESETS[name];
	const cards = [{ id: 'imp', name: 'Imp' }];
	await publish(transport, { slug: 'cards', base: null, settings: withoutRules(game), cards });
	await screen.open('rules');
	await enterRules(screen, game, options);
	await screen.save();

	// The screen gives a format a key that no earlier one can have had.
	const { settings } = site.summary();
	const exported = (settings.formats ?? []).reduce(
		(text, { key }, place) => text.replaceAll(key, game.formats[place].key),
		writePreset(settings),
	);
	expect(JSON.parse(exported)).toEqual(JSON.parse(writePreset(game)));
});
