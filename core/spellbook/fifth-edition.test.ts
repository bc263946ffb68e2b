import { expect, it } from 'vitest';
import { figuresOf } from './books.ts';
import { dayOf } from './day.ts';
import { freeSpellsLeft } from './free-spells.ts';
import { sorceryPoints } from './metamagic.ts';
import { unfilled } from './slot-assignment.ts';
import { FIFTH, Seeded, source, taken } from './testing/table.ts';

const left = ({ caster }) => [1, 2, 3, 4].map((level) => caster.slotsLeft(level));
const shaped = (...metamagic) => ({ shaping: { metamagic, heightened: 0 } });

it.each([
	['wizard', 5, { int: 16 }, 3 + 5],
	['cleric', 1, { wis: 6 }, 1],
	['druid', 9, { wis: 15 }, 2 + 9],
	['paladin', 5, { cha: 14 }, 2 + 2],
	['paladin', 1, { cha: 14 }, 0],
])('has a %s of level %i prepare by level and modifier', (key, level, scores, most) => {
	expect(new Seeded(FIFTH, [taken(key, level)], scores).caster.mostPrepared).toBe(most);
});

it('imposes the limit, which domain spells and cantrips do not count towards', () => {
	const ash = new Seeded(FIFTH, [taken('cleric', 3)], { wis: 6 });
	const domain = source('domain', 'Light', {
		type: 'extend',
		classKey: 'cleric',
		spell: 'dart',
		level: 1,
	});
	ash.do('saveSource', { source: domain, spells: 'Dart' }).do('learn', { spells: 'Glow' });
	expect(unfilled(ash.caster)).toBe(1);
	expect(ash.try('prepare', { spells: 'Soothe, Hold Still' })).toMatch('prepares at most 1 spell.');
	expect(ash.try('cast', { spell: 'Hold Still' })).toBe('It is not prepared.');
	ash
		.do('cast', { spell: 'Dart' })
		.do('cast', { spell: 'Glow' })
		.do('cast', { spell: 'Soothe', slot: 2 });
	expect(left(ash)).toEqual([3, 1, 0, 0]);
});

it('writes for 50 gp and 2 hours a level, backs up for 10 gp and 1 hour, and counts no pages', () => {
	const ash = new Seeded(FIFTH, [taken('wizard', 5)], { int: 16 });
	expect(freeSpellsLeft(ash.caster)).toBe(6 + 2 * 4);
	expect(ash.do('learn', { spells: 'Spark, Dart, Blast' }).report.cost).toEqual({
		pages: 0,
		gold: 200,
		hours: 8,
	});
	expect(ash.character.books[0].entries.map(({ spell }) => spell)).toEqual(['dart', 'blast']);
	expect(figuresOf(FIFTH, ash.character.books[0])).toMatchObject({
		used: null,
		free: null,
		costToWrite: 200,
	});
	ash.book('backup', { pages: 1 }).do('learn', { spells: 'Blast', book: 'backup' });
	expect(ash.report.cost).toEqual({ pages: 0, gold: 30, hours: 3 });
	expect(ash.try('learn', { spells: 'Glow', book: 'backup' })).toBe(
		'Cantrips are not kept in books.',
	);
});

it('limits a sorcerer’s spells across levels', () => {
	const ash = new Seeded(FIFTH, [taken('sorcerer', 1)], { cha: 16 });
	expect(ash.try('learn', { spells: 'Spark, Dart, Ward, Doze' })).toBe(
		'Sorcerer 1 knows at most 2 spells. Forget one first.',
	);
	expect(ash.character.known).toHaveLength(3);
});

it('pays for metamagic in points, and not in slots', () => {
	const ash = new Seeded(FIFTH, [taken('sorcerer', 10)], {
		metamagic: ['twinned', 'quickened', 'empowered'],
	});
	ash.do('learn', { spells: 'Spark, Dart, Blast' });
	expect(ash.try('cast', { spell: 'Dart', ...shaped('twinned', 'quickened') })).toMatch(
		'cannot be used on one spell',
	);
	ash
		.do('cast', { spell: 'Spark', ...shaped('twinned') })
		.do('cast', { spell: 'Dart', ...shaped('quickened', 'empowered') });
	ash.do('cast', { spell: 'Blast', slot: 5, ...shaped('twinned') });
	expect(sorceryPoints(ash.character, FIFTH)).toEqual({ total: 10, left: 10 - 1 - 2 - 1 - 5 });
	expect(ash.try('cast', { spell: 'Blast', ...shaped('twinned') })).toBe(
		'It needs 3 sorcery points, and the character has 1.',
	);
	expect(left(ash)).toEqual([3, 3, 3, 3]);
});

it('recovers slots of half the wizard’s level, and one of up to level 3 with a pearl', () => {
	const ash = new Seeded(FIFTH, [taken('wizard', 7)], { int: 16 })
		.do('learn', { spells: 'Dart' })
		.do('prepare', { spells: 'Dart' });
	ash.do('saveSource', { source: source('item', 'Pearl', ...FIFTH.items[0].effects) });
	for (const slot of [1, 2, 3, 3, 4]) ash.do('cast', { spell: 'Dart', slot });
	const recover = (level) => !ash.try('recallSlot', { level, by: 'recovery:wizard' });
	expect([3, 2, 1].map(recover)).toEqual([true, false, true]);
	ash.do('recallSlot', { level: 4, by: 'Pearl-0' });
	expect(left(ash)).toEqual([4, 2, 3, 0]);
	expect(ash.try('recallSlot', { level: 2, by: 'Pearl-0' })).toMatch('cannot give back');
});

it('casts a warlock’s spells with pact slots, which a short rest gives back', () => {
	const ash = new Seeded(FIFTH, [taken('warlock', 5)])
		.do('learn', { spells: 'Dart' })
		.do('allowLowerInHigher', { on: false });
	expect(left(ash.do('cast', { spell: 'Dart' }))).toEqual([0, 0, 1, 0]);
	expect(left(ash.do('rest', { short: true }))).toEqual([0, 0, 2, 0]);
});

it('gives a higher slot back as one of level 3, even to a class that has none', () => {
	const ash = new Seeded(FIFTH, [taken('warlock', 7)])
		.do('learn', { spells: 'Dart' })
		.do('allowLowerInHigher', { on: false })
		.do('saveSource', { source: source('item', 'Pearl', ...FIFTH.items[0].effects) });
	const pearl = { level: 4, by: 'Pearl-0' };
	expect(ash.try('recallSlot', pearl)).toBe('No level 4 slot has been spent.');
	expect(left(ash.do('cast', { spell: 'Dart' }).do('recallSlot', pearl))).toEqual([0, 0, 1, 1]);
	expect(ash.do('cast', { spell: 'Dart' }).report.slot).toBe(3);
	expect(ash.do('cast', { spell: 'Dart' }).report.slot).toBe(4);
	expect(left(ash.do('rest', { short: true }))).toEqual([0, 0, 0, 2]);
	expect(ash.do('rest').caster.slots[3].total).toBe(0);
});

it.each([
	['a spell', (ash) => ash.do('cast', { spell: 'Dart' })],
	['a short rest', (ash) => ash.do('rest', { short: true })],
])('has Arcane Recovery once a day, so what is left of it is lost after %s', (_, playOn) => {
	const ash = new Seeded(FIFTH, [taken('wizard', 4)]).do('learn', { spells: 'Dart' });
	const recovery = { level: 1, by: 'recovery:wizard' };
	ash.do('prepare', { spells: 'Dart' }).do('cast', { spell: 'Dart' }).do('cast', { spell: 'Dart' });
	expect(ash.do('recallSlot', recovery).report.done).toMatch('It has 1 slot level left');
	expect(playOn(ash).try('recallSlot', recovery)).toMatch('has been used today');
	ash.do('rest').do('cast', { spell: 'Dart' }).do('cast', { spell: 'Dart' });
	expect(left(ash.do('recallSlot', recovery).do('recallSlot', recovery))).toEqual([4, 3, 0, 0]);
});

const OPTIONS = ['subtle', 'careful', 'distant', 'extended', 'twinned'];

it.each([
	[2, 0],
	[3, 2],
	[9, 2],
	[10, 3],
	[16, 3],
	[17, 4],
])('gives a sorcerer of level %i %i metamagic options', (level, most) => {
	const ash = new Seeded(FIFTH, [taken('sorcerer', level), taken('wizard', 3)]);
	ash.edit({ metamagic: OPTIONS.slice(0, most) });
	expect(() => ash.edit({ metamagic: OPTIONS.slice(0, most + 1) })).toThrow('levels allow');
});

it('keeps the options of a sorcerer who has too many, and casts with the earliest', () => {
	const ash = new Seeded(FIFTH, [taken('sorcerer', 3)]).do('learn', { spells: 'Spark' });
	ash.character.metamagic = OPTIONS.slice(0, 4);
	expect(ash.edit({ name: 'Bo' }).character.metamagic).toEqual(OPTIONS.slice(0, 4));
	ash.do('cast', { spell: 'Spark', ...shaped('careful') });
	expect(ash.try('cast', { spell: 'Spark', ...shaped('distant') })).toMatch('more metamagic than');
	ash.edit({ metamagic: OPTIONS.slice(2, 4) }).do('cast', { spell: 'Spark', ...shaped('distant') });
});

it('files a warlock’s lower spells under the slots that they take', () => {
	const ash = new Seeded(FIFTH, [taken('warlock', 3)]);
	const day = dayOf(ash.do('learn', { spells: 'Spark, Dart, Blink Step' }).caster, []);
	expect(day).toMatchObject([
		{ level: 0, lines: [{ spell: { name: 'Spark' }, notes: [] }] },
		{
			level: 2,
			slots: 2,
			lines: [{ notes: [] }, { spell: { name: 'Dart' }, notes: ['Level 1 spell'] }],
		},
	]);
});
