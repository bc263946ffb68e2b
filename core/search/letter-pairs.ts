/** The letters a to z, and one kind for all else. */
const KINDS = 27;
const PAIRS = KINDS * KINDS;

function kindAt(text: string, at: number): number {
	const code = text.charCodeAt(at);
	return code > 96 && code < 123 ? code - 96 : 0;
}

/** Which texts hold each pair of letters, so that a word's first keys need not read them all. */
export class LetterPairs {
	/** For each run of 32 texts, a word for each pair, with a bit for each text. */
	private readonly bits: Int32Array;

	constructor(texts: string[]) {
		const bits = (this.bits = new Int32Array(Math.ceil(texts.length / 32) * PAIRS));
		texts.forEach((text, place) => {
			const run = (place >> 5) * PAIRS;
			for (let at = 0, before = 0; at < text.length; at++) {
				const kind = kindAt(text, at);
				bits[run + kind * KINDS + before] |= 1 << place;
				before = kind;
			}
		});
	}

	/** A bit for each text that may hold the part. `sure` if all of those do. */
	candidates(part: string): { bits: Int32Array; sure: boolean } {
		const bits = new Int32Array(this.bits.length / PAIRS);
		const first = kindAt(part, 0) * KINDS;
		for (let word = 0, run = 0; word < bits.length; word++, run += PAIRS) {
			for (let before = 0; before < KINDS; before++) bits[word] |= this.bits[run + first + before];
			for (let at = 1; at < part.length; at++) {
				bits[word] &= this.bits[run + kindAt(part, at) * KINDS + kindAt(part, at - 1)];
			}
		}
		return { bits, sure: /^[a-z]{1,2}$/.test(part) };
	}
}
