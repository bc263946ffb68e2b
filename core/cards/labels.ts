import { fold } from './fold.ts';
import { finish, forEachInSteps, type Steps } from '../shared/steps.ts';
import type { Card, Field, Settings } from './types.ts';
import { showValue } from './values.ts';

const LONGEST_VALUE = 40;
const MOST_FIELDS = 3;

/** What one field says of a card, or nothing if that is too long to stand beside a name. */
type Describe = (card: Card) => string;

/** For each card that shares its name, by id: the short text that tells it from its namesakes. */
export function distinguishers(cards: Card[], settings: Settings): Map<string, string> {
	return finish(distinguishInSteps(cards, settings));
}

export function* distinguishInSteps(cards: Card[], settings: Settings): Steps<Map<string, string>> {
	const groups = yield* namesakes(cards);
	const fields = settings.fields
		.filter(({ key }) => key !== 'name' && key !== settings.idField)
		.map((field) => ({ describe: describer(field, settings), sum: 0 }));
	for (const field of fields) {
		yield* forEachInSteps(groups, (group) => (field.sum += merit(field.describe, group)));
	}
	const ranked = fields.sort((a, b) => b.sum - a.sum).map(({ describe }) => describe);

	const labels = new Map<string, string>();
	yield* forEachInSteps(groups, (group) => {
		const describe = combine(chooseFields(group, ranked));
		for (const alike of groupBy(group, (card) => fold(describe(card)))) {
			for (const card of alike) {
				const parts = [describe(card), alike.length > 1 && card.id];
				labels.set(card.id, parts.filter(Boolean).join(', ') || card.id);
			}
		}
	});
	return labels;
}

/** Most names are one card's, so those get no array. */
function* namesakes(cards: Card[]): Steps<Card[][]> {
	const firsts = new Map<string, Card>();
	const groups = new Map<Card, Card[]>();
	yield* forEachInSteps(cards, (card) => {
		const key = fold(card.name);
		const first = firsts.get(key);
		if (!first) firsts.set(key, card);
		else if (!groups.get(first)?.push(card)) groups.set(first, [first, card]);
	});
	return [...groups.values()];
}

/** `Snatch (Red)`, or the plain name of a card that needs no telling apart. */
export function fullName(card: Pick<Card, 'name'>, distinguisher?: string): string {
	return distinguisher ? `${card.name} (${distinguisher})` : card.name;
}

function describer(field: Field, { nullLabel }: Settings): Describe {
	return (card) => {
		const value = card[field.key] ?? null;
		const shown = showValue(value, nullLabel);
		if (shown.length > LONGEST_VALUE) return '';
		// "Red" explains itself; "3" and "N" do not.
		const needsLabel = value === null || field.type === 'number' || !Number.isNaN(+shown);
		return (needsLabel ? `${field.label} ${shown}` : shown).replace(/\s+/g, ' ').trim();
	};
}

/** High for a field that tells many namesakes apart in few letters, so that all groups favour it. */
function merit(describe: Describe, group: Card[]): number {
	const texts = group.map(describe);
	if (texts.includes('')) return 0;
	const reading = texts.reduce((all, text) => all + text.length + (/\d/.test(text) ? 12 : 8), 0);
	// Whole numbers add up the same in any order of cards.
	return Math.round((1e4 * (new Set(texts).size - 1) * texts.length) / reading);
}

/** Takes the field that tells the most apart, again and again, while that helps. */
function chooseFields(group: Card[], ranked: Describe[]): Describe[] {
	let best: Describe[] = [];
	let told = 1;
	for (let size = 0; size < MOST_FIELDS && best.length === size; size++) {
		const chosen = best;
		for (const next of ranked) {
			if (!group.every(next)) continue;
			const trial = [...chosen, next];
			const count = new Set(group.map(combine(trial)).map(fold)).size;
			if (count === group.length) return trial;
			if (count > told) [best, told] = [trial, count];
		}
	}
	return best;
}

function combine(parts: Describe[]): Describe {
	return (card) => parts.map((describe) => describe(card)).join(', ');
}

function groupBy(cards: Card[], keyOf: (card: Card) => string): Card[][] {
	const groups = new Map<string, Card[]>();
	for (const card of cards) {
		const key = keyOf(card);
		if (!groups.get(key)?.push(card)) groups.set(key, [card]);
	}
	return [...groups.values()];
}
