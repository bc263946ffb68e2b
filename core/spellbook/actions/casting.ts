import { __, _n } from '../../shared/i18n.ts';
import { type Caster, gainedSlot, lendersOf } from '../caster.ts';
import { hold, PLAIN, type Shaping, spellOf } from '../character.ts';
import { pointsNeeded, slotNeeded, sorceryPoints, whyMisshaped } from '../metamagic.ts';
import { endRecoveries, grantedSpells, recallsOf } from '../powers.ts';
import { castingOf, SPELL_LEVELS } from '../rule-set.ts';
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
	/** With `slot`: the key of another class, whose slot it is. */
	lender?: string;
}

interface Payment {
	payer: Caster;
	level: number;
}

/** The other classes' slots that the spell may take, lowest first. */
export function slotsToBorrow(caster: Caster, spell: Spell, shaping: Shaping): Payment[] {
	const needed = slotNeeded(caster.rules, caster.levelOf(spell), shaping);
	const levels = caster.character.lowerInHigher ? SPELL_LEVELS.slice(needed) : [needed];
	return lendersOf(caster).flatMap((payer) =>
		levels.filter((level) => payer.slots[level]?.total).map((level) => ({ payer, level })),
	);
}

/** Unless the player has chosen, another class pays only when this one cannot. */
function paymentFor(caster: Caster, { spell, shaping = PLAIN, slot, lender }: Cast): Payment {
	const spare = slotsToBorrow(caster, spell, shaping).filter(
		({ payer, level }) => payer.slotsLeft(level) > 0,
	);
	const noneLeft = (level = 0): string => __('No level %s slot is left.', level);
	if (lender) {
		const chosen = spare.find(({ payer, level }) => payer.key === lender && level === slot);
		return chosen ?? refuse(noneLeft(slot));
	}
	const slots = slotsToTry(caster, spell, shaping, slot);
	const isLeft = (each: number): boolean => caster.slotsLeft(each) > 0;
	const level = slots.find(isLeft);
	if (level !== undefined) return { payer: caster, level };
	if (slot === undefined && spare.length) return spare[0];
	return refuse(withHint(noneLeft(slots[0]), caster, slots[0], isLeft));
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
export function cast(work: ActionRun, action: Cast): string {
	const { classKey, spell, shaping = PLAIN } = action;
	const { character, rules } = work;
	hold(character, spell);
	const caster = casterFor(work, classKey);
	const level = caster.levelOf(spell);
	refuseIf(
		caster.casting.casts === 'fromSlots' ? __('It is not prepared.') : whyNotReady(caster, spell),
	);
	refuseIf(whyMisshaped(caster, level, shaping));
	let done = __('Cast %s.', spell.name);
	if (!caster.isAtWill(level)) {
		const { payer, level: slot } = paymentFor(caster, action);
		character.spentSlots.push({ classKey: payer.key, level: slot });
		work.report.slot = slot;
		if (payer === caster) done = __('Cast %1$s with a level %2$s slot.', spell.name, slot);
		else {
			work.report.lender = payer.poolName;
			/* translators: 1: a spell, 2: a spell level, 3: a class, such as Warlock. */
			done = __('Cast %1$s with a level %2$s %3$s slot.', spell.name, slot, payer.poolName);
		}
	}
	const points = pointsNeeded(rules, work.report.slot ?? level, shaping);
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
	endRecoveries(character);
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
	endRecoveries(character);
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
	refuseIf(recall.isOver && __('%s has been used today. It comes back after a rest.', recall.name));
	const given =
		recall.gives(level) ??
		refuse(__('%1$s cannot give back a level %2$s slot now.', recall.name, level));
	refuseIf(
		caster.slotsLeft(level) === caster.slots[level].total &&
			__('No level %s slot has been spent.', level),
	);
	// What was spent beyond today's slots goes too, or nothing would come back.
	const { total } = caster.slots[given];
	const spent = caster.slotsSpent(given);
	const returned = total ? spent.slice(Math.min(spent.length, total) - 1) : spent;
	character.spentSlots = character.spentSlots.filter((slot) => !returned.includes(slot));
	if (!total || !spent.length) character.uses.push({ of: gainedSlot(classKey), level: given });
	character.uses.push({ of: by, level: given });
	const done = __('%1$s gave back a level %2$s slot.', recall.name, given);
	const more = (recall.levelsLeft ?? 0) - given;
	if (more <= 0) return done;
	return `${done} ${_n(
		'It has %s slot level left, to use before the next spell is cast.',
		'It has %s slot levels left, to use before the next spell is cast.',
		more,
	)}`;
}

export function rest(work: ActionRun, { short }: { short?: boolean }): string {
	const { character, rules } = work;
	if (short) {
		endRecoveries(character);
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
