import { useCallback, useMemo, useState } from '@wordpress/element';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import type { ReadList } from '../../../core/lists/read.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { formatsOf, startingFormat } from '../../../core/cards/formats.ts';
import { orRefusal, Refusal } from '../../../core/shared/refusal.ts';
import {
	type AttributeProps,
	type Attributes,
	escaped,
	isRearranged,
	shareOf,
	toSaved,
	unescaped,
	wholeEntries,
	withDeparted,
} from './attributes.ts';
import { downloadWith } from '../../shared/editor/fetch-cards.ts';
import type { Doubt } from './list-text.ts';

export type List = ReturnType<typeof useList>;

const loadReader = () => import('./list-text.ts');

/** Keeps the entries and the link in step with the text. Merely opening a post changes neither. */
export function useList({ attributes, setAttributes }: AttributeProps, summary: Summary) {
	const { database, cardsUrl, settings } = summary;
	const [opened] = useState(() => wholeEntries(attributes.entries));
	const { value, error, retry } = useOutcome(
		useCallback(() => downloadWith(cardsUrl, loadReader()), [cardsUrl]),
	);
	const [published, code] = value ?? [];
	const lists = useMemo(
		() =>
			published &&
			code &&
			new code.ListText(database, withDeparted(published, opened, settings), settings),
		[database, published, code, opened, settings],
	);

	// An empty format is also the author's “No format”, so only a new list takes the starting one.
	const [hasChosen, setHasChosen] = useState(opened.length > 0);
	const isNew = !hasChosen && !attributes.entries.length;
	const format = attributes.format || (isNew && startingFormat(settings)?.key) || '';
	const text = unescaped(attributes.list);
	const reading = useMemo(() => lists?.read(text, format), [lists, text, format]);

	const save = ({ entries }: ReadList, key: string) =>
		toSaved(entries, { cards: published ?? [], settings, formatKey: key || null }, opened);

	/** Also saves the database, even the demo, since the ids are its own. */
	function change(changes: Partial<Attributes>) {
		const share = orRefusal(() =>
			shareOf({ ...attributes, format, ...changes, database }, settings),
		);
		setAttributes({ format, ...changes, database, share: share instanceof Refusal ? '' : share });
	}

	function setText(typed: string) {
		if (!lists) return;
		const taken = lists.take(typed, format);
		change({
			list: escaped(taken.text),
			format: taken.format,
			title: attributes.title || escaped(taken.name ?? ''),
			...save(taken.reading, taken.format),
		});
	}

	function setFormat(key: string) {
		setHasChosen(true);
		// Formats may differ in their sections, and so in what the text's headings mean.
		const isAffected = lists && text && settings.sections?.length;
		change({ format: key, ...(isAffected && save(lists.read(text, key), key)) });
	}

	const correct = (doubt: Doubt, id: string) =>
		lists && setText(lists.corrected(text, format, doubt, id));

	const isOutdated = useMemo(
		() =>
			!!reading && isRearranged(wholeEntries(attributes.entries), save(reading, format).entries),
		// eslint-disable-next-line react-hooks/exhaustive-deps -- The reading changes with all the rest.
		[reading, attributes.entries],
	);
	const formatLabel = formatsOf(settings).find(({ key }) => key === format)?.label;
	const leftOut = reading?.unknown.filter(({ optional }) => !optional) ?? [];
	return {
		settings,
		text,
		leftOut,
		reading,
		error,
		retry,
		format,
		formatLabel,
		isOutdated,
		change,
		setText,
		setFormat,
		correct,
	};
}
