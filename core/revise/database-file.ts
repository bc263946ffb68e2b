import { toCards, toRow } from '../cards/rows.ts';
import type { Card, Row, Settings } from '../cards/types.ts';
import { decodeFile } from '../intake/encoding.ts';
import { loadCards, type Summary, type Transport } from '../publish/index.ts';
import { columnsOf, OWN_COLUMNS } from '../publish/publish.ts';
import { settingsFault } from '../settings/validate.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { isNewer } from '../shared/stored-format.ts';
import { lookUpImages } from './images/lookup.ts';
import { loadRecipe } from './recipe.ts';
import type { Recipe } from './types.ts';

const MARK = 'kingdom-builder-database';
/** Format 2 adds the columns `_back` and `_printed`. A file without them is still written as 1. */
const FORMAT = 2;
const SIDES = ['_image', '_back'] as const;
const ORIGIN = /^https?:\/\/[^/]+/;

/** All of a database but its history, for another site. */
export interface DatabaseFile {
	/** The slug, by which blocks, share links and backups know it. */
	database: string;
	/** The home address of the site that it came from. */
	site: string;
	settings: Settings;
	recipe: Recipe | null;
	/** Of the uploaded images, by the attachment's id. */
	fingerprints: Record<string, string>;
	cards: Card[];
}

export async function exportDatabase(transport: Transport, summary: Summary, site: string) {
	const { database, settings } = summary;
	const [cards, recipe] = await Promise.all([loadCards(summary), loadRecipe(transport, database)]);
	const ids = cards.flatMap((card) => SIDES.map((side) => Number(card[side]?.[0]))).filter(Boolean);
	const images = Object.entries(await lookUpImages(transport, 'ids', ids));
	const fingerprints = Object.fromEntries(images.map(([print, [id]]) => [id, print]));
	const columns = columnsOf(settings, cards);
	const rows = cards.map((card) => toRow(card, columns));
	const whole = { database, site, settings, recipe, fingerprints, columns, rows };
	const format = columns.includes('_back') || columns.includes('_printed') ? FORMAT : 1;
	return `${JSON.stringify({ type: MARK, format, ...whole })}\n`;
}

/** Tells such a file from a sheet of cards by its ends, whatever the encoding and the order of its keys. */
export async function isDatabaseFile(file: Blob): Promise<boolean> {
	const ends = (await file.slice(0, 1000).text()) + (await file.slice(-1000).text());
	return ends.replaceAll('\0', '').includes(`"${MARK}"`);
}

export async function readDatabaseFile(blob: Blob): Promise<DatabaseFile> {
	if (blob.size > LIMITS.unpackedBytes) {
		throw refusal(
			__(
				'This file is over %s MB, which is too big for a database file.',
				LIMITS.unpackedBytes / 2 ** 20,
			),
		);
	}
	const { text } = decodeFile(new Uint8Array(await blob.arrayBuffer()));
	const { type, format, columns, rows, ...file } = parse(text) ?? {};
	if (type !== MARK) {
		if (text.includes(MARK)) throw damaged();
		throw refusal(
			__(
				'This is not a database file. On the other site, open the Settings tab and press “Export the whole database”.',
			),
		);
	}
	if (isNewer(format, FORMAT)) {
		throw refusal(__('This file is from a newer Kingdom Builder. Update the plugin to import it.'));
	}
	const { database, site, settings, recipe, fingerprints } = file as unknown as DatabaseFile;
	if ((format !== 1 && format !== FORMAT) || typeof database !== 'string' || !ORIGIN.test(site))
		throw damaged();
	const fault = settingsFault(settings);
	if (fault) throw refusal(__('The settings in this file cannot be used. %s', fault));
	if (!isTable(columns, rows, settings) || recipe === undefined || !fingerprints) throw damaged();
	const cards = toCards(rows as Row[], columns as string[]);
	return { database, site, settings, recipe, fingerprints, cards };
}

/**
 * Gives each uploaded image its address on this site, if the media library has the same file.
 * The others keep their address on the old site. It counts cards, as found only if both sides are.
 */
export async function relinkImages(transport: Transport, file: DatabaseFile) {
	const here = await lookUpImages(transport, 'fingerprints', Object.values(file.fingerprints));
	const counts = { found: 0, elsewhere: 0 };
	const [origin] = ORIGIN.exec(file.site)!;
	const absolute = (address: string) => (/^\/(?!\/)/.test(address) ? origin + address : address);
	const cards = file.cards.map((card) => {
		const relinked = { ...card };
		const found = SIDES.flatMap((side) => {
			if (!card[side]) return [];
			const [id, ...addresses] = card[side];
			const own = here[file.fingerprints[id]];
			relinked[side] = own ?? ['0', ...addresses.map(absolute)];
			return !!own;
		});
		if (found.length) counts[found.every(Boolean) ? 'found' : 'elsewhere']++;
		return relinked;
	});
	return { cards, ...counts };
}

function parse(text: string): Record<string, unknown> | undefined {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

/** Whether publishing would drop no value. The site checks the values themselves. */
function isTable(columns: unknown, rows: unknown, settings: Settings): boolean {
	if (!Array.isArray(columns) || !Array.isArray(rows)) return false;
	const ofFields = columns.filter((key) => !OWN_COLUMNS.includes(key));
	const own = OWN_COLUMNS.map((key) => columns.indexOf(key));
	const isRow = (row: unknown) =>
		Array.isArray(row) &&
		row.length === columns.length &&
		typeof row[1] === 'string' &&
		own.every((place) => Array.isArray(row[place] ?? []));
	return String(ofFields) === String(columnsOf(settings, [])) && rows.every(isRow);
}

const refusal = (message: string) => new Refusal('bad-database-file', message);
const damaged = () =>
	refusal(__('This database file was cut short or edited. Export it again from the other site.'));
