import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { decode, encodingName } from './code-pages.ts';
import { guessEncodings } from './encoding-guess.ts';
import type { Doubt } from './types.ts';

/** The encodings worth offering in a menu. */
export const ENCODINGS = [
	'utf-8',
	'utf-16le',
	'utf-16be',
	'windows-1252',
	'windows-1250',
	'windows-1251',
	'windows-1253',
	'windows-1254',
	'windows-1255',
	'windows-1256',
	'windows-1257',
	'iso-8859-2',
	'iso-8859-15',
	'macintosh',
	'cp437',
	'cp850',
	'cp852',
	'cp866',
	'koi8-r',
	'shift_jis',
	'gbk',
	'big5',
	'euc-kr',
];

const USUAL = 'windows-1252';
/** The lead, in well-read bytes, at which an unusual encoding needs no second opinion. */
const CLEAR_LEAD = 5;

export interface Decoded {
	text: string;
	encoding: string;
	doubts: Doubt[];
}

export function decodeFile(bytes: Uint8Array, chosen?: string): Decoded {
	const given = chosen ? knownEncoding(chosen) : unicodeEncoding(bytes);
	const encoding = given ?? 'utf-8';
	const text = decode(bytes, encoding);
	if (!text.includes('\ufffd') || isValid(bytes, encoding)) return { text, encoding, doubts: [] };
	if (!given && !isMostlyValid(text)) return decodeByGuess(bytes);

	const place = text.indexOf('\ufffd');
	const why = __(
		'Some characters are not valid %1$s and are shown as �, as in “%2$s”. Choose another encoding, or type them again and save the sheet as CSV UTF-8.',
		encoding.toUpperCase(),
		text.slice(Math.max(0, place - 15), place + 15).replace(/\s+/g, ' '),
	);
	const choices = [...new Set([encoding, 'utf-8', USUAL])].map((value) => ({
		value,
		label: value,
	}));
	return { text, encoding, doubts: [{ what: 'encoding', row: null, why, choices }] };
}

function knownEncoding(label: string): string {
	const name = encodingName(label);
	if (name) return name;
	throw new Refusal(
		'encoding',
		__('The encoding “%1$s” is not known. Choose one of these: %2$s.', label, ENCODINGS.join(', ')),
	);
}

/** By the byte-order mark, or by the zero that UTF-16 puts beside each ASCII character. */
function unicodeEncoding(bytes: Uint8Array): string | null {
	if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
	if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
	if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
	const sample = bytes.subarray(0, 4096);
	const zeros = [0, 0];
	sample.forEach((byte, place) => (zeros[place % 2] += Number(byte === 0)));
	const most = Math.max(...zeros);
	if (most < 4 || most < sample.length / 40 || Math.min(...zeros) > most / 4) return null;
	return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
	try {
		new TextDecoder(encoding, { fatal: true }).decode(bytes);
		return true;
	} catch {
		return false;
	}
}

/** Older encodings seldom form UTF-8 by chance, so such a file is UTF-8 with some damage. */
function isMostlyValid(text: string): boolean {
	let lead = 0;
	for (let place = 0; place < text.length; place++) {
		const code = text.charCodeAt(place);
		if (code > 0x7f) lead += code === 0xfffd ? -1 : 1;
	}
	return lead > 0;
}

function decodeByGuess(bytes: Uint8Array): Decoded {
	const guesses = guessEncodings(bytes);
	const [best, next] = guesses;
	const { encoding } = best;
	const text = decode(bytes, encoding);
	const unusual = best.sample.replace(/[ -~]/g, '').length;
	const clearLead = Math.max(CLEAR_LEAD, unusual / 10);
	const sure =
		encoding === USUAL ? best.score >= unusual * 0.75 : best.score - next.score >= clearLead;
	if (sure) return { text, encoding, doubts: [] };

	const excerpt = (sample: string) => sample.slice(0, 40).trim();
	const why = __(
		'The file does not say how its letters are encoded. It was read as %1$s, which gives “%2$s”. If that looks wrong, choose another encoding or save the sheet as CSV UTF-8.',
		encoding,
		excerpt(best.sample),
	);
	const choices = guesses
		.filter((guess, place) => place < 5 || guess.encoding === USUAL)
		.map((guess) => ({
			value: guess.encoding,
			label: `${guess.encoding}: ${excerpt(guess.sample)}`,
		}));
	return { text, encoding, doubts: [{ what: 'encoding', row: null, why, choices }] };
}
