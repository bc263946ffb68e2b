import { hasFeature } from '../../cards/features.ts';
import { fold } from '../../cards/fold.ts';
import type { Card, Condition, Rule, Settings, Value } from '../../cards/types.ts';
import { findField, roundTotal } from '../../cards/values.ts';
import { kindOf, type Requirement } from '../../settings/rule-kinds.ts';
import type { Situation } from './situation.ts';

export type { Situation };

export type CardTest = (card: Card) => boolean;

/** What a card holds in a field, in the form that is compared. Empty for null. */
export type Reader = (card: Card) => string[];

/** A rule that keeps a sum over the army within bounds. */
export interface Tally {
	kind: 'tally';
	weigh: (card: Card) => number;
	least: number;
	most: number;
}

export interface Copies {
	kind: 'copies';
	covers: CardTest;
	most: number;
}

export interface LeaderMatch {
	kind: 'match';
	leads: CardTest;
	/** Empty for a card that any leader suits. */
	needs: Reader;
	/** Empty for a leader that suits any card. */
	offers: Reader;
}

/** A rule made quick to ask of many cards. */
export type Demand = (Tally | Copies | LeaderMatch) & { rule: Rule };

/** A rule of an unknown kind is left out: no verdict is better than a guess. */
export function rulesInForce({ settings, formatKey }: Situation): Demand[] {
	if (!hasFeature(settings, 'rules')) return [];
	return (settings.rules ?? [])
		.filter(({ off, formats }) => !off && (!formats || formats.includes(formatKey!)))
		.flatMap((rule) => {
			const asked = kindOf(rule)?.requirement(rule);
			return asked ? { rule, ...prepare(rule, asked, settings) } : [];
		});
}

function prepare(rule: Rule, asked: Requirement, settings: Settings): Tally | Copies | LeaderMatch {
	const exempt = new Set(rule.exempt);
	const meets = meetsAll('where' in rule ? rule.where : [], settings);
	const covers: CardTest = (card) => meets(card) && !exempt.has(card.id);
	switch (asked.kind) {
		case 'copies':
			return { ...asked, covers };
		case 'match': {
			const leads = settings.leader?.length ? meetsAll(settings.leader, settings) : () => false;
			const fields = [asked.field, asked.leaderField];
			const exact = fields.every((key) => findField(settings, key)?.caseSensitive);
			const [own, theirs] = fields.map((key) => reader(key, exact));
			return {
				kind: 'match',
				leads,
				needs: (card) => (covers(card) && !leads(card) ? own(card) : []),
				offers: (card) => (exempt.has(card.id) ? [] : theirs(card)),
			};
		}
		case 'tally': {
			const { field, least = -Infinity, most = Infinity } = asked;
			const worth = (card: Card) => (field === undefined ? 1 : card[field]);
			const weigh = (card: Card) =>
				covers(card) && typeof worth(card) === 'number' ? +worth(card)! : 0;
			return { kind: 'tally', weigh, least, most };
		}
	}
}

function meetsAll(conditions: Condition[], settings: Settings): CardTest {
	const tests = conditions.map(({ field, values }): CardTest => {
		const read = reader(field, findField(settings, field)?.caseSensitive);
		const wanted = new Set(values.flatMap((value) => read({ id: '', name: '', [field]: value })));
		const isWanted = (item: string): boolean => wanted.has(item);
		const known = new Map<Value, boolean>([[null, values.includes(null)]]);
		return (card) => {
			const value = card[field] ?? null;
			let meets = known.get(value);
			if (meets === undefined) known.set(value, (meets = read(card).some(isWanted)));
			return meets;
		};
	});
	return allOf(tests);
}

export function allOf(tests: CardTest[]): CardTest {
	return (card) => {
		for (const test of tests) if (!test(card)) return false;
		return true;
	};
}

function reader(key: string, exact?: boolean): Reader {
	// Few values recur on many cards, so each is folded once.
	const known = new Map<Value, string[]>([[null, []]]);
	const read = (value: Value): string[] => {
		if (Array.isArray(value)) return value.flatMap(read);
		let items = known.get(value);
		if (!items) known.set(value, (items = [exact ? String(value) : fold(String(value))]));
		return items;
	};
	return (card) => read(card[key] ?? null);
}

/** Whether a card's values suit one of the leaders'. With no leader there is nothing to break. */
export function suits(needs: string[], leaders: string[][]): boolean {
	return (
		!needs.length ||
		!leaders.length ||
		leaders.some((offers) => !offers.length || offers.some((item) => needs.includes(item)))
	);
}

export function leadersOf({ leads, offers }: LeaderMatch, cards: Card[]): string[][] {
	return cards.filter(leads).map(offers);
}

export function sumOver({ lines }: Situation, weigh: (card: Card) => number): number {
	return roundTotal(lines.reduce((sum, { card, quantity }) => sum + quantity * weigh(card), 0));
}
