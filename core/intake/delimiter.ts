import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { commonest, share } from './tally.ts';
import type { Doubt } from './types.ts';
import type { HeaderTest } from './vocabulary.ts';

/** Rarest in ordinary text first, which settles a tie. */
export const DELIMITERS = ['\t', '|', ';', ','];

const SAMPLE = 131072;
const QUOTED_CELL = /(?<=^|[\n\t|;,])( *)"((?:[^"]|"")*)" *(?=[\n\t|;,]|$)/g;

export interface Dialect {
	delimiter: string;
	/** How many cells most rows have. */
	width: number;
	/** Whether the file puts a space after its delimiters, as prose does. */
	spaced: boolean;
}

/** @param mayBeProse Whether a file of one column of sentences is usual, as a roll table is. */
export function findDialect(
	text: string,
	isHeader: HeaderTest,
	chosen?: string,
	mayBeProse = false,
): Dialect & { doubts: Doubt[] } {
	const lines = withoutQuotedDelimiters(text)
		.split('\n')
		.filter((line) => /[^\s|;,]/.test(line))
		.slice(0, 200);
	if (chosen !== undefined) return { ...measure(lines, usable(chosen), isHeader), doubts: [] };

	const ranked = DELIMITERS.map((delimiter) => measure(lines, delimiter, isHeader)).sort(
		(a, b) => b.score - a.score,
	);
	const [best, next] = ranked;
	const isUnsplit = (line: string) => !line.includes(best.delimiter);
	const isProse =
		(isUnsplit(lines[0] ?? '') && isHeader(lines[0] ?? '')) ||
		(mayBeProse && /[,;]/.test(best.delimiter) && lines.some(isUnsplit));
	if (best.score < 1 || (best.spaced && !best.headers && isProse)) {
		// One column, whose names may hold commas.
		return { delimiter: ranked[ranked.length - 1].delimiter, width: 1, spaced: false, doubts: [] };
	}
	if (best.score - next.score > 0.2) return { ...best, doubts: [] };
	const choices = [best, next].map(({ delimiter }) => ({
		value: delimiter,
		label: delimiterName(delimiter),
	}));
	const why = __(
		'Two separators fit this file: %1$s and %2$s. The first was used. If the columns look wrong, choose the other.',
		choices[0].label,
		choices[1].label,
	);
	return { ...best, doubts: [{ what: 'delimiter', row: null, why, choices }] };
}

export function delimiterName(delimiter: string): string {
	const names = [__('tab'), __('pipe'), __('semicolon'), __('comma')];
	return names[DELIMITERS.indexOf(delimiter)] ?? delimiter;
}

/** The start of the text, with every delimiter and line break inside quotes taken out. */
export function withoutQuotedDelimiters(text: string): string {
	return text
		.slice(0, SAMPLE)
		.replace(
			QUOTED_CELL,
			(_, spaces: string, cell: string) => spaces + cell.replace(/[\n\t|;,"]/g, '').trim(),
		);
}

function usable(delimiter: string): string {
	if (/^[^"\r\n ]$/.test(delimiter)) return delimiter;
	throw new Refusal(
		'delimiter',
		__('“%s” cannot separate cells. Choose a comma, a semicolon, a tab or a pipe.', delimiter),
	);
}

/** A delimiter is likely if it splits most lines alike, and more so if that reveals a header. */
function measure(lines: string[], delimiter: string, isHeader: HeaderTest) {
	const rows = lines.map((line) => line.split(delimiter));
	const split = rows.filter((cells) => cells.length > 1);
	const width = commonest(split.map((cells) => cells.length)) ?? 1;
	const spaced =
		share(split, (cells) =>
			cells
				.slice(1, -1)
				.concat(cells[1])
				.every((cell) => cell.startsWith(' ')),
		) > 0.9;
	const headers = Math.max(
		0,
		...split.slice(0, 20).map((cells) => cells.slice(0, 50).filter(isHeader).length),
	);
	const alike = split.filter((cells) => cells.length === width).length;
	const score = split.length
		? (split.length + alike) / rows.length +
			Math.min(headers, 4) * (headers > 1 ? 0.75 : 0.4) +
			Math.min(width, 8) * 0.05 +
			(rows[0].length > 1 ? 0.3 : 0) -
			(spaced ? 0.5 : 0)
		: 0;
	return { delimiter, width, spaced, headers, score };
}
