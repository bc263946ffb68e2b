import { fold } from '../core/cards/fold.ts';

/** No later plane has a letter that folding changes. */
const END = 0x30000;
const KOREAN_SYLLABLE = /[\uac00-\ud7a3]/;

/**
 * The text of php/Cards/fold.json, with which PHP folds as the browser does and needs no intl.
 * `letters` has what each character becomes, and `pairs` the letters that can be typed in two parts.
 */
export function foldTable(): string {
	const letters: Record<string, string> = {};
	const pairs: Record<string, string> = {};
	for (let point = 0x80; point < END; point++) {
		const character = String.fromCodePoint(point);
		// Between digits, so that a space is not trimmed away.
		const folded = fold(`0${character}0`).slice(1, -1);
		const parts = [...character.normalize('NFD')];
		if (folded !== character) letters[character] = folded;
		else if (parts.length > 1 && !KOREAN_SYLLABLE.test(character)) {
			pairs[parts.slice(0, -1).join('').normalize('NFC') + parts.at(-1)] = character;
		}
	}
	return `${JSON.stringify({ letters, pairs })}\n`;
}
