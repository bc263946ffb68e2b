import { compareText } from '../cards/order.ts';
import { __ } from '../shared/i18n.ts';
import type { Caster } from './caster.ts';
import { type Prepared, spellOf } from './character.ts';
import { describeShaping } from './metamagic.ts';
import { SPELL_LEVELS } from './rule-set.ts';
import {
	levelInSlot,
	needsPreparing,
	type Seat,
	seatsOf,
	unfilledAt,
	whyNotReady,
} from './slot-assignment.ts';
import type { Spell } from './spells.ts';

/** A spell to hand, or several alike that are prepared in slots. */
export interface DayLine {
	spell: Spell;
	/** Empty for a spell that needs no preparing. */
	entries: Prepared[];
	notes: string[];
	problem?: string;
}

export interface DayLevel {
	level: number;
	slots: number;
	/** Prepared and not yet cast, or not yet spent. */
	left: number;
	unfilled: number;
	lines: DayLine[];
}

export const bySpellName = (a: { spell: Spell }, b: { spell: Spell }): number =>
	compareText(a.spell.name, b.spell.name);

function linesInSlots(caster: Caster, seats: Seat[]): DayLine[] {
	const lines = new Map<string, DayLine>();
	for (const { entry, spell, special, problem } of seats) {
		const own = levelInSlot(caster, spell, entry);
		const notes = [
			describeShaping(caster.rules, entry),
			own !== entry.slot && __('Level %s spell', own),
			entry.heightened > 0 && __('DC %s', caster.saveDc(entry.heightened)),
			!entry.heightened && own !== entry.slot && __('DC %s', caster.saveDc(own)),
			special && (caster.casting.domains ? __('Domain slot') : __('Specialist slot')),
		].filter((note): note is string => !!note);
		const key = JSON.stringify([spell.id, notes, problem]);
		if (!lines.get(key)?.entries.push(entry))
			lines.set(key, { spell, entries: [entry], notes, problem });
	}
	return [...lines.values()];
}

/** A spell of a level with no slots stands under the higher ones that it takes. */
function slotLevelOf(caster: Caster, spell: Spell): number {
	const own = caster.levelOf(spell);
	if (caster.isAtWill(own) || caster.slots[own].total) return own;
	return SPELL_LEVELS.find((level) => level > own && caster.slots[level].table) ?? own;
}

function linesToHand(caster: Caster, seats: Seat[], spells: Spell[]): DayLine[] {
	const { character } = caster;
	const standing = [
		...[...caster.choices.keys()]
			.map((id) => spellOf(character, id))
			.filter((spell) => !needsPreparing(caster, spell)),
		...spells.filter((spell) => caster.isAlwaysPrepared(spell) && caster.knows(spell)),
	];
	const all = new Map(
		[...standing, ...seats.map(({ spell }) => spell)].map((spell) => [spell.id, spell]),
	);
	return [...all.values()].map((spell) => ({
		spell,
		entries: seats.filter((seat) => seat.spell.id === spell.id).map(({ entry }) => entry),
		notes: [
			slotLevelOf(caster, spell) > caster.levelOf(spell) &&
				__('Level %s spell', caster.levelOf(spell)),
			caster.isAlwaysPrepared(spell) && __('Always prepared'),
		].filter((note): note is string => !!note),
		problem: whyNotReady(caster, spell, seats),
	}));
}

/**
 * What a class can cast today, by level, for the screen and for the printed sheet.
 *
 * @param spells The whole database, in which a domain's spells are found.
 */
export function dayOf(caster: Caster, spells: Spell[]): DayLevel[] {
	const seats = seatsOf(caster);
	const inSlots = caster.casting.casts === 'fromSlots';
	const toHand = inSlots ? [] : linesToHand(caster, seats, spells);
	return SPELL_LEVELS.map((level): DayLevel => {
		const here = seats.filter(({ entry }) => entry.slot === level);
		const lines = inSlots
			? linesInSlots(caster, here)
			: toHand.filter(({ spell }) => slotLevelOf(caster, spell) === level);
		return {
			level,
			slots: caster.slots[level].total,
			left: inSlots
				? here.filter(({ entry, problem }) => !entry.cast && !problem).length
				: caster.slotsLeft(level),
			unfilled: inSlots ? unfilledAt(caster, seats, level) : 0,
			lines: lines.sort(bySpellName),
		};
	}).filter(({ slots, lines }) => slots || lines.length);
}
