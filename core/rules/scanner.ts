import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';

/** Why a condition or a formula cannot be read. */
export class Mistake extends Refusal {
	/** How many characters come before it. */
	readonly at: number;

	constructor(message: string, at = 0) {
		super('bad-rule', message);
		this.at = at;
	}
}

/** Phones curl quotes as they are typed. Inside quotes, two stand for one. */
const QUOTED = /["“„]((?:""|[^"“”])*)["“”]/y;
const LETTERS_QUOTED = 30;

/** Walks through a condition or a formula. Its patterns must be sticky. */
export class Scanner {
	at = 0;
	private depth = 0;
	private readonly text: string;

	constructor(text: string) {
		this.text = text;
		if (text.length > LIMITS.ruleLetters) {
			this.fail(__('This is longer than %s characters. Shorten it.', LIMITS.ruleLetters));
		}
	}

	/** What comes next, after any spaces, if it matches. */
	peek(pattern: RegExp): RegExpExecArray | null {
		while (/\s/.test(this.text.charAt(this.at))) this.at++;
		pattern.lastIndex = this.at;
		return pattern.exec(this.text);
	}

	take(pattern: RegExp): RegExpExecArray | null {
		const match = this.peek(pattern);
		this.at += match?.[0].length ?? 0;
		return match;
	}

	takeQuoted(): string | undefined {
		const text = this.take(QUOTED)?.[1].replaceAll('""', '"');
		if (text === undefined && this.peek(/["“„]/y)) this.fail(__('Close the quotation mark.'));
		return text;
	}

	/** Reads what is inside a bracket that has just been opened, and closes it. */
	inBrackets<Inside>(read: () => Inside): Inside {
		if (++this.depth > LIMITS.ruleDepth) {
			this.fail(__('Brackets can be nested at most %s deep. Simplify this.', LIMITS.ruleDepth));
		}
		const inside = read();
		if (!this.take(/\)/y)) this.expected('“)”');
		this.depth--;
		return inside;
	}

	get rest(): string {
		return this.text.slice(this.at, this.at + LETTERS_QUOTED).trim();
	}

	expected(what: string): never {
		/* translators: 1: such as "a number"; 2: the rest of what was typed. */
		if (this.rest) this.fail(__('Put %1$s before “%2$s”.', what, this.rest));
		/* translators: %s: such as "a number". */
		this.fail(__('Add %s at the end.', what));
	}

	fail(message: string, at = this.at): never {
		throw new Mistake(message, at);
	}
}
