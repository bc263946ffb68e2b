import type { Card, Settings } from '../../core/cards/types.ts';
import { restAddress } from '../../core/hud/addresses.ts';
import { parseReply } from '../../core/hud/api.ts';
import { cardCalled, nameForms } from '../../core/hud/site.ts';
import type { SiteSource } from '../../core/hud/types.ts';
import { __ } from '../../core/i18n.ts';
import { Refusal } from '../../core/refusal.ts';
import { download } from './download.ts';
import { recent } from './recent.ts';

const PAGE_SIZE = 100;
const MOST_PAGES = 10;

type Database = { database: string; settings: Settings; isDefault: boolean };

async function read<T>({ url }: SiteSource, route: string, query?: string[][]) {
	const denied = __('Its REST API is closed to visitors. Ask its owner to open it.');
	const reply = await download({ url: restAddress(url, route, query) }, denied);
	return reply && (parseReply(new TextDecoder().decode(reply.bytes)) as T);
}

export function databaseOf(source: SiteSource): Promise<Database> {
	return recent(JSON.stringify(source), async () => {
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
	const route = `/databases/${slug}/cards`;
	const filter = nameForms(handle).map((name) => ['filter[name][]', name]);
	for (let page = 1; page <= MOST_PAGES; page++) {
		const query = [...filter, ['per_page', `${PAGE_SIZE}`], ['page', `${page}`]];
		const cards = (await read<Card[]>(source, route, query)) ?? [];
		const card = cardCalled(handle, cards);
		if (card) return card;
		if (cards.length < PAGE_SIZE) break;
	}
	return /^[\w-]{1,80}$/.test(handle) ? read<Card>(source, `${route}/${handle}`) : undefined;
}
