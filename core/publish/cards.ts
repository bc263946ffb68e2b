import type { Card, Value } from '../cards/types.ts';
import { databaseRoute } from './databases.ts';
import type { Transport } from './types.ts';

/** By key. The site reads text as an upload would read a cell. */
type Values = Record<string, Value>;

const cardRoute = (slug: string, id: string): string =>
	`${databaseRoute(slug)}/cards/${encodeURIComponent(id)}`;

export function addCard(transport: Transport, slug: string, values: Values): Promise<Card> {
	return transport('POST', `${databaseRoute(slug)}/cards`, values) as Promise<Card>;
}

/** Keeps the values that are left out. */
export function changeCard(
	transport: Transport,
	slug: string,
	id: string,
	values: Values,
): Promise<Card> {
	return transport('PATCH', cardRoute(slug, id), values) as Promise<Card>;
}

export async function deleteCard(transport: Transport, slug: string, id: string): Promise<void> {
	await transport('DELETE', cardRoute(slug, id));
}
