import { toDatabase } from '../cards/rows.ts';
import type { Card, Payload } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { exchange } from './exchange.ts';
import type { Summary, Transport } from './types.ts';

export const databaseRoute = (slug: string): string => `/databases/${encodeURIComponent(slug)}`;

/** Oldest first. */
export function listDatabases(transport: Transport): Promise<Summary[]> {
	return transport('GET', '/databases') as Promise<Summary[]>;
}

export function getDatabase(transport: Transport, slug: string): Promise<Summary> {
	return transport('GET', databaseRoute(slug)) as Promise<Summary>;
}

export async function deleteDatabase(transport: Transport, slug: string): Promise<void> {
	await transport('DELETE', databaseRoute(slug));
}

/** A deleted database's slug. Posts may still name it, so only the same cards should take it. */
export interface FreedSlug {
	database: string;
	purpose: 'cards' | 'reference' | 'table';
}

export function listFreedSlugs(transport: Transport): Promise<FreedSlug[]> {
	return transport('GET', '/freed-slugs') as Promise<FreedSlug[]>;
}

/** Every card of a revision, from its public address. */
export async function loadCards({ cardsUrl }: Pick<Summary, 'cardsUrl'>): Promise<Card[]> {
	const payload = (await exchange((signal) => fetch(cardsUrl, { signal }))) as Payload | null;
	const cards = payload?.manifest && payload.chunks ? toDatabase(payload).cards : undefined;
	// An upload that inherited from only some of the cards would give the rest new ids.
	if (!cards || cards.length !== payload?.manifest.count) {
		throw new Refusal(
			'incomplete-cards',
			__('The published cards did not arrive whole. Try again in a minute.'),
		);
	}
	return cards;
}
