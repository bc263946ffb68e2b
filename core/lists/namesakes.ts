import { fold } from '../cards/fold.ts';
import type { Card, Field } from '../cards/types.ts';
import { cardKeyReader } from '../rules/fields.ts';
import { listedTest } from '../rules/layout.ts';
import { memo } from '../shared/memo.ts';
import type { NameIndex } from './names.ts';

/** Longer values are a card's text, which no list repeats. */
const LONGEST_VALUE = 60;
const MOST_WORDS = 6;
/** A lone dash is a word, since it often stands for an empty value. */
const WORD = /[\p{L}\p{N}\p{M}]+|(?<!\S)-(?![^\s),])/gu;

/** What the rest of a line says of the cards that share its name. */
export interface Choice {
	/** One card, or all that are still possible. */
	cards: Card[];
	/** Whether any word was one of their values. */
	isDescribed: boolean;
}

export function detailWords(text: string): string[] {
	return (fold(text).match(WORD) ?? []).map((word) => word.replace(/^0+(?=\d)/, ''));
}

/** Tells a second 6 from the first, since a line that has two fits only a card that has two. */
function numbering(): (phrase: string) => string {
	const seen = new Map<string, number>();
	return (phrase) => {
		seen.set(phrase, (seen.get(phrase) ?? 0) + 1);
		return `${phrase}#${seen.get(phrase)}`;
	};
}

/** Each run of words in a line, with the places that it covers. */
function* phrasesIn(words: string[]): Generator<{ key: string; from: number; to: number }> {
	const numbered = numbering();
	for (let from = 0; from < words.length; from++) {
		let phrase = words[from];
		for (
			let to = from + 1;
			to <= Math.min(words.length, from + MOST_WORDS);
			phrase += ` ${words[to++]}`
		) {
			yield { key: numbered(phrase), from, to };
		}
	}
}

/** Chooses among cards of one name by any of their values, since what tells them apart can change. */
class Namesakes {
	private readonly index: NameIndex;
	/** Fields that only mark a special version of a card, such as an advanced or a foil one. */
	private readonly marks: Field[];

	constructor(index: NameIndex) {
		this.index = index;
		this.marks = index.settings.fields.filter((field) => this.isMark(field));
	}

	/** `serial` is the word, if any, that stands where a collector's number does. */
	choose(cards: Card[], words: string[], serial?: string): Choice {
		const holders = this.holders(cards);
		const told = [...phrasesIn(words)].filter(({ key }) => holders.has(key));
		const number = told.some(({ key }) => key === `${serial}#1`) ? serial : undefined;
		const asked = [number, ...told.map(({ key, from }) => `${from} ${key}`)].join();
		const answers = this.answers(cards);
		if (!answers.has(asked)) {
			const byWord = words
				.map((_, place) => told.filter(({ from, to }) => from <= place && place < to))
				.filter((phrases) => phrases.length)
				.map((phrases) => phrases.map(({ key }) => holders.get(key)!));
			answers.set(asked, this.narrow(cards, byWord, number));
		}
		return { cards: answers.get(asked)!, isDescribed: told.length > 0 };
	}

	/** Whether every word is part of a value that one of the cards has. */
	describes(cards: Card[], words: string[]): boolean {
		const holders = this.holders(cards);
		let reached = 0;
		for (const { key, from, to } of phrasesIn(words)) {
			if (from <= reached && holders.has(key)) reached = Math.max(reached, to);
		}
		return reached === words.length;
	}

	/** Starts from the rarest word, so that a line's cost does not grow with the number of namesakes. */
	private narrow(cards: Card[], byWord: Set<Card>[][], serial?: string): Card[] {
		const size = (sets: Set<Card>[]) => sets.reduce((sum, set) => sum + set.size, 0);
		const [rarest] = byWord.sort((a, b) => size(a) - size(b));
		if (!rarest) return this.plainest(cards);
		const likely = [...new Set(rarest.flatMap((set) => [...set]))];
		const fitting = likely.filter((card) =>
			byWord.every((sets) => sets.some((set) => set.has(card))),
		);
		if (fitting.length) return this.plainest(serial ? this.numbered(fitting, serial) : fitting);
		// The words disagree, which matters only if they are about different cards.
		return this.areOneCard(cards) ? [likely[0]] : cards;
	}

	/** A collector's number may also be a cost, so it is sought in the field that varies the most. */
	private numbered(cards: Card[], serial: string): Card[] {
		if (cards.length < 2) return cards;
		const [found] = this.index.settings.fields
			.map(({ key }) => ({
				key,
				having: cards.filter((card) => String(card[key]).replace(/^0+(?=\d)/, '') === serial),
			}))
			.filter(({ having }) => having.length)
			.sort((a, b) => this.variety(b.key) - this.variety(a.key));
		return found?.having ?? cards;
	}

	private readonly variety = memo(
		(key: string) => new Set([...this.index.byId.values()].map((card) => card[key])).size,
		new Map(),
	);

	/** A line that does not say otherwise means a listed card, in its usual version and any printing. */
	private plainest(cards: Card[]): Card[] {
		const isUsual = (card: Card) => this.marks.every(({ key }) => (card[key] ?? null) === null);
		let left = cards;
		for (const test of [listedTest(this.index.settings), isUsual]) {
			if (left.some(test)) left = left.filter(test);
		}
		return this.areOneCard(left) ? [left[0]] : left;
	}

	private readonly areOneCard = memo((cards: Card[]) => {
		const keyOf = cardKeyReader(this.index.settings);
		return cards.every((card) => keyOf(card) === keyOf(cards[0]));
	});

	private readonly answers = memo<Card[], Map<string, Card[]>>(() => new Map());

	private readonly holders = memo((cards: Card[]) => {
		const holders = new Map<string, Set<Card>>();
		for (const card of cards) {
			const numbered = numbering();
			for (const phrase of this.phrasesOf(card)) {
				const key = numbered(detailWords(phrase).join(' '));
				holders.set(key, (holders.get(key) ?? new Set<Card>()).add(card));
			}
		}
		return holders;
	});

	private *phrasesOf(card: Card): Generator<string> {
		const { fields, nullLabel, idField } = this.index.settings;
		if (!idField) yield card.id;
		for (const field of fields) {
			const { key, label } = field;
			const value = card[key] ?? null;
			if (value === null && detailWords(nullLabel).length) yield `${label} ${nullLabel}`;
			if (value === null || key === 'name') continue;
			for (const item of Array.isArray(value) ? value : [String(value)]) {
				if (item.length > LONGEST_VALUE) continue;
				yield* [item, `${label} ${item}`];
				// Lists shorten "Group 6" to "G6", and "Advanced" to "ADV".
				if (/^\d+$/.test(item)) yield label[0] + item;
				if (this.marks.includes(field)) yield* [label, item.slice(0, 3)];
			}
		}
	}

	/** It has one value, and nearly every card that has it has a namesake without it. */
	private isMark({ key }: Field): boolean {
		const marked = [];
		for (const card of this.index.byId.values()) {
			if ((card[key] ?? null) === null) continue;
			if (marked.length && String(card[key]) !== String(marked[0][key])) return false;
			marked.push(card);
		}
		const hasPlain = memo((cards: Card[]) => cards.some((card) => (card[key] ?? null) === null));
		const versions = marked.filter(({ name }) => hasPlain(this.index.find(name)));
		return versions.length > 0.9 * marked.length;
	}
}

export const namesakesOf = memo((index: NameIndex) => new Namesakes(index));
