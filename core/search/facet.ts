import { fold } from '../cards/fold.ts';
import { compareValues } from '../cards/order.ts';
import type { Card, Field } from '../cards/types.ts';
import type { Bounds, Option } from './filter.ts';

/** A range as wide as 1 to 1e9 would fill a menu with values that no card has. */
const WIDEST_LISTED_RANGE = 200;

/** A number, choice or list field as small integers, so that filtering compares no text. */
export class Facet {
	/** The value that each code stands for. */
	readonly values: Option[] = [];
	/** Card `n` has the codes from `starts[n]` up to `starts[n + 1]`. */
	readonly starts: Uint32Array;
	readonly codes: Uint32Array;
	private readonly field: Field;
	private readonly byFolded = new Map<Option, number>();
	private readonly byWritten = new Map<Option, number>();
	private ordered?: Option[];
	private totals?: Uint32Array;

	constructor(field: Field, cards: Card[]) {
		this.field = field;
		presetOptions(field).forEach((option) => this.learn(option));
		this.learn(null);
		this.starts = new Uint32Array(cards.length + 1);
		const codes: number[] = [];
		for (let place = 0; place < cards.length; place++) {
			const value = cards[place][field.key] ?? null;
			if (Array.isArray(value)) codes.push(...new Set(value.map((item) => this.learn(item))));
			else codes.push(this.learn(value));
			this.starts[place + 1] = codes.length;
		}
		this.codes = Uint32Array.from(codes);
	}

	codeOf(option: Option): number | undefined {
		return this.byFolded.get(this.identity(option));
	}

	/** By code, how many of the cards at `places` have each value. */
	count(places: Uint32Array): Uint32Array {
		const { starts, codes } = this;
		const counts = new Uint32Array(this.values.length);
		const single = codes.length === starts.length - 1;
		for (let next = 0; next < places.length; next++) {
			const place = places[next];
			if (single) counts[codes[place]]++;
			else for (let at = starts[place]; at < starts[place + 1]; at++) counts[codes[at]]++;
		}
		return counts;
	}

	/** The same of all other cards, which is quicker when they are the most. */
	countExcept(places: Uint32Array): Uint32Array {
		this.totals ??= this.count(this.starts.subarray(1).map((_, place) => place));
		return this.count(places).map((count, code) => this.totals![code] - count);
	}

	/** What a filter offers: the preset's options, any other value in the data, and null. */
	get options(): Option[] {
		const listed = this.field.type === 'number' ? 0 : (this.codeOf(null) ?? 0);
		return (this.ordered ??= [
			...this.values.slice(0, listed),
			...this.values.slice(listed).sort(compareValues),
		]);
	}

	/** The options that are numbers, lowest first. */
	get numbers(): number[] {
		return this.options.filter((option) => typeof option === 'number');
	}

	/** Adds up counts, given by code, over any range of numbers. */
	summer(byCode: Uint32Array): (bounds: Bounds) => number {
		const { numbers } = this;
		const sums = [0];
		numbers.forEach((number, at) => sums.push(sums[at] + byCode[this.codeOf(number)!]));
		const sumWhile = (holds: (number: number) => boolean): number => {
			let low = 0;
			for (let high = numbers.length; low < high;) {
				const middle = (low + high) >> 1;
				if (holds(numbers[middle])) low = middle + 1;
				else high = middle;
			}
			return sums[low];
		};
		return ([low, high]) =>
			Math.max(0, sumWhile((n) => n <= (high ?? n)) - sumWhile((n) => n < (low ?? n)));
	}

	private learn(option: Option): number {
		let code = this.byWritten.get(option);
		if (code === undefined) {
			code = this.codeOf(option) ?? this.values.push(option) - 1;
			this.byWritten.set(option, code);
			this.byFolded.set(this.identity(option), code);
		}
		return code;
	}

	private identity(option: Option): Option {
		return typeof option === 'string' && !this.field.caseSensitive ? fold(option) : option;
	}
}

function presetOptions({ options = [], range, type }: Field): Option[] {
	if (type !== 'number') return options;
	if (!range || range[1] - range[0] > WIDEST_LISTED_RANGE) return [];
	return Array.from({ length: range[1] - range[0] + 1 }, (_, step) => range[0] + step);
}
