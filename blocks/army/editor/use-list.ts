import { useCallback, useMemo, useState } from '@wordpress/element';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import type { ListEntry, readList, UnknownLine } from '../../../core/lists/read.ts';
import { writeList } from '../../../core/lists/write.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { Refusal } from '../../../core/shared/refusal.ts';
import {
	type AttributeProps,
	type Attributes,
	escaped,
	shareOf,
	toSaved,
	unescaped,
	wholeEntries,
	withDeparted,
} from './attributes.ts';
import { downloadWith } from '../../shared/editor/fetch-cards.ts';

export type List = ReturnType<typeof useList>;

interface Reading {
	entries: ListEntry[];
	unknown: UnknownLine[];
	/** Why nothing was read. */
	refusal?: string;
}

const loadReader = () => import('../../../core/lists/read.ts');

/** Keeps the entries and the link in step with the text. Merely opening a post changes neither. */
export function useList({ attributes, setAttributes }: AttributeProps, summary: Summary) {
	const { database, cardsUrl, settings } = summary;
	const [attempt, setAttempt] = useState(0);
	const [opened] = useState(() => wholeEntries(attributes.entries));
	const { value, error } = useOutcome(
		// eslint-disable-next-line react-hooks/exhaustive-deps -- A retry asks again.
		useCallback(() => downloadWith(cardsUrl, loadReader()), [cardsUrl, attempt]),
	);
	const [published, reader] = value ?? [];
	const cards = useMemo(
		() => published && withDeparted(published, opened, settings),
		[published, opened, settings],
	);
	const read = useMemo(
		() => reader && cards && readerOf(reader.readList, cards, settings),
		[reader, cards, settings],
	);
	const text = unescaped(attributes.list);
	const reading = useMemo(() => read?.(text), [read, text]);

	/** Also saves the database, even the demo, since the ids are its own. */
	function change(changes: Partial<Attributes>) {
		const next = { ...attributes, ...changes, database };
		setAttributes({ ...changes, database, share: shareOrNone(next, settings) });
	}

	function setText(typed: string) {
		if (!cards || !read) return;
		const { entries } = read(typed);
		change({ list: escaped(typed), entries: toSaved(entries, cards, settings) });
	}

	function correct({ line, quantity }: UnknownLine, id: string) {
		const written = writeList([{ id, name: '', quantity }], cards ?? [], settings);
		const lines = text.split(/\r\n|[\n\r\u2028\u2029]/);
		setText(lines.with(line - 1, written).join('\n'));
	}

	const retry = () => setAttempt(attempt + 1);
	return { text, reading, error, retry, change, setText, correct };
}

function readerOf(read: typeof readList, cards: Card[], settings: Settings) {
	return (text: string): Reading => {
		try {
			return read(text, cards, settings);
		} catch (error) {
			if (error instanceof Refusal) return { entries: [], unknown: [], refusal: error.message };
			throw error;
		}
	};
}

function shareOrNone(attributes: Attributes, settings: Settings): string {
	try {
		return shareOf(attributes, settings);
	} catch (error) {
		if (error instanceof Refusal) return '';
		throw error;
	}
}
