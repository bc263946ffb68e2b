import { findNamed } from '../cards/named.ts';
import type { Field, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { ruleFields } from './fields.ts';
import { Scanner } from './scanner.ts';
import { EVERY_CARD, FUNCTIONS, joined, MEASURES, not } from './tree.ts';
import type { Formula, Held, Measure, Operand, Operator, Sign, Test } from './tree.ts';

/**
 * Where a text stands. `cards` is a condition on a card alone, and `condition` on a card in a
 * list. `measure` and `bound` are formulas, and only a bound may name the card's own field.
 */
export type Language = 'cards' | 'condition' | 'measure' | 'bound';

/** Throws a `Mistake`. Unlike the search box it drops nothing, which could change what is banned. */
export function parseCondition(
	text: string,
	settings: Settings,
	language: Language = 'condition',
): Test {
	const parser = new Parser(text, settings, language);
	return parser.peek(/$/y) ? EVERY_CARD : parser.whole(parser.condition());
}

/** Throws a `Mistake`. */
export function parseFormula(
	text: string,
	settings: Settings,
	language: Language = 'bound',
): Formula {
	const parser = new Parser(text, settings, language);
	return parser.whole(parser.formula());
}

const NAME = /[\p{L}\p{M}\p{N}_]+/uy;
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d\d?)?`;
const END = String.raw`(?=[\s(),]|$)`;
const ONE_NUMBER = new RegExp(NUMBER + END, 'y');
const RANGE = new RegExp(
	`(?:(${NUMBER})?\\.\\.(${NUMBER})|(${NUMBER})(?:\\.\\.|[-–](${NUMBER})))${END}`,
	'y',
);
const OR = /or(?=[\s("“]|$)/iy;
/** Not a joining word, a second sign, nor the next term where a value was left out. */
const BARE = /(?!(?:or|and|not)(?:[\s(]|$)|[:=<>≤≥])(?!(?<=\s)[^\s(),]*[:=<>≤≥])[^\s(),"“”]+/iy;
const CALL = new RegExp(String.raw`(${[...MEASURES, ...FUNCTIONS].join('|')})\s*\(`, 'iy');
const SIGNS: Record<string, string> = { '≤': '<=', '≥': '>=', '−': '-', '×': '*', '÷': '/' };

class Parser extends Scanner {
	private readonly settings: Settings;
	private readonly language: Language;
	private signs = 0;

	constructor(text: string, settings: Settings, language: Language) {
		super(text);
		this.settings = settings;
		this.language = language;
	}

	whole<Tree>(tree: Tree): Tree {
		if (this.peek(/$/y)) return tree;
		this.fail(__('“%s” does not belong here. Remove it, or put it in quotation marks.', this.rest));
	}

	condition(): Test {
		const choices: Test[] = [];
		do {
			const terms: Test[] = [];
			do terms.push(this.signedTerm());
			while (this.take(/and(?=[\s("“]|$)/iy) || !(this.peek(/[),]|$/y) || this.peek(OR)));
			choices.push(joined('and', terms));
		} while (this.take(OR));
		return joined('or', choices);
	}

	private signedTerm(): Test {
		return this.take(/-|not(?=[\s(])/iy) ? not(this.term()) : this.term();
	}

	private term(): Test {
		if (this.take(/\(/y)) return this.inBrackets(() => this.condition());
		const start = this.at;
		switch (this.take(/(has|in|is|fits):/iy)?.[1].toLowerCase()) {
			case 'has':
				return not({ type: 'is', field: this.field().key, values: [null] });
			case 'in':
				this.needsList(start);
				return { type: 'in', section: this.section() };
			case 'is':
				this.needsList(start);
				return this.take(/leader\b/iy) ? { type: 'leader' } : this.expected('“leader”');
			case 'fits':
				return { type: 'fits', cells: this.held() ?? this.expected('“leader.”') };
		}
		const name = this.name();
		const sign = this.take(/[<>!]=|[:=<>≤≥]|within\b/iy)?.[0].toLowerCase();
		if (!sign) {
			this.fail(
				__(
					'Say which field holds “%1$s”, such as name:"%1$s". A value of several words needs quotation marks.',
					name,
				),
				start,
			);
		}
		const field = this.fieldNamed(name, start);
		if (/[<>≤≥]/.test(sign)) return this.comparison(this.numeric(field, start), sign);
		const test = this.equality(field, sign);
		return sign === '!=' ? not(test) : test;
	}

	private comparison(field: string, sign: string): Test {
		const to = this.heldNumber() ?? +(this.take(ONE_NUMBER) ?? this.expected(__('a number')))[0];
		return { type: 'compare', field, sign: (SIGNS[sign] ?? sign) as Sign, to };
	}

	private equality(field: Field, sign: string): Test {
		const range = field.type === 'number' && sign !== 'within' && this.take(RANGE);
		if (range) return this.range(field.key, range[1] ?? range[3], range[2] ?? range[4]);
		const loose = sign === ':' && field.type === 'text';
		const type = sign === 'within' ? sign : loose ? 'contains' : 'is';
		if (!this.take(/\(/y)) return { type, field: field.key, values: [this.operand(field)] };
		const values: Operand[] = [];
		this.inBrackets(() => {
			do values.push(this.operand(field));
			while (this.take(OR) || this.take(/,/y));
		});
		return { type, field: field.key, values };
	}

	private range(field: string, low?: string, high?: string): Test {
		if (!low) return { type: 'compare', field, sign: '<=', to: +high! };
		if (!high) return { type: 'compare', field, sign: '>=', to: +low };
		if (+low <= +high) return { type: 'range', field, low: +low, high: +high };
		this.fail(__('No number is at least %1$s and at most %2$s. Swap them.', low, high));
	}

	private operand({ type }: Field): Operand {
		const [start, given] = [this.at, this.takeQuoted() ?? this.held()];
		// Every text contains the empty one.
		if (typeof given === 'string' && !given.trim()) {
			this.fail(__('Put a value between the quotation marks, or write null for none.'), start);
		}
		if (given !== undefined) return given;
		const number = type === 'number' && this.take(ONE_NUMBER);
		if (number) return +number[0];
		const [bare] = this.take(BARE) ?? this.expected(__('a value'));
		return bare.toLowerCase() === 'null' ? null : bare;
	}

	private held(): Held | undefined {
		const opening = this.take(/leader\.|held\(/iy);
		if (!opening) return undefined;
		this.needsList(opening.index);
		const of = opening[0].endsWith('.') ? 'leader' : this.inBrackets(() => this.condition());
		if (of !== 'leader' && !this.take(/\./y)) this.expected(__('a dot and a field'));
		return { type: 'held', of, field: this.field().key };
	}

	private heldNumber(): Held | undefined {
		const [start, held] = [this.at, this.held()];
		if (held) this.numeric(this.fieldNamed(held.field, start), start);
		return held;
	}

	formula(): Formula {
		return this.chain(/[-+−]/y, () => this.chain(/[*×/÷]/y, () => this.factor()));
	}

	/** One node for each run of an operator. Each change of operator makes the tree deeper. */
	private chain(signs: RegExp, read: () => Formula): Formula {
		let left = read();
		let run: Extract<Formula, { type: 'apply' }> | undefined;
		for (let sign; (sign = this.take(signs)?.[0]);) {
			if (++this.signs > LIMITS.ruleSigns) {
				this.fail(__('A formula can have at most %s signs. Simplify this.', LIMITS.ruleSigns));
			}
			const operator = (SIGNS[sign] ?? sign) as Operator;
			if (run?.operator === operator) run.parts.push(read());
			else left = run = { type: 'apply', operator, parts: [left, read()] };
		}
		return left;
	}

	private factor(): Formula {
		const number = this.take(new RegExp(NUMBER, 'y'));
		if (number) return { type: 'number', value: +number[0] };
		if (this.take(/\(/y)) return this.inBrackets(() => this.formula());
		const called = this.take(CALL)?.[1].toLowerCase();
		if (called) return this.inBrackets(() => this.call(called));
		const plain = this.take(/(copies|cards)\b/iy)?.[0].toLowerCase();
		if (plain) return { type: plain as Measure['type'] };
		const held = this.heldNumber();
		if (held) return held;
		const start = this.at;
		if (!this.peek(NAME) && !this.peek(/["“„]/y)) this.expected(__('a number'));
		const name = this.name();
		if (this.peek(/\(/y)) {
			const names = [...MEASURES, ...FUNCTIONS].join(', ');
			this.fail(__('There is no function “%1$s”. Use: %2$s.', name, names), start);
		}
		const field = this.numeric(this.fieldNamed(name, start), start);
		if (this.language === 'bound') return { type: 'own', field };
		this.fail(__('Say how to measure this field, such as sum(%s).', field), start);
	}

	private call(name: string): Formula {
		if (name === 'floor' || name === 'ceil' || name === 'min' || name === 'max') {
			const parts = [this.formula()];
			while (name.startsWith('m') && this.take(/,/y)) parts.push(this.formula());
			return { type: 'apply', operator: name, parts };
		}
		const measure = { type: name } as Measure;
		if (name !== 'copies' && name !== 'cards') {
			const [start, field] = [this.at, this.field()];
			measure.field = name === 'values' ? field.key : this.numeric(field, start);
			if (!this.take(/,/y)) return measure;
		}
		return this.peek(/\)/y) ? measure : { ...measure, where: this.condition() };
	}

	private name(): string {
		return this.takeQuoted() ?? (this.take(NAME) ?? this.expected(__('a name')))[0];
	}

	private field(): Field {
		const start = this.at;
		return this.fieldNamed(this.name(), start);
	}

	private fieldNamed(name: string, at: number): Field {
		const fields = ruleFields(this.settings);
		return (
			findNamed(name, fields) ??
			this.fail(__('There is no field “%1$s”. Use: %2$s.', name, keysOf(fields)), at)
		);
	}

	private section(): string {
		const [start, name] = [this.at, this.name()];
		const { sections = [] } = this.settings;
		const section = findNamed(name, sections);
		if (section) return section.key;
		if (!sections.length) this.fail(__('There is no section “%s”. Add it first.', name), start);
		this.fail(__('There is no section “%1$s”. Use: %2$s.', name, keysOf(sections)), start);
	}

	private numeric({ key, label, type }: Field, at: number): string {
		if (type === 'number') return key;
		this.fail(__('%s is not a number field. Choose another, or change its type.', label), at);
	}

	private needsList(at: number): void {
		if (this.language !== 'cards') return;
		this.fail(__('Only the card’s own fields can be used here. Put the rest in a rule.'), at);
	}
}

const keysOf = (named: { key: string }[]): string => named.map(({ key }) => key).join(', ');
