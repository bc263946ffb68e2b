import { __ } from '../../shared/i18n.ts';
import type { Caster } from '../caster.ts';
import {
	hold,
	PLAIN,
	type Preparation,
	type Prepared,
	type Shaping,
	spellOf,
} from '../character.ts';
import { slotNeeded, whyMisshaped } from '../metamagic.ts';
import { SPELL_LEVELS } from '../rule-set.ts';
import { needsPreparing, seatsOf } from '../slot-assignment.ts';
import type { Spell } from '../spells.ts';
import {
	casterFor,
	forEachSpell,
	present,
	refuse,
	refuseIf,
	usableName,
	type ActionRun,
} from './action-run.ts';

export interface Prepare {
	classKey: string;
	spells: Spell[];
	shaping?: Shaping;
	/** The slot's level. The lowest that is free when absent. */
	slot?: number;
	/** The id of a prepared spell that gives way to it. */
	replaces?: string;
}

/** The slot levels that a spell may go in, lowest first. */
export function slotChoices(caster: Caster, spell: Spell, shaping: Shaping): number[] {
	const own = [caster.listLevel(spell), caster.domainLevel(spell)]
		.filter((level) => level !== undefined)
		.map((level) => slotNeeded(caster.rules, level, shaping));
	// A class whose slots are all of one level has no lower ones to use.
	const first = SPELL_LEVELS.find(
		(level) => level >= Math.min(...own) && caster.slots[level].total,
	);
	if (first === undefined) return [];
	const usual = caster.slots.findIndex(
		({ table, bonus }, level) => level >= first && table + bonus > 0,
	);
	return SPELL_LEVELS.filter((level) => {
		const isAllowed =
			level === first || level === usual || own.includes(level) || caster.character.lowerInHigher;
		return level >= first && caster.slots[level].total > 0 && isAllowed;
	});
}

/** Refuses unless the spell has a slot to go in, and returns those to try. */
export function slotsToTry(
	caster: Caster,
	spell: Spell,
	shaping: Shaping,
	slot?: number,
): number[] {
	const needed = slotNeeded(caster.rules, caster.levelOf(spell), shaping);
	const choices = slotChoices(caster, spell, shaping);
	refuseIf(
		!choices.length &&
			__(
				'It needs a level %1$s slot, which %2$s %3$s does not have.',
				needed,
				caster.name,
				caster.taken.level,
			),
	);
	if (slot === undefined) return choices;
	refuseIf(slot < needed && __('It needs a higher slot than level %s.', slot));
	refuseIf(
		!choices.includes(slot) &&
			__('Allow lower-level spells in higher slots, or choose another slot.'),
	);
	return [slot];
}

/** Adds to a refusal that the switch would help, if it would. */
export function withHint(
	why: string,
	caster: Caster,
	above: number,
	isFree: (level: number) => boolean,
): string {
	const helps =
		!caster.character.lowerInHigher && SPELL_LEVELS.some((level) => level > above && isFree(level));
	return helps
		? `${why} ${__('To use a higher slot, switch on “Lower-level spells in higher slots”.')}`
		: why;
}

function seat(
	work: ActionRun,
	caster: Caster,
	wanted: Omit<Preparation, 'slot'>,
	slots: number[],
): void {
	const { character } = work;
	const entry = (slot: number): Prepared => ({ ...wanted, slot, id: '', cast: false });
	const rivalsAt = (slot: number): Prepared[] =>
		character.prepared.filter((each) => caster.casting.casts !== 'fromSlots' || each.slot === slot);
	const problemAt = (slot: number): string | undefined =>
		seatsOf(caster, [...rivalsAt(slot), entry(slot)]).at(-1)?.problem;
	const slot = slots.find((level) => !problemAt(level));
	if (slot === undefined)
		refuse(withHint(problemAt(slots[0]) ?? '', caster, slots[0], (level) => !problemAt(level)));
	character.prepared.push({ ...entry(slot), id: work.newId() });
	work.report.slot = slot;
}

function checkPreparable(caster: Caster, spell: Spell): void {
	refuseIf(
		caster.casting.casts === 'freely' && __('The class %s casts without preparing.', caster.name),
	);
	refuseIf(caster.whyUnknown(spell));
	refuseIf(!needsPreparing(caster, spell) && __('It is always prepared.'));
	const isListed =
		caster.casting.casts === 'fromList' &&
		seatsOf(caster).some(({ entry }) => entry.spell === spell.id);
	refuseIf(isListed && __('It is already prepared, and can be cast with any slot that is left.'));
}

export function prepare(
	work: ActionRun,
	{ classKey, spells, shaping = PLAIN, slot, replaces }: Prepare,
): string {
	if (replaces) unprepare(work, { entry: replaces });
	const what = forEachSpell(work, spells, (spell) => {
		hold(work.character, spell);
		const caster = casterFor(work, classKey);
		const level = caster.levelOf(spell);
		checkPreparable(caster, spell);
		const inSlots = caster.casting.casts === 'fromSlots';
		refuseIf(
			!inSlots && shaping.metamagic.length > 0 && __('Metamagic is chosen when the spell is cast.'),
		);
		refuseIf(whyMisshaped(caster, level, shaping));
		const slots = inSlots ? slotsToTry(caster, spell, shaping, slot) : [level];
		seat(work, caster, { classKey, spell: spell.id, ...shaping }, slots);
	});
	if (!what || spells.length > 1 || casterFor(work, classKey).casting.casts !== 'fromSlots') {
		return what && __('Prepared %s.', what);
	}
	return __('Prepared %1$s in a level %2$s slot.', what, work.character.prepared.at(-1)!.slot);
}

export function unprepare({ character }: ActionRun, action: { entry: string }): string {
	const entry = present(character.prepared.find(({ id }) => id === action.entry));
	refuseIf(entry.cast && __('It has been cast, so its slot is spent until the character rests.'));
	character.prepared = character.prepared.filter((each) => each !== entry);
	return __('Unprepared %s.', spellOf(character, entry.spell).name);
}

export function allowLowerInHigher({ character }: ActionRun, { on }: { on: boolean }): string {
	character.lowerInHigher = on;
	return on
		? __('A spell may now take a higher slot.')
		: __('A spell now takes only a slot of its own level.');
}

const preparationOf = ({
	classKey,
	spell,
	slot,
	metamagic,
	heightened,
}: Preparation): Preparation => ({
	classKey,
	spell,
	slot,
	metamagic,
	heightened,
});

/** Saves over a set of the same name. */
export function saveSet({ character }: ActionRun, action: { name: string }): string {
	const name = usableName(action.name);
	refuseIf(!character.prepared.length && __('Prepare some spells first.'));
	const place = character.sets.findIndex((set) => set.name === name);
	character.sets[place < 0 ? character.sets.length : place] = {
		name,
		prepared: character.prepared.map(preparationOf),
	};
	return __('Saved the set “%s”.', name);
}

/** Slots that are spent stay spent. What does not fit stays in the set, and is reported. */
export function useSet(work: ActionRun, { name }: { name: string }): string {
	const { character } = work;
	const wanted = [...present(character.sets.find((set) => set.name === name)).prepared];
	character.prepared = character.prepared.filter(({ cast }) => cast);
	for (const cast of character.prepared.map((entry) => JSON.stringify(preparationOf(entry)))) {
		const place = wanted.findIndex((entry) => JSON.stringify(preparationOf(entry)) === cast);
		if (place >= 0) wanted.splice(place, 1);
	}
	const spells = wanted.map(({ spell }) => spellOf(character, spell));
	forEachSpell(work, spells, (spell, place) => {
		const caster = casterFor(work, wanted[place].classKey);
		checkPreparable(caster, spell);
		seat(work, caster, wanted[place], [wanted[place].slot]);
	});
	return __('Prepared the set “%s”.', name);
}

export function removeSet({ character }: ActionRun, { name }: { name: string }): string {
	character.sets = character.sets.filter((set) => set.name !== name);
	return __('Removed the set “%s”.', name);
}
