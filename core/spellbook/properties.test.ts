import fc from 'fast-check';
import { expect, it } from 'vitest';
import { act } from './act.ts';
import { applyToParty, blankParty, readParty } from './party.ts';
import { EVOKER, FIFTH, LISTS, source, taken, THIRD } from './testing/table.ts';

const IDS = ['a', 'b'];

/** Turns a row of dice into an action that makes sense for the party as it is. */
function actionFrom(dice, party, rules, seed) {
	const roll = (sides) => dice.pop() % sides;
	const any = (list) => list[roll(list.length || 1)];
	const character = any(party.characters);
	const { id, books, prepared, sources } = character;
	const { all } = LISTS[rules.key];
	const classKey = any(character.classes)?.key ?? 'wizard';
	const some = () => all.filter((_, place) => (place + dice[0]) % 3 === 0);
	const held = () => any(character.spells.length ? character.spells : all);
	const shaping = () => ({ metamagic: roll(3) ? [] : [any(rules.metamagic).key], heightened: 0 });
	const [book, entry] = [any(books), any(prepared)?.id];
	const effect = () =>
		any([
			...any(rules.items).effects,
			{ type: 'double', tradition: 'arcane', level: 1 },
			{ type: 'list', classKey, list: 'Fire' },
			{ type: 'extend', classKey, spell: all[dice[0] % all.length].id, level: roll(3) },
			{ type: 'grant', spell: all[dice[0] % all.length].id, casterLevel: classKey, uses: 2 },
			{ type: 'slots', classKey, level: roll(3), count: 1 },
		]);
	const learn = () => ({
		type: 'learn',
		classKey,
		spells: some(),
		free: !roll(2),
		book: roll(2) ? book?.id : undefined,
	});
	const prepare = () => ({
		type: 'prepare',
		classKey,
		spells: [...character.spells, ...some()],
		shaping: shaping(),
	});
	const changes = [
		...[learn, learn, prepare, prepare, prepare],
		() => ({
			type: 'setProfile',
			profile: profileFrom(
				roll,
				rules,
				character.classes.map(({ key }) => key),
			),
		}),
		() => ({ type: 'forget', classKey, spell: held() }),
		() => ({
			type: 'saveBook',
			isNew: true,
			details: { id: seed, name: seed, kind: 'standard', pages: 1 + roll(8), own: !roll(2) },
		}),
		() => ({
			type: 'saveBook',
			isNew: false,
			details: { ...book, pages: 1 + roll(8), own: !roll(2) },
		}),
		() => ({ type: 'stock', book: book?.id, spells: some() }),
		() => ({ type: 'master', book: book?.id, classKey }),
		() => ({ type: any(['unprepare', 'castPrepared', 'castPrepared', 'recallSpell']), entry }),
		() => ({ type: 'cast', classKey, spell: held(), shaping: shaping() }),
		() => ({ type: any(['saveSet', 'useSet', 'rest']), name: 'set' }),
		() => ({ type: 'allowLowerInHigher', on: !roll(2) }),
		() => ({
			type: 'saveSource',
			source: source(any(['item', 'domain']), seed, effect()),
			spells: [all[dice[0] % all.length]],
		}),
		() => ({ type: 'switchSource', source: any(sources)?.id, on: !roll(3) }),
	];
	if (!roll(8)) return { type: any(['undo', 'undo', 'redo']), id };
	if (book && !roll(10))
		return { type: 'receive', id: any(IDS), book, spells: [], onlyIfHeld: true };
	return { type: 'change', id, seed, action: any(changes)() };
}

function profileFrom(roll, rules, keys) {
	const classes = keys
		.filter(() => roll(12))
		.map((key) =>
			taken(key, 1 + roll(7), key === 'wizard' && rules === THIRD && roll(2) ? EVOKER : {}),
		);
	const abilities = { int: 9 + roll(10), wis: 9 + roll(10), cha: 9 + roll(10) };
	const metamagic = rules.metamagic.map(({ key }) => key).filter(() => roll(4));
	const hasOptions = classes.some(({ key, level }) => key === 'sorcerer' && level >= 3);
	return {
		name: 'Ash',
		classes,
		abilities,
		metamagic: rules === THIRD ? metamagic : metamagic.slice(0, hasOptions ? 2 : 0),
	};
}

const activeEffects = ({ sources }) =>
	sources.filter(({ active }) => active).flatMap(({ effects }) => effects);

/** From the preset's tables, without the code under test. */
function slotsAllowed(character, rules, { key, specialty }, level) {
	const { casting } = rules.classes.find((each) => each.key === key);
	// In 5e, all the classes that are played here add their whole levels together.
	const sharing = character.classes.filter((each) => rules === FIFTH || each.key === key);
	const classLevel = sharing.reduce((sum, each) => sum + each.level, 0);
	const keys = sharing.map((each) => each.key);
	const base = rules.tables[casting.slots][classLevel - 1][level] ?? null;
	if (base === null) return 0;
	const effects = activeEffects(character).filter((effect) => effect.level === level);
	const doubled =
		keys.some((each) => each !== 'cleric') && effects.some(({ type }) => type === 'double');
	const extra = effects.filter(
		({ type, classKey }) => type === 'slots' && keys.includes(classKey),
	).length;
	if (rules === FIFTH) return base * (doubled ? 2 : 1) + extra;
	const modifier = Math.floor(character.abilities[casting.ability] / 2) - 5;
	const bonus = level ? Math.max(0, Math.ceil((modifier - level + 1) / 4)) : 0;
	return (
		base * (doubled ? 2 : 1) +
		extra +
		bonus +
		Number(!!specialty || (key === 'cleric' && level > 0))
	);
}

function isKnown(character, rules, classKey, spell) {
	const named = (entry) => entry.classKey === classKey && entry.spell === spell.id;
	const onList = (names) => spell.lists.some(([list]) => names.includes(list));
	const extended = activeEffects(character).some(
		(effect) =>
			(effect.type === 'extend' && named(effect)) ||
			(effect.type === 'list' && effect.classKey === classKey && onList([effect.list])),
	);
	const listed =
		extended || onList(rules.classes.find(({ key }) => key === classKey).casting.lists);
	return (
		listed &&
		(character.known.some(named) || (classKey === 'cleric' && !character.excluded.some(named)))
	);
}

/** Tries each spell once on a rested character, since casting them in turn soon uses up the slots. */
function checkToHand(start, rules) {
	const rested = { ...start, spentSlots: [] };
	for (const { key: classKey, level } of start.classes) {
		const { casts, ability } = rules.classes.find(({ key }) => key === classKey).casting;
		if (casts === 'fromSlots') continue;
		const toHand = start.spells.filter(
			(spell) =>
				act(rested, { type: 'cast', classKey, spell }, rules, 'x').character.spentSlots.length,
		);
		expect(toHand.filter((spell) => !isKnown(start, rules, classKey, spell))).toEqual([]);
		if (casts === 'freely') continue;
		const sources = start.sources.filter(({ kind }) => kind === 'domain' && classKey === 'cleric');
		const always = activeEffects({ sources }).filter((effect) => effect.classKey === classKey);
		const chosen = toHand.filter(({ id }) => !always.some(({ spell }) => spell === id));
		const modifier = Math.floor(start.abilities[ability] / 2) - 5;
		expect(chosen.length).toBeLessThanOrEqual(Math.max(1, modifier + level));
	}
}

/** Casts until nothing more can be cast, and checks each casting. Returns how many there were. */
function castEverything(start, rules) {
	checkToHand(start, rules);
	let character = start;
	let castings = 0;
	const cast = (action) => {
		const before = character;
		({ character } = act(character, action, rules, 'x'));
		return character !== before;
	};
	const check = (classKey, spell, level) => {
		castings++;
		const held = character.classes.find(({ key }) => key === classKey);
		expect(isKnown(character, rules, classKey, spell)).toBe(true);
		expect(held.prohibited).not.toContain(spell.school);
		const spent = [...character.spentSlots, ...character.prepared.filter((entry) => entry.cast)];
		const used = spent.filter(
			(each) =>
				(each.classKey === classKey ||
					(rules === FIFTH && character.classes.some(({ key }) => key === each.classKey))) &&
				(each.level ?? each.slot) === level,
		);
		if (level !== undefined)
			expect(used.length).toBeLessThanOrEqual(slotsAllowed(character, rules, held, level));
	};
	if (rules === THIRD) {
		for (const { id, classKey, spell, slot } of start.prepared) {
			if (cast({ type: 'castPrepared', entry: id }))
				check(
					classKey,
					start.spells.find((each) => each.id === spell),
					slot,
				);
		}
	}
	for (const classKey of rules === THIRD ? ['sorcerer'] : ['wizard', 'cleric', 'sorcerer']) {
		for (const spell of start.spells) {
			for (
				let spent = character.spentSlots.length;
				cast({ type: 'cast', classKey, spell });
				spent++
			) {
				check(classKey, spell, character.spentSlots[spent]?.level);
				if (!character.spentSlots[spent]) break;
			}
		}
	}
	for (const { active, effects } of start.sources) {
		for (const { id, uses } of effects.filter(({ type }) => type === 'grant')) {
			const done = [1, 2, 3].filter(() => cast({ type: 'castGranted', grant: id }));
			expect(done.length).toBeLessThanOrEqual(active ? uses : 0);
		}
	}
	return castings;
}

const row = fc.array(fc.nat(9999), { minLength: 40, maxLength: 40 });

it.each([THIRD, FIFTH])('passes no limit and loses no book under $name', (rules) => {
	let castings = 0;
	const property = fc.property(
		fc.noShrink(fc.array(fc.noBias(row), { minLength: 50, maxLength: 50 })),
		(rows) => {
			let party = blankParty();
			for (const [id, keys] of [
				['a', ['wizard', 'cleric']],
				['b', ['sorcerer', 'wizard']],
			]) {
				const dice = [...rows[IDS.indexOf(id)]];
				({ party } = applyToParty(
					party,
					{ type: 'create', id, profile: profileFrom((sides) => dice.pop() % sides, rules, keys) },
					rules,
				));
			}
			const booksOf = ({ characters }) => characters.flatMap(({ books }) => books);
			rows.forEach((dice, place) => {
				const action = actionFrom([...dice], party, rules, `s${place}`);
				const before = booksOf(party).length;
				const { party: after, report } = applyToParty(party, action, rules);
				party = after;
				const books = booksOf(party);
				expect(new Set(books.map(({ id }) => id)).size).toBe(books.length);
				if (action.type === 'receive' || / took /.test(report.done))
					expect(books).toHaveLength(before);
				for (const { entries, pages } of rules === THIRD ? books : []) {
					expect(entries.reduce((sum, { level }) => sum + (level || 1), 0)).toBeLessThanOrEqual(
						pages,
					);
				}
				if (place % 10 === 9)
					for (const character of party.characters) castings += castEverything(character, rules);
			});
			expect(readParty(party)).toEqual(party);
		},
	);
	fc.assert(property, { seed: 35, numRuns: 20 });
	expect(castings).toBeGreaterThan(200);
});
