import { useCallback, useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { readCards, readSheet } from '../../core/intake/index.ts';
import { fileTooBig } from '../../core/intake/too-big.ts';
import type { CardOptions, Sheet, SheetOptions } from '../../core/intake/types.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { Refusal } from '../../core/refusal.ts';
import { useOutcome } from '../shared/hooks.ts';
import { site } from '../shared/site.ts';
import { recallLeftOut } from './left-out.ts';

/** The owner's corrections to how one file is read. */
export interface Choices {
	sheet: SheetOptions;
	mapping: NonNullable<CardOptions['mapping']>;
	/** The place of the column with the cards' names. */
	nameIndex?: number;
}

/** Reads a file as the next revision of `live`, or by `preset` when there is none yet. */
export function useReading(file: File, live: Summary | undefined, preset: Settings | undefined) {
	const [choices, setChoices] = useState<Choices>({ sheet: {}, mapping: {} });
	const { limits } = site;
	const { nameIndex } = choices;
	const cardsUrl = live?.cardsUrl;
	const slug = live?.database;
	const settings = live?.settings ?? preset;

	// Each stage is kept until its own inputs change, so a ticked box does not parse the file again.
	const getBytes = useMemo(() => once(() => readBytes(file)), [file]);
	const getSheet = useMemo(
		() => once(async () => readSheet(await getBytes(), { ...choices.sheet, settings, limits })),
		[getBytes, choices.sheet, settings, limits],
	);
	const getLiveCards = useMemo(
		() => once(async () => (cardsUrl ? loadCards({ cardsUrl }) : undefined)),
		[cardsUrl],
	);
	const read = useCallback(async () => {
		const [sheet, cards] = await Promise.all([getSheet(), getLiveCards()]);
		const mapping = { ...(slug && leftOutBefore(sheet, slug)), ...choices.mapping };
		const nameColumn = nameIndex === undefined ? undefined : numbered(nameIndex);
		const title = settings ? undefined : file.name.replace(/\.\w+$/, '');
		return readCards(sheet, { settings, title, nameColumn, mapping, live: cards, limits });
	}, [getSheet, getLiveCards, slug, settings, choices.mapping, nameIndex, file, limits]);

	const { value: sheet } = useOutcome(getSheet);
	const { value: reading, error, pending } = useOutcome(read);
	return { sheet, reading, error, pending, choices, setChoices };
}

const numbered = (index: number) => `column ${index + 1}`;

/** Each column's heading, as the reader names it. */
export const headingsOf = ({ header }: Sheet) =>
	header.map((heading, index) => heading || numbered(index));

function once<T>(work: () => Promise<T>): () => Promise<T> {
	let result: Promise<T> | undefined;
	return () => (result ??= work());
}

async function readBytes(file: File): Promise<Uint8Array> {
	// Before the reader's own check, so that a huge file is never loaded.
	if (file.size > site.limits.fileBytes) throw fileTooBig(site.limits);
	try {
		return new Uint8Array(await file.arrayBuffer());
	} catch {
		throw new Refusal(
			'file-unreadable',
			__(
				'The browser could not open it. It may be a folder, or have moved. Choose the file again.',
			),
		);
	}
}

function leftOutBefore(sheet: Sheet, slug: string): Choices['mapping'] {
	const headings = recallLeftOut(slug).map(fold);
	return Object.fromEntries(
		headingsOf(sheet).flatMap((heading, index) =>
			headings.includes(fold(heading)) ? [[index, { leaveOut: true }]] : [],
		),
	);
}
