import { byName } from '../cards/order.ts';
import { toRow } from '../cards/rows.ts';
import type { Card, Row, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS, type Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { cutChunks, jsonBytes } from './chunks.ts';
import { databaseRoute } from './databases.ts';
import { marksOf } from './marks.ts';
import type { Progress, Summary, Transport } from './types.ts';

export interface SettingsChange {
	slug: string;
	/** The revision that this one replaces, or null for a new database. */
	base: string | null;
	settings: Settings;
	note?: string;
	/** Those of `base`, as `loadCards` gives them. Without them, a change to who leads or is unlisted clears the marks. */
	cards?: Card[];
}

export interface Publication extends SettingsChange {
	/** Only values that have a field in `settings` are sent. */
	cards: Card[];
	limits?: Limits;
	onProgress?: (progress: Progress) => void;
}

/** Sends the cards in chunks, then makes them live in one step. Until then players see the old. */
export async function publish(transport: Transport, publication: Publication): Promise<Summary> {
	const { slug, base, settings, cards, note, limits = LIMITS, onProgress } = publication;
	const columns = columnsOf(settings, cards);
	const sorted = cards.toSorted(byName);
	const rows = sorted.map((card) => toRow(card, columns));
	const chunks = cutChunks(rows, limits.chunkBytes);
	checkLimits(rows.length, chunks, limits);

	const total = chunks.length + 1;
	const hashes: string[] = [];
	for (const chunk of chunks) {
		onProgress?.({ done: hashes.length, total });
		const stored = await transport('POST', `${databaseRoute(slug)}/chunks`, { rows: chunk });
		hashes.push((stored as { hash: string }).hash);
	}
	onProgress?.({ done: hashes.length, total });
	const marks = marksOf(sorted, settings);
	const revision = { base, settings, columns, chunks: hashes, marks, note };
	const summary = await commit(transport, slug, revision);
	onProgress?.({ done: total, total });
	return summary;
}

/** Makes a revision that keeps the cards of `base`. */
export function publishSettings(
	transport: Transport,
	{ slug, base, settings, note, cards }: SettingsChange,
): Promise<Summary> {
	return commit(transport, slug, {
		base,
		settings,
		marks: cards && marksOf(cards, settings),
		note,
	});
}

async function commit(transport: Transport, slug: string, revision: object): Promise<Summary> {
	const send = (body: object) =>
		transport('POST', `${databaseRoute(slug)}/revisions`, body) as Promise<Summary>;
	try {
		return await send(revision);
	} catch (error) {
		// The command line may be newer than the plugin, which then has no use for marks.
		if (!(error instanceof Refusal) || !error.message.includes('body[marks]')) throw error;
		return send({ ...revision, marks: undefined });
	}
}

export const OWN_COLUMNS = ['_aliases', '_image', '_edited', '_back', '_printed'] as const;

export function columnsOf(settings: Settings, cards: Card[]): string[] {
	const keys = settings.fields.map(({ key }) => key).filter((key) => key !== 'name');
	const own = OWN_COLUMNS.filter((key) => cards.some((card) => card[key]?.length));
	return ['id', 'name', ...keys, ...own];
}

/** The server would refuse these too, but only after a long upload. */
function checkLimits(count: number, chunks: Row[][], limits: Limits): void {
	if (count > limits.cards) {
		throw new Refusal(
			'too-many-cards',
			__(
				'There are %1$s cards, and a database holds at most %2$s. Remove some rows.',
				count,
				limits.cards,
			),
		);
	}
	const huge = chunks.find(
		(rows) => rows.length === 1 && jsonBytes({ rows }) > limits.requestBytes,
	);
	if (huge) {
		throw new Refusal(
			'card-too-large',
			__(
				'The card “%1$s” holds more than %2$s kB. Shorten its text or leave some columns out.',
				String(huge[0][1]),
				Math.floor(limits.requestBytes / 1000),
			),
		);
	}
}
