import { useCallback, useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { readCards, readSheet } from '../../core/intake/index.ts';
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
}

/** Reads a file as the next revision of `live`, or by `preset` when there is none yet. */
export function useReading(file: File, live: Summary | undefined, preset: Settings | undefined) {
	const [choices, setChoices] = useState<Choices>({ sheet: {}, mapping: {} });
	const { limits } = site;
	const cardsUrl = live?.cardsUrl;
	const slug = live?.database;
	const settings = live?.settings ?? preset;

	// Each stage is kept until its own inputs change, so a ticked box does not parse the file again.
	const getBytes = useMemo(() => once(() => readBytes(file)), [file]);
	const getSheet = useMemo(
		() => once(async () => readSheet(await getBytes(), { ...choices.sheet, limits })),
		[getBytes, choices.sheet, limits],
	);
	const getLiveCards = useMemo(
		() => once(async () => (cardsUrl ? loadCards({ cardsUrl }) : undefined)),
		[cardsUrl],
	);
	const read = useCallback(async () => {
		const [sheet, cards] = await Promise.all([getSheet(), getLiveCards()]);
		const mapping = { ...(slug && leftOutBefore(sheet, slug)), ...choices.mapping };
		const title = file.name.replace(/\.\w+$/, '');
		const reading = readCards(sheet, { settings, title, mapping, live: cards, limits });
		return { sheet, reading };
	}, [getSheet, getLiveCards, slug, settings, choices.mapping, file, limits]);

	return { ...useOutcome(read), choices, setChoices };
}

function once<T>(work: () => Promise<T>): () => Promise<T> {
	let result: Promise<T> | undefined;
	return () => (result ??= work());
}

async function readBytes(file: File): Promise<Uint8Array> {
	const { fileBytes } = site.limits;
	if (file.size > fileBytes) {
		throw new Refusal(
			'file_too_large',
			__(
				'The file is larger than the limit of %s MB. Save only the sheet of cards, as CSV.',
				Number((fileBytes / 2 ** 20).toPrecision(3)),
			),
		);
	}
	try {
		return new Uint8Array(await file.arrayBuffer());
	} catch {
		throw new Refusal(
			'file_unreadable',
			__(
				'The browser could not open it. It may be a folder, or have moved. Choose the file again.',
			),
		);
	}
}

function leftOutBefore({ header }: Sheet, slug: string): Choices['mapping'] {
	const headings = recallLeftOut(slug).map(fold);
	return Object.fromEntries(
		header.flatMap((heading, index) =>
			headings.includes(fold(heading)) ? [[index, { leaveOut: true }]] : [],
		),
	);
}
