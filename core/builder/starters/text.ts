import type { Card, Settings, Starter } from '../../cards/types.ts';
import { splitLines } from '../../lists/lines.ts';
import type { ListOptions, ReadList, UnknownLine } from '../../lists/types.ts';
import { writeList } from '../../lists/write.ts';
import type { Contents } from '../../revise/types.ts';
import { __, _n } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type PasteOptions, readPasted } from '../import/read-pasted.ts';

export interface ReadStarter extends Omit<ReadList, 'entries'> {
	entries: Starter['entries'];
	/** Why it cannot be a starter yet. */
	problem?: string;
}

/** Reads a starter's list. No line that asks for a card may stay unread. Throws a `Refusal`. */
export function readStarter(
	text: string,
	cards: Card[],
	settings: Settings,
	options: PasteOptions,
): ReadStarter {
	const { entries, unknown, skipped } = readPasted(text, cards, settings, options);
	return {
		entries: entries.map(({ id, name, quantity, section }) => ({
			id,
			name: [...name].slice(0, LIMITS.armyName).join(''),
			quantity,
			...(section && { section }),
		})),
		unknown,
		skipped,
		problem: problemOf(entries.length, unknown.filter(({ optional }) => !optional).length),
	};
}

function problemOf(lines: number, unread: number): string | undefined {
	if (unread) {
		return _n(
			'%s line was not read. Correct it, or delete it.',
			'%s lines were not read. Correct them, or delete them.',
			unread,
		);
	}
	if (!lines) return __('Paste a list of cards, or a share link from the builder.');
	if (lines <= LIMITS.starterLines) return undefined;
	return __(
		'This list has %1$s lines of cards, and a starter may have %2$s. Take some out.',
		lines,
		LIMITS.starterLines,
	);
}

/** The list with a card in place of a line that was not read. */
export function correctLine(
	list: string,
	{ line, text, quantity, section }: UnknownLine,
	id: string,
	{ cards, settings }: Contents,
	formatKey: string | null,
): string {
	const written = writeList([{ id, name: '', quantity, section }], cards, settings, { formatKey });
	const lines = splitLines(list);
	// The line may have named its own section, so it goes last, under a heading.
	lines[line - 1] = lines[line - 1].replace(text, () => (section ? '' : written));
	return [...lines, ...(section ? ['', written] : [])].join('\n');
}

/** A share link as a list to edit, with the cards that have gone. Nothing for any other text. */
export function spellOutLink(
	text: string,
	cards: Card[],
	settings: Settings,
	database: string,
): (ListOptions & { name: string; text: string }) | undefined {
	const options = { database, nearNames: false };
	const { shared, entries, unknown } = readPasted(text, cards, settings, options);
	if (!shared) return undefined;
	const gone = unknown.map(({ text: line, quantity, section }) => ({
		id: '',
		name: line.replace(/^\d+ /, ''),
		quantity,
		section,
	}));
	const formatKey = shared.formatKey ?? undefined;
	const list = writeList([...entries, ...gone], cards, settings, { formatKey });
	return { name: shared.name, formatKey, text: list };
}
