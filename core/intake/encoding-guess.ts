import { decode } from './code-pages.ts';

// No library does this: chardet and jschardet each misread files that this guess gets right.

export interface Guess {
	encoding: string;
	/** The words of the file that are not plain ASCII, in this encoding. */
	sample: string;
	/** About one point for each byte that reads as a language would have it. */
	score: number;
}

const WESTERN = [
	'àâçéèêëîïôùûüœ',
	'äöüßé',
	'áéíóúñü',
	'áàâãçéêíóôõú',
	'àèéìòù',
	'åäöæøé',
	'áðéíóúýþæö',
];
const CENTRAL = ['ąćęłńóśźż', 'áčďéěíňóřšťúůýžľô', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž'];
const CYRILLIC = ['абвгдежзийклмнопрстухчшыьяії'];

/** The letters of the languages that each encoding serves. An earlier encoding wins a tie. */
const ALPHABETS: Record<string, string[]> = {
	'windows-1252': WESTERN,
	cp850: WESTERN,
	cp437: WESTERN,
	macintosh: WESTERN,
	'windows-1250': CENTRAL,
	cp852: CENTRAL,
	'windows-1254': ['çğıİöşü'],
	'windows-1251': CYRILLIC,
	cp866: CYRILLIC,
	'koi8-r': CYRILLIC,
	'windows-1253': ['αάγδεέηήθιίκλμνοόπρσςτυύφχωώ'],
};

/** The points for a character of each script, in the encodings that take two bytes for one. */
const SCRIPTS: Record<string, { han: number; kana: number; hangul: number }> = {
	gbk: { han: 1.6, kana: 0, hangul: 0 },
	shift_jis: { han: 1.6, kana: 2, hangul: 0 },
	'euc-kr': { han: 0, kana: 0, hangul: 1.9 },
	big5: { han: 1.6, kana: 0, hangul: 0 },
};

const SAMPLE_BYTES = 8192;
const LETTER = /\p{L}/u;
const LATIN = /\p{sc=Latin}/u;

/** Ranks the encodings that came before Unicode by how much like language each makes the bytes. */
export function guessEncodings(bytes: Uint8Array): Guess[] {
	const telling = tellingBytes(bytes);
	const guesses = [...Object.keys(ALPHABETS), ...Object.keys(SCRIPTS)].map((encoding) => {
		const sample = decode(telling, encoding);
		const score =
			encoding in SCRIPTS ? scoreScripts(sample, encoding) : scoreAlphabets(sample, encoding);
		return { encoding, sample, score };
	});
	return guesses
		.filter(({ sample }, place) => guesses.findIndex((guess) => guess.sample === sample) === place)
		.sort((a, b) => b.score - a.score);
}

/** The words with a byte past ASCII, wherever they are: the first may come late in a big file. */
function tellingBytes(bytes: Uint8Array): Uint8Array {
	const words: number[] = [];
	for (let place = 0; place < bytes.length && words.length < SAMPLE_BYTES; place++) {
		if (bytes[place] < 0x80) continue;
		let start = place;
		while (start > place - 20 && bytes[start - 1] >= 0x40) start--;
		while (place < start + 200 && bytes[place] >= 0x40) place++;
		words.push(...bytes.subarray(start, place), 0x20);
	}
	return Uint8Array.from(words);
}

function* unusualCharacters(sample: string) {
	for (const { 0: character, index } of sample.matchAll(/[^ -~]/g)) {
		yield { character, before: sample[index - 1] ?? ' ', after: sample[index + 1] ?? ' ' };
	}
}

function scoreAlphabets(sample: string, encoding: string): number {
	const letters: string[] = [];
	let score = 0;
	for (const { character, before, after } of unusualCharacters(sample)) {
		if (!LETTER.test(character) || /[ºªµ]/.test(character)) {
			score += scoreSign(character, before, after);
		} else if (isMisplaced(character, before, after)) score -= 2;
		else letters.push(character);
	}
	const scores = ALPHABETS[encoding].map((alphabet) => {
		const known = alphabet + alphabet.toUpperCase();
		return letters.filter((letter) => known.includes(letter)).length;
	});
	return score + Math.max(...scores);
}

function isMisplaced(letter: string, before: string, after: string): boolean {
	const neighbours = [before, after].filter((other) => LETTER.test(other));
	const latin = LATIN.test(letter);
	return (
		/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(before + letter + after) ||
		neighbours.some((other) => LATIN.test(other) !== latin) ||
		(latin && neighbours.length === 2 && neighbours.every((other) => other > '~'))
	);
}

function scoreSign(sign: string, before: string, after: string): number {
	if ('’–—\u00a0'.includes(sign)) return 1;
	if (LETTER.test(before) && LETTER.test(after)) return -2;
	if ('‘“„«¡¿•£'.includes(sign)) return LETTER.test(before) ? 0 : 1;
	if ('”»…™®²'.includes(sign)) return LETTER.test(after) ? 0 : 1;
	return '€°×©½±·§ºªµ´№'.includes(sign) ? 1 : -1;
}

function scoreScripts(sample: string, encoding: string): number {
	const { han, kana, hangul } = SCRIPTS[encoding];
	let score = 0;
	for (const { character, before, after } of unusualCharacters(sample)) {
		if (/[a-z]/i.test(before + after)) score -= 1;
		else if (/[\u4e00-\u9fff]/.test(character)) score += han;
		else if (/[\u3040-\u30ff]/.test(character)) score += kana;
		else if (/[\uac00-\ud7a3]/.test(character)) score += hangul;
		else score += /[\u3000-\u303f\uff01-\uff5e]/.test(character) ? 2 : -2;
	}
	return score;
}
