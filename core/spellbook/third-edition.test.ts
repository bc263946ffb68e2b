import { describe, expect, it } from 'vitest';
import { figuresOf } from './books.ts';
import { dayOf } from './day.ts';
import { freeSpellsLeft, startingCantrips } from './free-spells.ts';
import { seatsOf, unfilled } from './slot-assignment.ts';
import { EVOKER, LISTS, Seeded, source, taken, THIRD } from './testing/table.ts';

const slots = ({ caster }) =>
	caster.slots
		.map(({ total }) => total)
		.join('')
		.replace(/0+$/, '');
const item = (name) =>
	source('item', name, ...THIRD.items.find((each) => each.name === name).effects);
const evoker = (more = {}) => new Seeded(THIRD, [taken('wizard', 5, EVOKER)], { int: 17, ...more });
const problems = ({ caster }) => seatsOf(caster).map(({ problem }) => problem);
const shaped = (metamagic, heightened = 0) => ({ shaping: { metamagic, heightened } });

describe('slots', () => {
	it.each([
		// 4/3/2/1, one more at levels 1 to 3 for +3, and one of each for the specialty.
		['wizard', 5, EVOKER, { int: 17 }, '5543'],
		// 4/4/4/3/2/1, and +5 gives two at level 1 and one at each of 2 to 5.
		['wizard', 9, {}, { int: 20 }, '465432'],
		// 4/2/1, one more at levels 1 and 2 for +2, and a domain slot from level 1.
		['cleric', 3, {}, { wis: 14 }, '443'],
		// The table's 0 at level 2 leaves only the bonus slot; its dash at level 3 leaves nothing.
		['bard', 4, {}, { cha: 18 }, '331'],
		['paladin', 4, {}, { wis: 11 }, ''],
		['ranger', 4, {}, { wis: 12 }, '01'],
		['sorcerer', 20, {}, { cha: 10 }, '6666666666'],
	])('of a %s of level %i', (key, level, more, scores, expected) => {
		expect(slots(new Seeded(THIRD, [taken(key, level, more)], scores))).toBe(expected);
	});

	it('are doubled by a ring, but for the bonus and the specialty, and only if arcane', () => {
		const ash = new Seeded(THIRD, [taken('wizard', 5, EVOKER), taken('cleric', 1)], {
			int: 17,
			wis: 12,
		});
		ash.do('saveSource', { source: item('Ring of wizardry I') });
		ash.do('saveSource', { source: { ...item('Ring of wizardry I'), id: 'second' } });
		expect(ash.caster.slots[1].total).toBe(3 * 2 + 1 + 1);
		ash.classKey = 'cleric';
		expect(slots(ash)).toBe('33');
	});
});

describe('preparing', () => {
	it('keeps the specialist slot for the specialty, whatever the order', () => {
		const ash = evoker().do('learn', { spells: 'Kiln Burst, Unpick' });
		ash.do('prepare', { spells: 'Unpick, Unpick' });
		expect(ash.try('prepare', { spells: 'Unpick' })).toBe(
			'The level 3 slot that is left is for Evocation.',
		);
		ash.do('prepare', { spells: 'Kiln Burst' });
		expect(ash.try('prepare', { spells: 'Kiln Burst' })).toBe('All 3 level 3 slots are taken.');
		expect(unfilled(ash.caster)).toBe(5 + 5 + 4);
		evoker()
			.do('learn', { spells: 'Kiln Burst, Unpick' })
			.do('prepare', { spells: 'Kiln Burst, Unpick, Unpick' });
	});

	it('puts a spell that only a domain gives in the domain slot alone', () => {
		const ash = new Seeded(THIRD, [taken('cleric', 1)], { wis: 12 });
		ash.do('saveSource', {
			source: source('domain', 'Fire', { type: 'list', classKey: 'cleric', list: 'Fire' }),
		});
		expect(ash.try('prepare', { spells: 'Cinder Fan, Cinder Fan' })).toMatch(
			/^It fits only a domain slot/,
		);
		ash.do('prepare', { spells: 'Grave Chill, Grave Chill' });
		expect(seatsOf(ash.caster).map(({ special }) => special)).toEqual([true, false, false]);
	});

	it('casts a spell that a domain has at a lower level as a spell of its slot', () => {
		const ash = new Seeded(THIRD, [taken('cleric', 5)], { wis: 16 });
		const early = { type: 'extend', classKey: 'cleric', spell: 'mend-the-fallen', level: 2 };
		ash.do('saveSource', { source: source('domain', 'Life', early), spells: 'Mend the Fallen' });
		ash.do('prepare', { spells: 'Mend the Fallen, Mend the Fallen' });
		const notes = dayOf(ash.caster, []).flatMap(({ level, lines }) =>
			lines.map((line) => [level, line.notes]),
		);
		expect(notes).toEqual([
			[2, ['Domain slot']],
			[3, ['Domain slot']],
		]);
	});

	it('adds metamagic up, and lets only Heighten ask for a higher score', () => {
		const ash = new Seeded(THIRD, [taken('wizard', 9)], {
			int: 12,
			metamagic: ['empower', 'silent', 'heighten', 'quicken'],
		});
		ash.do('learn', { spells: 'Hornet Dart, Ember Lance' });
		ash.do('prepare', { spells: 'Hornet Dart', ...shaped(['empower', 'silent']) });
		ash.do('prepare', { spells: 'Hornet Dart', ...shaped(['heighten', 'silent'], 2) });
		expect(ash.character.prepared.map(({ slot }) => slot)).toEqual([1 + 2 + 1, 2 + 1]);
		expect(ash.try('prepare', { spells: 'Hornet Dart', ...shaped(['heighten'], 3) })).toMatch(
			'needs Intelligence 13',
		);
		expect(ash.try('prepare', { spells: 'Ember Lance', ...shaped(['quicken']) })).toMatch(
			'needs a level 6 slot',
		);
		expect(ash.try('prepare', { spells: 'Hornet Dart', ...shaped(['silent', 'silent']) })).toMatch(
			'twice',
		);
		expect(ash.try('prepare', { spells: 'Hornet Dart', ...shaped(['still']) })).toMatch(
			'does not have',
		);
	});

	it('has a bard cast without preparing, and never silently', () => {
		const ash = new Seeded(THIRD, [taken('bard', 2)], { cha: 12, metamagic: ['silent', 'still'] });
		ash.do('learn', { spells: 'Yawn, Lullaby' });
		expect(ash.try('prepare', { spells: 'Yawn' })).toMatch('without preparing');
		expect(ash.try('cast', { spell: 'Yawn', ...shaped(['silent']) })).toMatch('cannot take');
		ash.do('cast', { spell: 'Yawn', ...shaped(['still']) });
		expect(ash.try('cast', { spell: 'Lullaby' })).toBe('No level 1 slot is left.');
	});

	it('frees no slot by unpreparing a cast spell or by changing sets', () => {
		const ash = new Seeded(THIRD, [taken('wizard', 1)], { int: 11 }).do('learn', {
			spells: 'Glass Coat, Door Bell',
		});
		ash.do('prepare', { spells: 'Door Bell' }).do('saveSet', { name: 'Camp' });
		ash.do('prepare', { spells: 'Glass Coat', replaces: ash.character.prepared[0].id });
		const entry = ash.character.prepared[0].id;
		expect(ash.do('castPrepared', { entry }).try('unprepare', { entry })).toMatch('spent');
		expect(ash.try('useSet', { name: 'Camp' })).toBe('There is 1 level 1 slot, and it is taken.');
		ash.do('rest').do('useSet', { name: 'Camp' });
		expect(ash.character.prepared).toMatchObject([{ spell: 'door-bell', cast: false }]);
	});

	it('recalls two spells of different levels with the greater pearl', () => {
		const ash = evoker()
			.do('learn', { spells: 'Glass Coat, Unpick' })
			.do('prepare', { spells: 'Glass Coat, Glass Coat, Unpick' });
		ash.do('saveSource', { source: item('Pearl of power (two spells)') });
		const entries = ash.character.prepared.map(({ id }) => ({ entry: id }));
		entries.forEach((entry) => ash.do('castPrepared', entry));
		expect(entries.map((entry) => !ash.try('recallSpell', entry))).toEqual([true, false, true]);
	});

	it('marks what a lost level held, and deletes nothing', () => {
		const ash = evoker()
			.do('learn', { spells: 'Unpick, Out of Mind' })
			.do('prepare', { spells: 'Out of Mind, Out of Mind, Out of Mind, Unpick' });
		ash.edit({ classes: [taken('wizard', 3, EVOKER)] });
		expect(problems(ash)).toEqual([
			undefined,
			undefined,
			expect.stringMatching('for Evocation'),
			'Wizard 3 cannot cast level 3 spells.',
		]);
		expect(
			ash.edit({ classes: [] }).try('castPrepared', { entry: ash.character.prepared[0].id }),
		).toMatch('no longer has the class');
		expect(problems(ash.edit({ classes: [taken('wizard', 5, EVOKER)] })).filter(Boolean)).toEqual(
			[],
		);
	});
});

describe('books', () => {
	it('cost 100 gp a page and sell for 50, and a duplicate costs half', () => {
		const ash = evoker().do('learn', { spells: 'Sting, Glass Coat, Kiln Burst' });
		expect(ash.report.cost).toEqual({ pages: 1 + 1 + 3, gold: 500, hours: 3 * 24 });
		expect(figuresOf(THIRD, ash.character.books[0])).toEqual({
			used: 5,
			free: 95,
			costToWrite: 500,
			paid: 500,
			price: 15,
			value: 250,
		});
		ash.book('spare').do('learn', { spells: 'Kiln Burst', book: 'spare' });
		expect(ash.report.cost).toEqual({ pages: 3, gold: 150, hours: 12 });
		ash
			.book('blessed', { kind: 'blessed', pages: 1000 })
			.do('learn', { spells: 'Unpick', book: 'blessed' });
		expect(ash.report.cost).toEqual({ pages: 3, gold: 0, hours: 24 });
		expect(figuresOf(THIRD, ash.character.books[2])).toMatchObject({ price: 12_500, value: 150 });
	});

	it('take starting and level-up spells free, of levels that could be cast at the time', () => {
		const ash = evoker();
		expect(freeSpellsLeft(ash.caster)).toBe(3 + 3 + 2 * 4);
		// Only level 5 gave spells of level 3: two, of which one must be of the specialty.
		ash.do('learn', { spells: 'Sting, Unpick, Far Ear, Kiln Burst, Storm Wire', free: true });
		expect(ash.character.books[0].entries.map(({ paid }) => paid)).toEqual([0, 0, 300, 0, 300]);
		expect(freeSpellsLeft(ash.caster)).toBe(12);
		expect(ash.report.done).toMatch('600 gp, 48 hours. This was not free');
	});

	it('start with every cantrip outside the prohibited schools', () => {
		const { all } = LISTS['3.5'];
		const cantrips = all.filter(({ lists }) => lists.some((pair) => `${pair}` === 'Wiz,0'));
		const allowed = cantrips.filter(({ school }) => !EVOKER.prohibited.includes(school));
		expect(allowed.length).toBeLessThan(cantrips.length);
		expect(startingCantrips(evoker().caster, all)).toEqual(allowed);
		const ash = evoker().do('learn', { spells: 'Sting' });
		const rest = allowed.filter(({ name }) => name !== 'Sting');
		expect(startingCantrips(ash.caster, all)).toEqual(rest);
		ash.do('learn', { spells: rest.map(({ name }) => name).join(', ') });
		expect(startingCantrips(ash.caster, all)).toEqual([]);
	});

	it('have a specialist give up two schools, and a diviner one', () => {
		const ash = evoker();
		const profile = (specialty) => ({
			...ash.character,
			classes: [taken('wizard', 1, { specialty, prohibited: ['Illusion'] })],
		});
		expect(ash.try('setProfile', { profile: profile('Evocation') })).toMatch('gives up 2 schools');
		expect(ash.try('setProfile', { profile: profile('Divination') })).toBe('');
	});
});
