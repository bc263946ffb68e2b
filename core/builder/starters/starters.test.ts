import { describe, expect, it } from 'vitest';
import {
	applyPreset,
	describeChanges,
	mergeSettings,
	readPreset,
	withoutFormat,
	writePreset,
} from '../../settings/index.ts';
import schema from '../../settings/settings.schema.json' with { type: 'json' };
import { settingsFault } from '../../settings/validate.ts';
import { LIMITS } from '../../shared/limits.ts';
import { card, catalog, SETTINGS } from '../../testing/cards.ts';
import { findChanges } from '../army/changes.ts';
import { encodeShare } from '../link/army.ts';
import { findBrokenStarters } from './broken.ts';
import { checkStarter } from './check.ts';
import { starterContents } from './contents.ts';
import { correctLine, readStarter, spellOutLink } from './text.ts';

const ARGOG = card('Argog', { type: 'Hero', faction: 'Gath' });
const GRUNT = card('Grunt', { type: 'Unit', faction: 'Gath', gold: 2 });
const TROLL = card('Troll', { type: 'Unit', faction: 'Gath', gold: 10 });
const CARDS = [ARGOG, GRUNT, TROLL];
const line = (quantity, { id, name }, more = {}) => ({ id, name, quantity, ...more });
const MOB = {
	name: 'Mob',
	description: 'Many.',
	formatKey: 'beginner',
	entries: [line(1, ARGOG), line(20, GRUNT), line(1, TROLL)],
};
const DUO = { name: 'Duo', description: '', entries: [line(1, ARGOG), line(1, TROLL)] };
const GAME = { ...SETTINGS, starters: [MOB, DUO] };

it('opens with today’s names and values, and reports only a card that has gone', () => {
	const today = catalog([ARGOG, { ...GRUNT, name: 'Orc', gold: 3 }]);
	const { entries, ...details } = starterContents(MOB, today);
	expect(details).toEqual({ name: 'Mob', formatKey: 'beginner' });
	expect(entries.map(({ quantity, name, values }) => [quantity, name, values.gold])).toEqual([
		[1, 'Argog', null],
		[20, 'Orc', 3],
		[1, 'Troll', undefined],
	]);
	expect(findChanges(entries, today)).toEqual([{ type: 'removed', id: 'troll', name: 'Troll' }]);
});

it('is judged in its own format, or else the starting one', () => {
	expect(checkStarter(MOB, catalog(CARDS))).toMatchObject({
		budget: 50,
		verdict: { total: 50 },
		faults: [],
	});
	expect(checkStarter(DUO, catalog(CARDS))).toMatchObject({ budget: 80, verdict: { total: 10 } });
});

describe('an upload', () => {
	const broken = (cards, live = CARDS) =>
		findBrokenStarters({ settings: GAME, cards: live }, { settings: GAME, cards });

	it('names the cost that takes a starter over its budget', () => {
		expect(broken([ARGOG, { ...GRUNT, gold: 3 }, TROLL])).toEqual([
			{
				name: 'Mob',
				faults: ['The total of 70 is over the budget of 50.'],
				changes: ['Grunt 2 → 3 gold'],
			},
		]);
	});

	it('names a removed card and a broken rule', () => {
		expect(broken([ARGOG, GRUNT]).map(({ faults }) => faults)).toEqual(
			Array(2).fill(['Troll has left the game.']),
		);
		expect(broken([ARGOG, { ...GRUNT, faction: 'Sylvan' }, TROLL])).toEqual([
			{
				name: 'Mob',
				faults: [expect.stringMatching(/hero’s faction.* Grunt$/)],
				changes: ['Grunt: Faction Gath → Sylvan'],
			},
		]);
	});

	it('is not blamed for a rename, a cheaper card, or what was wrong before', () => {
		expect(broken([ARGOG, { ...GRUNT, name: 'Orc', gold: 1 }, TROLL])).toEqual([]);
		expect(broken([ARGOG, GRUNT], [ARGOG, GRUNT])).toEqual([]);
	});
});

describe('its list', () => {
	const read = (text, cards = CARDS) => readStarter(text, cards, SETTINGS, {});

	it('is ready only once every line is read', () => {
		expect(read('Argog\r\n2x grunt')).toMatchObject({
			entries: [line(1, ARGOG), line(2, GRUNT)],
			problem: undefined,
		});
		expect(read('1 Argog\n2 Wyvern').problem).toMatch('1 line was not read');
		expect(read(' ').problem).toMatch('Paste a list');
	});

	it('may be as long as the limit, and fits the schema whatever the cards are called', () => {
		const many = Array.from({ length: LIMITS.starterLines + 1 }, (_, n) =>
			card(`Card ${n} ${'long '.repeat(20)}one`, { id: `c${n}` }),
		);
		const text = (cards) => cards.map(({ name }) => `1 ${name}`).join('\n');
		const { entries, problem } = read(text(many.slice(1)), many);
		expect([entries.length, problem]).toEqual([LIMITS.starterLines, undefined]);
		expect(settingsFault({ ...SETTINGS, starters: [{ ...DUO, entries }] })).toBeUndefined();
		expect(read(text(many), many).problem).toMatch(
			'121 lines of cards, and a starter may have 120',
		);
	});

	it.each(['1 Argog\nSideboard\n2 Grunnt\n1 Troll', '1 Argog\n\tSB: 2  Grunnt \nSB: 1 Troll'])(
		'takes a suggestion into the line’s own section: %j',
		(text) => {
			const sections = [
				{ key: 'main', label: 'Main' },
				{ key: 'side', label: 'Sideboard', byChoice: true },
			];
			const game = { cards: CARDS, settings: { ...SETTINGS, sections } };
			const again = (list) => readStarter(list, CARDS, game.settings, {});
			const side = { section: 'side' };
			expect(again(correctLine(text, again(text).unknown[0], 'grunt', game, 'army'))).toMatchObject(
				{
					entries: [line(1, ARGOG), line(1, TROLL, side), line(2, GRUNT, side)],
					unknown: [],
				},
			);
		},
	);

	it('spells out a link, with a card that has gone', () => {
		const entries = [line(2, GRUNT), line(3, card('Wyvern'))].map((one) => ({
			...one,
			values: {},
		}));
		const link = `https://example.com/#army=${encodeShare({ database: 'cards', name: 'North', formatKey: 'kingdom', entries })}`;
		expect(spellOutLink(link, CARDS, SETTINGS, 'cards')).toEqual({
			name: 'North',
			formatKey: 'kingdom',
			text: '2 Grunt\n3 Wyvern',
		});
		expect(() => spellOutLink(link, CARDS, SETTINGS, 'other')).toThrow('another set of cards');
		expect(spellOutLink('2 Grunt', CARDS, SETTINGS, 'cards')).toBeUndefined();
	});
});

describe('in the settings', () => {
	it('has the stated limits', () => {
		const { name, description, entries } = schema.$defs.Starter.properties;
		expect([
			schema.properties.starters.maxItems,
			name.maxLength,
			description.maxLength,
			entries.maxItems,
		]).toEqual([LIMITS.starters, LIMITS.armyName, LIMITS.starterDescription, LIMITS.starterLines]);
		expect(settingsFault({ ...GAME, starters: Array(13).fill(DUO) })).toMatch('at most 12');
	});

	it('stays with its database under a preset, and out of a preset file', () => {
		expect(writePreset(GAME)).not.toMatch('Mob');
		expect(applyPreset(GAME, readPreset(writePreset(SETTINGS))).starters).toEqual([MOB, DUO]);
	});

	it('outlives its format', () => {
		const preset = { ...SETTINGS, formats: undefined, startFormat: undefined };
		for (const next of [withoutFormat(GAME, 'beginner'), applyPreset(GAME, preset)])
			expect(next.starters).toEqual([{ ...MOB, formatKey: undefined }, DUO]);
	});

	it('keeps what two owners add at once', () => {
		const [base, mine, theirs] = [[], [MOB], [DUO]].map((starters) => ({ ...SETTINGS, starters }));
		expect(mergeSettings(base, mine, theirs).starters).toEqual([DUO, MOB]);
	});

	it('is in History even where only a card changed', () => {
		const swapped = { ...DUO, entries: [line(1, ARGOG), line(1, GRUNT)] };
		expect(describeChanges(GAME, { ...GAME, starters: [swapped] })).toEqual([
			'Starter removed: Mob',
			'Starter Duo (Cards: changed)',
		]);
	});
});
