import { __, _n } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';

/** The writer stays within this length, and longer lines get only the plainest readings. */
export const LONGEST_LINE = 400;

export const LONGEST_LIST = LIMITS.listLines * LONGEST_LINE;

export function splitLines(text: string): string[] {
	if (text.length > LONGEST_LIST) {
		throw new Refusal(
			'list-too-long',
			__('This text is far too long to be a list of cards. Use only the list, one card a line.'),
		);
	}
	const lines = text.trimEnd().split(/\r\n|[\n\r\u2028\u2029]/, LIMITS.listLines + 1);
	if (lines.length > LIMITS.listLines) {
		throw new Refusal(
			'list-too-long',
			_n(
				'This list has more than %s line. Split it into shorter lists.',
				'This list has more than %s lines. Split it into shorter lists.',
				LIMITS.listLines,
			),
		);
	}
	return lines;
}

export function isTooLong(text: string): boolean {
	try {
		return !splitLines(text);
	} catch {
		return true;
	}
}
