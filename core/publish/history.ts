import type { Manifest } from '../cards/types.ts';
import { databaseRoute } from './databases.ts';
import type { Summary, Transport } from './types.ts';

/** A revision that is or was current, as writers see it. */
export interface HistoryEntry extends Manifest {
	cardsUrl: string;
	isCurrent: boolean;
	/** A display name, or null if that user has been deleted. */
	author: string | null;
	note: string;
}

export interface HistoryPage {
	/** Newest first. */
	revisions: HistoryEntry[];
	/** From 1. The nearest that exists to the one asked for. */
	page: number;
	pages: number;
	total: number;
	/** How many revisions are kept however old they are. */
	keep: number;
	/** How long any other is kept after it was replaced. */
	days: number;
	/** The room that all of them take in the site's database. */
	bytes: number;
}

export interface Rollback {
	slug: string;
	/** The current revision. */
	base: string;
	/** The one whose cards and settings come back. */
	revision: string;
	/** For its cards, in case it was published without. */
	marks?: string;
	note?: string;
}

export function listRevisions(transport: Transport, slug: string, page = 1): Promise<HistoryPage> {
	return transport('GET', `${databaseRoute(slug)}/revisions?page=${page}`) as Promise<HistoryPage>;
}

/** Makes a new revision, so that it can be rolled back in turn. */
export function rollBack(transport: Transport, { slug, ...body }: Rollback): Promise<Summary> {
	return transport('POST', `${databaseRoute(slug)}/rollback`, body) as Promise<Summary>;
}

export async function deleteRevision(transport: Transport, slug: string, revision: string) {
	await transport('DELETE', `${databaseRoute(slug)}/revisions/${encodeURIComponent(revision)}`);
}

export async function keepRevisions(transport: Transport, slug: string, keep: number) {
	await transport('PUT', `${databaseRoute(slug)}/keep`, { keep });
}
