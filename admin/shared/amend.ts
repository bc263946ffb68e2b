import type { Card, Settings } from '../../core/cards/types.ts';
import { databaseRoute } from '../../core/publish/databases.ts';
import { loadCards, publish, type Summary } from '../../core/publish/index.ts';
import { isConflict } from './refusals.ts';
import { site } from './site.ts';
import { transport } from './transport.ts';

const ATTEMPTS = 4;

export interface Amendment {
	cards: Card[];
	settings: Settings;
	note: string;
}

/**
 * Publishes a change to the live cards, and makes it again on theirs if someone else got in first.
 * `change` returns nothing where there is nothing to change.
 */
export async function amend(
	slug: string,
	change: (cards: Card[], settings: Settings) => Amendment | undefined,
): Promise<Summary> {
	for (let attempt = 1; ; attempt++) {
		const live = (await transport('GET', databaseRoute(slug))) as Summary;
		const next = change(await loadCards(live), live.settings);
		if (!next) return live;
		try {
			return await publish(transport, { ...next, slug, base: live.revision, limits: site.limits });
		} catch (error) {
			if (!isConflict(error) || attempt === ATTEMPTS) throw error;
		}
	}
}
