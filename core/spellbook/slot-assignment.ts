import { __, _n } from '../shared/i18n.ts';
import type { Caster } from './caster.ts';
import { type Preparation, type Prepared, spellOf } from './character.ts';
import { slotNeeded, whyMisshaped } from './metamagic.ts';
import { sameName, type Spell } from './spells.ts';

/** A prepared spell in its slot. */
export interface Seat {
	entry: Prepared;
	spell: Spell;
	/** In the domain or specialist slot. */
	special: boolean;
	/** Why it cannot be cast. */
	problem?: string;
}

type Fit = 'general' | 'special' | 'either';

/** Which of its level's slots a prepared spell may take. */
function fitOf(caster: Caster, spell: Spell, entry: Preparation): Fit | undefined {
	const fits = (level?: number): boolean =>
		level !== undefined && slotNeeded(caster.rules, level, entry) <= entry.slot;
	const general = fits(caster.listLevel(spell));
	const special = caster.casting.domains
		? fits(caster.domainLevel(spell))
		: general && sameName(spell.school, caster.taken.specialty);
	if (general) return special ? 'either' : 'general';
	return special ? 'special' : undefined;
}

/** A spell that a domain has at another level than the class is of the higher one that its slot takes. */
export function levelInSlot(caster: Caster, spell: Spell, entry: Preparation): number {
	const levels = [caster.listLevel(spell), caster.domainLevel(spell)].filter(
		(level): level is number =>
			level !== undefined &&
			!entry.heightened &&
			!caster.whyScoreIsLow(level) &&
			slotNeeded(caster.rules, level, entry) <= entry.slot,
	);
	return Math.max(caster.levelOf(spell), ...levels);
}

function whyNoRoom(caster: Caster, level: number, fit: Fit, taken: Fit[]): string | undefined {
	const { general, special, total } = caster.slots[level];
	const alike = taken.filter((other) => other === fit).length;
	if (!total)
		return __('%1$s %2$s has no level %3$s slots.', caster.name, caster.taken.level, level);
	if (taken.length >= total) {
		return _n(
			'There is %1$s level %2$s slot, and it is taken.',
			'All %1$s level %2$s slots are taken.',
			total,
			level,
		);
	}
	if (fit === 'special' && alike >= special) {
		return __('It fits only a domain slot, and none of level %s is free.', level);
	}
	if (fit !== 'general' || alike < general) return undefined;
	return caster.casting.domains
		? __('The level %s slot that is left is for a domain spell.', level)
		: __('The level %1$s slot that is left is for %2$s.', level, caster.taken.specialty);
}

/** Cast spells are seated first, since their slots are spent whatever has changed since. */
function seatInSlots(caster: Caster, seats: Seat[]): void {
	caster.slots.forEach(({ special }, level) => {
		const seated = new Map<Seat, Fit>();
		const here = seats.filter(({ entry }) => entry.slot === level);
		for (const seat of here.sort((a, b) => +b.entry.cast - +a.entry.cast)) {
			const { entry, spell } = seat;
			const fit = fitOf(caster, spell, entry);
			seat.problem ??= whyMisshaped(caster, caster.levelOf(spell), entry);
			if (!fit) seat.problem ??= __('It needs a higher slot than level %s.', level);
			if (seat.problem && !entry.cast) continue;
			const noRoom = whyNoRoom(caster, level, fit ?? 'either', [...seated.values()]);
			seat.problem ??= noRoom;
			if (!noRoom) seated.set(seat, fit ?? 'either');
			else if (entry.cast) seated.set(seat, 'either');
		}
		const ofFit = (fit: Fit): Seat[] =>
			[...seated.keys()].filter((seat) => seated.get(seat) === fit);
		for (const seat of [...ofFit('special'), ...ofFit('either')].slice(0, special))
			seat.special = true;
	});
}

function seatInList(caster: Caster, seats: Seat[]): void {
	const most = caster.mostPrepared;
	const counted = seats.filter(({ problem, spell }) => !problem && !caster.isAlwaysPrepared(spell));
	for (const seat of counted.slice(most)) {
		seat.problem = _n(
			'%2$s %3$s prepares at most %1$s spell. Unprepare one first.',
			'%2$s %3$s prepares at most %1$s spells. Unprepare one first.',
			most,
			caster.name,
			caster.taken.level,
		);
	}
}

/** The class's prepared spells in order. Where there are too many, the earliest keep their places. */
export function seatsOf(caster: Caster, prepared = caster.character.prepared): Seat[] {
	const seats = prepared
		.filter(({ classKey }) => classKey === caster.key)
		.map((entry): Seat => {
			const spell = spellOf(caster.character, entry.spell);
			return { entry, spell, special: false, problem: caster.whyUnknown(spell) };
		});
	(caster.casting.casts === 'fromSlots' ? seatInSlots : seatInList)(caster, seats);
	return seats;
}

/** The slots of this level that hold nothing. */
export function unfilledAt(caster: Caster, seats: Seat[], level: number): number {
	const held = seats.filter(
		({ entry, problem }) => entry.slot === level && (entry.cast || !problem),
	);
	return Math.max(0, caster.slots[level].total - held.length);
}

/** How many more spells the class could prepare. */
export function unfilled(caster: Caster, seats = seatsOf(caster)): number {
	if (caster.casting.casts === 'freely') return 0;
	if (caster.casting.casts === 'fromSlots') {
		return caster.slots.reduce((sum, _, level) => sum + unfilledAt(caster, seats, level), 0);
	}
	return (
		caster.mostPrepared -
		seats.filter(({ problem, spell }) => !problem && !caster.isAlwaysPrepared(spell)).length
	);
}

/** Why a class that spends slots as it casts does not have the spell to hand. */
export function whyNotReady(
	caster: Caster,
	spell: Spell,
	seats = seatsOf(caster),
): string | undefined {
	const unknown = caster.whyUnknown(spell);
	if (unknown || !needsPreparing(caster, spell)) return unknown;
	const seat = seats.find(({ entry }) => entry.spell === spell.id);
	return seat ? seat.problem : __('It is not prepared.');
}

export function needsPreparing(caster: Caster, spell: Spell): boolean {
	return (
		caster.casting.casts !== 'freely' &&
		!caster.isAtWill(caster.levelOf(spell)) &&
		!caster.isAlwaysPrepared(spell)
	);
}
