import { __, _n } from '../../shared/i18n.ts';
import { gainedSlot } from '../caster.ts';
import { hold, PLAIN, type Shaping, spellOf } from '../character.ts';
import { pointsNeeded, sorceryPoints, whyMisshaped } from '../metamagic.ts';
import { grantedSpells, recallsOf } from '../powers.ts';
import { castingOf } from '../rule-set.ts';
import { seatsOf, whyNotReady } from '../slot-assignment.ts';
import type { Spell } from '../spells.ts';
import { slotsToTry, withHint } from './preparing.ts';
import { casterFor, present, refuse, refuseIf, type ActionRun } from './action-run.ts';

export interface Cast {
	classKey: string;
	spell: Spell;
	shaping?: Shaping;
	/** The slot's level. The lowest that is left when absent. */
	slot?: number;
}

/** For a spell that was prepared in a slot. */
export function castPrepared(work: ActionRun, action: { entry: string }): string {
	const entry = present(work.character.prepared.find(({ id }) => id === action.entry));
	const caster = casterFor(work, entry.classKey);
	const { spell, problem } = present(seatsOf(caster).find((seat) => seat.entry === entry));
	if (caster.casting.casts !== 'fromSlots') return cast(work, { classKey: caster.key, spell });
	refuseIf(entry.cast ? __('It has already been cast.') : problem);
	entry.cast = true;
	return __('Cast %s.', spell.name);
}

/** For a class that spends a slot as it casts. */
export function cast(work: ActionRun, { classKey, spell, shaping = PLAIN, slot }: Cast): string {
	const { character, rules } = work;
	hold(character, spell);
	const caster = casterFor(work, classKey);
	const level = caster.levelOf(spell);
	refuseIf(
		caster.casting.casts === 'fromSlots' ? __('It is not prepared.') : whyNotReady(caster, spell),
	);
	refuseIf(whyMisshaped(caster, level, shaping));
	let spent: number | undefined;
	if (!caster.isAtWill(level)) {
		const slots = slotsToTry(caster, spell, shaping, slot);
		const isLeft = (each: number): boolean => caster.slotsLeft(each) > 0;
		spent =
			slots.find(isLeft) ??
			refuse(withHint(__('No level %s slot is left.', slots[0]), caster, slots[0], isLeft));
		character.spentSlots.push({ classKey, level: spent });
		work.report.slot = spent;
	}
	const points = pointsNeeded(rules, spent ?? level, shaping);
	const { left } = sorceryPoints(character, rules);
	refuseIf(
		points > left &&
			_n(
				'It needs %1$s sorcery point, and the character has %2$s.',
				'It needs %1$s sorcery points, and the character has %2$s.',
				points,
				left,
			),
	);
	character.spentPoints += points;
	const done =
		spent === undefined
			? __('Cast %s.', spell.name)
			: __('Cast %1$s with a level %2$s slot.', spell.name, spent);
	return points
		? `${done} ${_n('Spent %s sorcery point.', 'Spent %s sorcery points.', points)}`
		: done;
}

export function castGranted({ character, rules }: ActionRun, action: { grant: string }): string {
	const { id, spell, left, problem, casterLevel } = present(
		grantedSpells(character, rules).find((each) => each.id === action.grant),
	);
	refuseIf(problem ?? (left === 0 && __('It has no uses left until the character rests.')));
	if (left !== null) character.uses.push({ of: id, level: spell.level });
	return __('Cast %1$s at caster level %2$s.', spell.name, casterLevel);
}

/** Gives back a spell that was prepared in a slot and cast. */
export function recallSpell(work: ActionRun, action: { entry: string }): string {
	const { character } = work;
	const entry = present(character.prepared.find(({ id, cast }) => cast && id === action.entry));
	const recall =
		recallsOf(casterFor(work, entry.classKey)).find(
			({ gives }) => gives(entry.slot) === entry.slot,
		) ?? refuse(__('The character has nothing left that recalls a level %s spell.', entry.slot));
	entry.cast = false;
	character.uses.push({ of: recall.id, level: entry.slot });
	return __('%1$s recalled %2$s.', recall.name, spellOf(character, entry.spell).name);
}

export function recallSlot(
	work: ActionRun,
	{ classKey, level, by }: { classKey: string; level: number; by: string },
): string {
	const { character } = work;
	const caster = casterFor(work, classKey);
	const recall = present(recallsOf(caster).find(({ id }) => id === by));
	const given =
		recall.gives(level) ??
		refuse(__('%1$s cannot give back a level %2$s slot now.', recall.name, level));
	const place = character.spentSlots.findIndex(
		(slot) => slot.classKey === classKey && slot.level === given,
	);
	refuseIf(
		caster.slotsLeft(level) === caster.slots[level].total &&
			__('No level %s slot has been spent.', level),
	);
	if (place < 0) character.uses.push({ of: gainedSlot(classKey), level: given });
	else character.spentSlots.splice(place, 1);
	character.uses.push({ of: by, level: given });
	return __('%1$s gave back a level %2$s slot.', recall.name, given);
}

export function rest(work: ActionRun, { short }: { short?: boolean }): string {
	const { character, rules } = work;
	if (short) {
		character.spentSlots = character.spentSlots.filter(
			({ classKey, level }) =>
				!castingOf(rules, classKey)?.shortRest || !casterFor(work, classKey).slots[level].table,
		);
		return __('Took a short rest.');
	}
	for (const entry of character.prepared) entry.cast = false;
	Object.assign(character, { spentSlots: [], spentPoints: 0, uses: [] });
	return __('Rested. Every slot and use is back.');
}
