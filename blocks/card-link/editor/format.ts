import { applyFormat, insert, type RichTextValue } from '@wordpress/rich-text';

export const FORMAT = 'kingdom-builder/card-link';

/** A database's slug and a card's id, neither of which a new name changes. */
export type Link = { database: string; card: string };

type Range = [start: number, end: number];

/** The whole link that the cursor is in, or else the selection without the spaces at its ends. */
export function linkRange(value: RichTextValue, isActive: boolean): Range {
	const { text, formats } = value;
	let { start, end } = value;
	const linkAt = (place: number) => formats[place]?.find(({ type }) => type === FORMAT);
	const link = isActive && (linkAt(start) ?? linkAt(start - 1));
	if (link) {
		while (linkAt(start - 1) === link) start--;
		while (linkAt(end) === link) end++;
		return [start, end];
	}
	while (start < end && !text[start].trim()) start++;
	while (start < end && !text[end - 1].trim()) end--;
	return [start, end];
}

/** Links the words in a range. Where there are none, it writes the card's name. */
export function withLink(value: RichTextValue, [start, end]: Range, link: Link, name: string) {
	const format = { type: FORMAT, attributes: link };
	const linked =
		start < end
			? applyFormat(value, format, start, end)
			: applyFormat(insert(value, name, start, end), format, start, start + name.length);
	// What the author types next follows the link, and is no part of it.
	const after = start < end ? end : start + name.length;
	const around = linked.formats[after - 1].filter(({ type }) => type !== FORMAT);
	return { ...linked, start: after, end: after, activeFormats: around };
}
