import { expect, it } from 'vitest';
import { castersOf } from './caster.ts';
import { FIFTH, Seeded, source, taken, THIRD } from './testing/table.ts';

const having = (levels, rules = FIFTH) =>
	new Seeded(
		rules,
		Object.entries(levels).map(([key, level]) => taken(key, level)),
	);
/** For each class, the slots that are left from level 1 up. */
const left = ({ character, rules }) =>
	castersOf(character, rules).map((caster) =>
		[1, 2, 3, 4, 5, 6, 7, 8, 9]
			.map((level) => caster.slotsLeft(level))
			.join('')
			.replace(/0+$/, ''),
	);

it.each([
	[{ cleric: 3, wizard: 2 }, ['432', '432']],
	// The SRD's own example.
	[{ ranger: 4, wizard: 3 }, ['432', '432']],
	// 2 + 1 levels, and then 1 + 1.
	[{ paladin: 5, bard: 1 }, ['42', '42']],
	[{ paladin: 3, ranger: 3 }, ['3', '3']],
	// Only one class casts, so it has its own table.
	[{ paladin: 5, fighter: 3 }, ['42']],
	[{ paladin: 5, ranger: 1 }, ['42', '']],
	[{ warlock: 3, sorcerer: 2, druid: 1 }, ['02', '42', '42']],
	[{ cleric: 20, wizard: 20 }, ['433332211', '433332211']],
])('gives %o the slots %o', (levels, slots) => {
	expect(left(having(levels))).toEqual(slots);
});

it('shares nothing in 3.5', () => {
	expect(left(having({ cleric: 3, wizard: 2 }, THIRD))).toEqual(['32', '2']);
});

it('spends and recovers for both classes, which learn and prepare by their own levels', () => {
	const ash = having({ wizard: 2, cleric: 3 });
	expect(ash.try('learn', { spells: 'Dart, Blink Step' })).toBe(
		'Wizard 2 cannot cast level 2 spells.',
	);
	ash.do('prepare', { spells: 'Dart' }).do('cast', { spell: 'Dart', slot: 3 });
	ash.classKey = 'cleric';
	ash.do('prepare', { spells: 'Soothe' }).do('cast', { spell: 'Soothe' });
	expect(left(ash)).toEqual(['331', '331']);
	expect(left(ash.do('recallSlot', { level: 1, by: 'recovery:wizard' }))).toEqual(['431', '431']);
	const extra = { type: 'slots', classKey: 'wizard', level: 2, count: 1 };
	ash.do('saveSource', { source: source('feat', 'Boon', extra) });
	expect(left(ash)).toEqual(['441', '441']);
});

it('recovers a slot for a character who spent each class’s own, seven of today’s four', () => {
	const ash = having({ cleric: 3, wizard: 2 });
	ash.character.spentSlots = [...Array(4).fill('cleric'), ...Array(3).fill('wizard')].map(
		(classKey) => ({ classKey, level: 1 }),
	);
	expect(left(ash)).toEqual(['032', '032']);
	expect(left(ash.do('recallSlot', { level: 1, by: 'recovery:wizard' }))).toEqual(['132', '132']);
});

it('casts either class’s spells with a warlock’s slots or the other’s, its own first', () => {
	const ash = having({ sorcerer: 1, warlock: 3 }).do('learn', { spells: 'Ward' });
	for (let times = 0; times < 3; times++) ash.do('cast', { spell: 'Ward' });
	expect(ash.report.done).toBe('Cast Ward with a level 2 Warlock slot.');
	expect(left(ash)).toEqual(['', '01']);
	expect(left(ash.do('rest', { short: true }))).toEqual(['', '02']);
	ash.do('rest').classKey = 'warlock';
	ash.do('learn', { spells: 'Dart, Blink Step' });
	const borrowed = { slot: 1, lender: 'sorcerer' };
	expect(ash.try('cast', { spell: 'Blink Step', ...borrowed })).not.toBe('');
	ash.do('cast', { spell: 'Dart', ...borrowed }).do('rest', { short: true });
	expect(left(ash)).toEqual(['1', '02']);
});
