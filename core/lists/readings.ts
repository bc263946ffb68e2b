import { LONGEST_LINE } from './lines.ts';
/** One way to split a line into a count and a name. Only the cards can say which is right. */
export interface LineReading {
	name: string;
	/** As typed, so perhaps `0`, `-1` or `1,5`. */
	count?: string;
	/** Set where nothing marks the number as a count: `Archer 2` may be a level. */
	unmarked?: boolean;
	/** What stood in the brackets that were taken off the name. */
	notes: string[];
	/** What followed `//`, which may be a comment or the second half of a name. */
	afterSlashes?: string;
}

const MOST_SUFFIXES = 4;

const COUNT = String.raw`(?<count>[-−]?(?:\d+(?:[.,/]\d+)?|\.\d+))`;
const NAME = '(?<name>.+)';
const form = (source: string): RegExp => new RegExp(`^${source}$`, 'i');

/** `2 X Wing` is tried as two of "X Wing" before two of "Wing". */
const COUNT_FORMS = [
	form(String.raw`${COUNT}\s${NAME}`),
	form(String.raw`${COUNT}\s?(?:[x×*]|[,;:](?!\d)|[-–—]\s)\s?${NAME}`),
	form(String.raw`[x×]\s?${COUNT}\s${NAME}`),
	form(String.raw`[([][x×]?${COUNT}[x×]?[)\]]\s?${NAME}`),
	form(String.raw`(?<name>.+?)[,;:]?(?:\s[([]?[x*]|\s?[([]?×)\s?${COUNT}[)\]]?`),
	form(String.raw`(?<name>.+?)[,;:]?\s[([]?${COUNT}[x×][)\]]?`),
	form(String.raw`(?<name>.+?)(?:\t|\s?[,;:]\s?)"?${COUNT}"?`),
	form(String.raw`(?<name>.+?)(?<unmarked> (?:[-–—] )?)${COUNT}`),
];

const BULLET = /^(?:[•·‣◦▪●]\s?|[-–—−*+>](?:\s|(?=\p{L}))|\d{1,3}[.)]\s)(.+)$/u;
const EMPHASIS = /^(\*\*?|__?|`)(.+)\1$/;
const QUOTED = /^["“](.+)["”]$/;

/** A set, with or without a collector's number, or a cost. A marked count is never a mere note. */
const BRACKETS =
	/^(.+?)\s?[([](?![x×]\s?-?\d+[)\]]|-?\d+[x×][)\]])([^()[\]]*)[)\]](?: #?\d+[a-z]?)?$/i;
/** A foil mark, a comment, or the separators of empty cells. */
const TRAILER = /^(.+?)(?:\s\*[a-z]\*|\s#(?!\d).*|[,;]+)$/i;
const SLASHES = /^(.+?)\s\/\/\s?(.*)$/;

/** Trims a line and evens out its digits and spaces. Tabs stay, since they mark columns. */
export function tidy(line: string): string {
	return line
		.replace(/^[\s\u200b\u200e\u200f]+/, '')
		.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
		.replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
		.trim();
}

/** The readings of a tidy line, from the most literal to the one that leaves out the most. */
export function* readings(line: string): Generator<LineReading> {
	const whole: LineReading = { name: line, notes: [] };
	if (line.length > LONGEST_LINE) {
		yield* [whole, ...counted(whole, COUNT_FORMS.slice(0, 2))];
		return;
	}
	const unbulleted = BULLET.exec(line)?.[1];
	const plain = EMPHASIS.exec(unbulleted ?? line)?.[2];
	let layer = [line, unbulleted, plain].flatMap((name) => (name ? { ...whole, name } : []));
	for (let dropped = 0; dropped <= MOST_SUFFIXES && layer.length; dropped++) {
		layer = layer.flatMap((reading) => [reading, ...counted(reading, COUNT_FORMS)]);
		yield* layer;
		layer = layer.flatMap(shortened);
	}
}

function counted(reading: LineReading, forms: RegExp[]): LineReading[] {
	if (reading.count) return [];
	return forms.flatMap((pattern) => {
		const parts = pattern.exec(reading.name)?.groups;
		if (!parts) return [];
		return { ...reading, name: parts.name, count: parts.count, unmarked: !!parts.unmarked };
	});
}

function shortened(reading: LineReading): LineReading | [] {
	let parts;
	if ((parts = QUOTED.exec(reading.name))) {
		return { ...reading, name: parts[1].replaceAll('""', '"') };
	}
	if ((parts = TRAILER.exec(reading.name))) return { ...reading, name: parts[1] };
	if ((parts = SLASHES.exec(reading.name))) {
		return { ...reading, name: parts[1], afterSlashes: parts[2] };
	}
	// In `Archer (AB1) 17` the number is a collector's, never a count.
	if (!reading.unmarked && (parts = BRACKETS.exec(reading.name))) {
		return { ...reading, name: parts[1], notes: [parts[2].trim(), ...reading.notes] };
	}
	return [];
}
