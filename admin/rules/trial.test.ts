import { expect, it } from 'vitest';
import { encodeShare, sharedEntry } from '../../core/builder/link/army.ts';
import { settingsOf } from '../../core/builder/rules/testing/game.ts';
import { tryList } from './trial.ts';

const grunt = { id: 'grunt', name: 'Grunt', gold: 2 };
const catalog = { cards: [grunt], get: () => grunt };
const settings = settingsOf({ fields: 'gold:number', costField: 'gold', budget: 0 });

it('holds a list to a format’s budget of 0, but not to a default of 0, as the builder does', () => {
	const formats = [null, { key: 'free', label: 'Free', budget: 0 }];
	const verdicts = formats.map((format) => tryList('3 Grunt', catalog, settings, format).legal);
	expect(verdicts).toEqual([true, false]);
});

it('tries the list in a player’s link', () => {
	const entries = [sharedEntry(grunt, 3, 'gold')];
	const link = `https://example.com/#army=${encodeShare({ database: 'cards', name: '', formatKey: null, entries })}`;
	expect(tryList(link, catalog, settings, null).figures).toEqual(['Cards: 3', 'Cost: 6']);
});
