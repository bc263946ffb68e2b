import type { Layout } from '../../rules/layout.ts';
import { leadingLines } from '../army/leaders.ts';
import { type Line, playedLines } from '../army/roster.ts';
import type { Community } from './site.ts';

/** One of a player's published armies. */
export interface Post {
	/** The id of the saved army that it was made from. */
	army: string;
	title: string;
	writeUp: string;
	status: 'publish' | 'pending' | 'rejected';
	/** Null unless it is public. */
	url: string | null;
}

/** What a player writes to go with a list. */
export interface Words {
	title: string;
	writeUp: string;
	publicName: string;
}

/** All of an army that is published: no notes, no saved values, and no “maybe” pile. */
export function publicList(lines: Line[], layout: Layout, format: string | null) {
	return {
		format,
		entries: playedLines(lines).map(({ card, label, quantity, section, place }) => ({
			id: card.id,
			quantity,
			// What a label has in brackets tells its card from namesakes.
			...(label !== card.name && { mark: label.slice(card.name.length + 2, -1) }),
			// The site cannot work out where the rules put a card.
			...(section ? { section } : place && { placed: place.key }),
		})),
		leaders: [...new Set(leadingLines(lines, layout).map(({ card }) => card.id))],
	};
}

/** One account's published armies in one database. Each call rejects as `Community.request` does. */
export function postsOf(site: Community, account: string, database: string) {
	const query = `?database=${encodeURIComponent(database)}`;
	const route = (army: string): string => `/me/published/${encodeURIComponent(army)}`;
	return {
		list: () => site.request<Post[]>(account, 'GET', `/me/published${query}`),
		publish: (army: string, words: Words, list: ReturnType<typeof publicList>) =>
			site.request<Post>(account, 'PUT', route(army), { database, ...words, ...list }),
		withdraw: (army: string) => site.request<unknown>(account, 'DELETE', route(army) + query),
	};
}
