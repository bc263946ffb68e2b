import type { Card, Settings } from '../../cards/types.ts';
import { readList, type ReadList, type ReadOptions } from '../../lists/read.ts';
import { writeList } from '../../lists/write.ts';
import { formatsOf } from '../../cards/formats.ts';
import { __ } from '../../shared/i18n.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';
import { decodeShare, type SharedArmy } from '../link/army.ts';

export interface PasteOptions extends ReadOptions {
	/** The slug of the cards' database. Without it, a link is taken if any of its cards is here. */
	database?: string;
}

export interface Pasted extends ReadList {
	/** Set for a link: its name, and its format if the game has that. */
	shared?: Pick<SharedArmy, 'name' | 'formatKey'>;
}

const AFTER_ADDRESS = /(?:#|%23|^\s*)army=([^]*)/;
const WITHOUT_ADDRESS = /^[\w-]+\.\d+\.[\w-]{12}[\w\s.-]*$/;

/** Reads whatever a player pastes or drops: a list, a deck file or a share link. Throws a `Refusal`. */
export function readPasted(
	text: string,
	cards: Card[],
	settings: Settings,
	options: PasteOptions = {},
): Pasted {
	const list = readList(text, cards, settings, options);
	// A list may end with a link to itself, and the player may have edited the list since.
	if (list.entries.length) return list;
	const link = AFTER_ADDRESS.exec(text)?.[1] ?? WITHOUT_ADDRESS.exec(text.trim())?.[0];
	if (link !== undefined) return readShared(decode(link), cards, settings, options);
	if (!/^https?:\/\/\S+$/.test(text.trim())) return list;
	throw new Refusal(
		'link-elsewhere',
		__(
			'This address holds no list, and other sites cannot be read from here. Export the list there as text, and paste that.',
		),
	);
}

/** Other words may follow a link, or mail may have broken it over lines. */
function decode(link: string): SharedArmy {
	const first = orRefusal(() => decodeShare(link.split(/\s/, 1)[0]));
	return first instanceof Refusal ? decodeShare(link) : first;
}

/** Goes by way of text, so that a card which has gone is sought by name and asked about like any other. */
function readShared(
	army: SharedArmy,
	cards: Card[],
	settings: Settings,
	options: PasteOptions,
): Pasted {
	if (options.database !== undefined && options.database !== army.database)
		throw otherDatabase(army);
	const isKnown = formatsOf(settings).some(({ key }) => key === army.formatKey);
	const own = isKnown ? army.formatKey : undefined;
	const text = writeList(army.entries, cards, settings, { formatKey: own });
	const formatKey = options.formatKey === undefined ? own : options.formatKey;
	const { entries, unknown, skipped } = readList(text, cards, settings, { ...options, formatKey });
	if (options.database === undefined && unknown.length && !entries.length)
		throw otherDatabase(army);
	return {
		entries,
		unknown,
		skipped: skipped.filter(({ reason }) => reason),
		shared: { name: army.name, formatKey: own ?? null },
	};
}

const otherDatabase = ({ database }: SharedArmy): Refusal =>
	new Refusal(
		'link-other-database',
		// translators: %s is the short name of a database of cards.
		__(
			'This link is for another set of cards, “%s”. Open it in a browser to see it in its own builder.',
			database,
		),
	);
