import { decodeFile } from '../../intake/encoding.ts';
import { LONGEST_LIST } from '../../lists/lines.ts';
import { __ } from '../../shared/i18n.ts';
import { Refusal } from '../../shared/refusal.ts';

/** The longest list, saved as UTF-16. */
export const MOST_LIST_BYTES = 2 * LONGEST_LIST;

interface ListFile {
	name: string;
	size: number;
	arrayBuffer(): Promise<ArrayBuffer>;
}

/** The text of a file that a player chose or dropped, in any usual encoding. Throws a `Refusal`. */
export async function readListFile(file: ListFile): Promise<string> {
	if (file.size > MOST_LIST_BYTES) {
		throw new Refusal(
			'list-too-long',
			__(
				'“%1$s” is over %2$s MB, which is too big for a list. Choose a file that holds only the list.',
				file.name,
				MOST_LIST_BYTES / 1e6,
			),
		);
	}
	const bytes = await file.arrayBuffer().catch(() => {
		throw new Refusal(
			'list-unreadable',
			__('“%s” could not be opened. If it is a folder, choose a file in it.', file.name),
		);
	});
	const { text } = decodeFile(new Uint8Array(bytes));
	if (!text.includes('\0')) return text;
	throw new Refusal(
		'list-not-text',
		__('“%s” is not a text file. Save or export the list as text, and choose that.', file.name),
	);
}
