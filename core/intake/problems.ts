import { __, _n } from '../shared/i18n.ts';
import type { Problem, Sheet } from './types.ts';

/** Collects problems, and counts those of a kind that would bury the rest. */
export class Problems {
	private readonly listed: Problem[] = [];
	private readonly kinds = new Map<string, { count: number; firstUnlisted?: Problem }>();
	private readonly most: number;

	constructor(mostOfAKind: number) {
		this.most = mostOfAKind;
	}

	add(kind: string, row: number | null, column: string | null, message: string): void {
		const key = `${kind} ${column}`;
		const seen = this.kinds.get(key) ?? { count: 0 };
		this.kinds.set(key, seen);
		if (++seen.count <= this.most) this.listed.push({ row, column, message });
		else seen.firstUnlisted ??= { row, column, message };
	}

	list(): Problem[] {
		const summaries = [...this.kinds.values()].flatMap(({ count, firstUnlisted: first }) => {
			if (!first) return [];
			const more = count - this.most - 1;
			const note = _n('There is %s more like this.', 'There are %s more like this.', more);
			return more ? { ...first, message: `${first.message} ${note}` } : first;
		});
		return [...this.listed, ...summaries];
	}
}

export function byRow(a: Problem, b: Problem): number {
	return (a.row ?? 0) - (b.row ?? 0);
}

/** The start of a cell, on one line, to quote in a message. */
export function excerpt(cell: string, length = 40): string {
	const letters = [...cell.slice(0, length * 4).replace(/\s+/g, ' ')];
	return letters.length > length ? `${letters.slice(0, length).join('')}…` : letters.join('');
}

/** What a column is called: its header, or `column N`, which options accept in every language. */
export function columnName(header: string[], index: number): string {
	return header[index] || `column ${index + 1}`;
}

/** Says which of several sheets or files a message is about. */
export function inPart(name: string | undefined, message: string): string {
	/* translators: 1: the name of a sheet or a file, 2: a sentence about it. */
	return name ? __('In “%1$s”: %2$s', name, message) : message;
}

/** A joined sheet's row, as its own sheet or file numbers it. */
export function placeOf({ parts }: Sheet, number: number): { name?: string; row: number } {
	const part = parts?.findLast(({ offset }) => offset < number);
	return { name: part?.name, row: number - (part?.offset ?? 0) };
}

export function locate(sheet: Sheet, problem: Problem): Problem {
	if (!problem.row) return problem;
	const { name, row } = placeOf(sheet, problem.row);
	return { ...problem, row, message: inPart(name, problem.message) };
}

export function namesInBrief(names: string[], most = 30): string {
	return [...names.slice(0, most), ...(names.length > most ? ['…'] : [])].join(', ');
}
