import type { Card, Settings } from '../../core/cards/types.ts';
import { restAddress } from '../core/addresses.ts';
import { parseReply } from '../core/api.ts';
import { cardCalled } from '../core/site.ts';
import type { SiteSource } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { fetchReply } from './fetch-reply.ts';
import { cached } from './cache.ts';

type Database = { database: string; settings: Settings; isDefault: boolean };

async function read<T>({ url }: SiteSource, route: string, query?: string[][]) {
	const denied = __('Its REST API is closed to visitors. Ask its owner to open it.');
	const reply = await fetchReply({ url: restAddress(url, route, query) }, denied);
	return reply && (parseReply(new TextDecoder().decode(reply.bytes)) as T);
}

export function databaseOf(source: SiteSource): Promise<Database> {
	return cached(JSON.stringify(source), async () => {
		const all = await read<Database[]>(source, '/databases');
		if (!Array.isArray(all) || !all.length) {
			throw new Refusal('no-cards', __('It has no Kingdom Builder cards. Check the address.'));
		}
		const chosen = source.database
			? all.find(({ database }) => database === source.database)
			: (all.find(({ isDefault }) => isDefault) ?? all[0]);
		if (chosen) return chosen;
		const slugs = all.map(({ database }) => database).join(', ');
		throw new Refusal(
			'no-database',
			__('It has no database “%1$s”. Use one of these: %2$s.', source.database, slugs),
		);
	});
}

/** The card with this name, former name or id. */
export async function findCard(source: SiteSource, slug: string, handle: string) {
	const query = [
		['named', handle],
		['per_page', '100'],
	];
	return cardCalled(handle, (await read<Card[]>(source, `/databases/${slug}/cards`, query)) ?? []);
}
