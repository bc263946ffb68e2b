/** One place at which a name may start in a line. Only the cards can say which is right. */
export interface Reading {
	/** As typed, so perhaps `0`, `-1` or `1,5`. */
	count?: string;
	/** A set in brackets that stood before the name. */
	before?: string;
	/** The name, and all that follows it. */
	body: string;
}

export const COUNT = String.raw`[-−]?(?:\d+(?:[.,/]\d+)?|\.\d+)`;

/** `2 X Wing` is tried as two of "X Wing" before two of "Wing". */
const COUNT_FIRST = [
	String.raw`(${COUNT})\s`,
	String.raw`(${COUNT})\s?(?:[x×*]|[,;:](?!\d)|[-–—]\s)\s?`,
	String.raw`[x×]\s?(${COUNT})\s`,
	String.raw`[([][x×]?(${COUNT})[x×]?[)\]]\s?`,
].map((source) => new RegExp(`^${source}(.+)$`, 'i'));

/** A count that says it is one, anywhere after a name. */
export const MARKED_COUNT = new RegExp(
	String.raw`(?:(?:^|[\s,;:])[([]?[x*]|[([]?×)\s?(${COUNT})[)\]]?(?![\p{L}\d*])|(?:^|[\s,;:])[([]?(${COUNT})[x×][)\]]?(?![\p{L}\d])`,
	'iu',
);
export const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
export const REMARK = /\s(?:--|\/\/|#(?!\d))/;

const SET_FIRST = /^(\[[^[\]]*\]|\([^()]*\))\s?(.+)$/;
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])+)\]\((?:https?:|\/)[^\s()]*\)/g;
const BBCODE = /\[\/?(?:[biu]|url|color|size|card|list|\*)(?:=[^\]]*)?\]/g;
const BULLET = /^(?:[•·‣◦▪●]\s?|[-–—−*+>](?:\s|(?=\p{L}))|\d{1,3}[.)]\s)(?=.)/u;
/** One word in capitals between stars is a tag, such as `*F*` for foil. */
const EMPHASIS =
	/(?<![\p{L}\d*_])(?!(?<=\s)\*[A-Z]+\*)(\*\*?|__?|`)(?=\S)([^*_`]+)\1(?![\p{L}\d])/gu;
const QUOTED_CELL = /^("?\d+"?[,;\t ] ?)?["“]((?:[^"]|"")+)["”](?=$|[,;\s])/;

/** Trims a line and evens out its digits and spaces. A tab stands for any gap between columns. */
export function tidy(line: string): string {
	return line
		.replace(/^[\s\u200b\u200e\u200f]+/, '')
		.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
		.replace(/\s{2,}|[^\S ]/g, (gap) => (/\t| {2}/.test(gap) ? '\t' : ' '))
		.trim();
}

/** A tidy line without Markdown, BBCode or a bullet. */
export function withoutStyle(line: string): string {
	return line
		.replace(LINK, '$1')
		.replace(BBCODE, '')
		.trim()
		.replace(BULLET, '')
		.replace(EMPHASIS, '$2');
}

/** Also without a spreadsheet's quotation marks. */
export function withoutMarkup(line: string): string {
	return withoutStyle(line).replace(
		QUOTED_CELL,
		(_, count = '', name) => count.replaceAll('"', '') + name.replaceAll('""', '"'),
	);
}

/** From the most literal reading to the one that leaves out the most. */
export function readings(line: string): Reading[] {
	const found: Reading[] = [{ body: line }];
	for (const form of COUNT_FIRST) {
		const [, count, body] = form.exec(line) ?? [];
		if (body) found.push({ count, body });
	}
	for (const { count, body: whole } of [...found]) {
		const [, before, body] = SET_FIRST.exec(whole) ?? [];
		if (body) found.push({ count, before, body });
	}
	return found;
}

/** The count and name that a line without markup seems to hold, when no card confirms any. */
export function likeliestReading(line: string): { count?: string; name: string } {
	const all = readings(line);
	const { count, body } = all.findLast((reading) => reading.count) ?? all[0];
	const [said] = body.split(REMARK);
	const marked = count ? null : MARKED_COUNT.exec(said);
	const cell = count ? null : /(?:\t|[,;:]\s?)"?(\d+)"?$/.exec(said);
	const name = said
		.slice(0, (marked ?? cell)?.index)
		.replace(SET_FIRST, '$2')
		.split(/\t|\s?[([●•]/)[0];
	return { count: count ?? marked?.[1] ?? marked?.[2] ?? cell?.[1], name: name || said };
}

/** `2.0` is how a spreadsheet writes two, but `1.000` may be a thousand. */
export function toNumber(count = '1'): number {
	return /^\d+(?:[.,]00?)?$/.test(count) ? parseInt(count, 10) : NaN;
}
