import { fold } from '../cards/fold.ts';
import { compareValues } from '../cards/order.ts';
import type { Card, Field } from '../cards/types.ts';
import type { Option } from './filter.ts';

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
