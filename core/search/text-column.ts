import { fold } from '../cards/fold.ts';
import { readable } from '../cards/plain-text.ts';
import type { Card, CardSymbol, Field } from '../cards/types.ts';
import type { LetterPairs } from './letter-pairs.ts';
import { withWords } from './symbol-words.ts';

const REMEMBERED = 24;
/** So few texts are read in no time. */
const FEW = 2000;

/** Some fields' folded text. A part that extends a recent one is looked for only among its hits. */
export class TextColumn {
	private readonly texts: string[];
	private readonly recent = new Map<string, Uint32Array>();
	private pairs?: LetterPairs;

	constructor(fields: Field[], cards: Card[], symbols?: CardSymbol[]) {
		// Text with no line break takes fold's quick way. None is left to match the one between fields.
		this.texts = cards.map((card) =>
			fields
				.map((field) => fold(withWords(readable(card, field, ''), symbols).replaceAll('\n', ' ')))
				.join('\n'),
		);
	}

	/** Makes later searches quicker, which pays only if there will be many. */
	async prepare(): Promise<void> {
		if (this.texts.length <= FEW) return;
		const { LetterPairs } = await import('./letter-pairs.ts');
		this.pairs ??= new LetterPairs(this.texts);
	}

	/** The places of the cards that hold a folded part. */
	find(part: string): Uint32Array {
		const { recent } = this;
		const found = recent.get(part) ?? this.scan(part);
		recent.delete(part);
		recent.set(part, found);
		if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value!);
		return found;
	}

	private scan(part: string): Uint32Array {
		const { texts } = this;
		let among: Uint32Array | undefined;
		for (const [earlier, hits] of this.recent) {
			if (part.includes(earlier) && hits.length < (among ?? texts).length) among = hits;
		}
		const { length } = among ?? texts;
		const found = new Uint32Array(length);
		const { bits, sure } = (part && this.pairs?.candidates(part)) || {};
		let count = 0;
		for (let at = 0; at < length; at++) {
			const place = among ? among[at] : at;
			if (bits && !((bits[place >> 5] >> place) & 1)) continue;
			if (sure || texts[place].includes(part)) found[count++] = place;
		}
		return found.slice(0, count);
	}
}
