import { toDatabase } from '../../core/cards/rows.ts';
import type { Payload } from '../../core/cards/types.ts';
import type { Shown } from '../../web-components/card-popup/card-popup.ts';

/** As php/Blocks/CardLink/CardLinks.php prints one. */
export const LINK = '.kb-card-name[data-address]';

const PATIENCE = 15_000;

/** By address, so that all links to a card share one request. */
const answers = new Map<string, Promise<Shown>>();

/** A link's card, or why it cannot be shown. After a failure, the next call asks again. */
export async function linkedCard(link: HTMLElement): Promise<Shown> {
	const address = addressOf(link);
	const answer = answers.get(address) ?? download(address);
	answers.set(address, answer);
	link.ariaBusy = 'true';
	try {
		return await answer;
	} catch {
		answers.delete(address);
		return { message: link.dataset.failure ?? '' };
	} finally {
		link.ariaBusy = null;
	}
}

/**
 * Any author can write the attribute, so it only says which card. The site to ask is one that PHP
 * has stated in a script element, or else this page, at which WordPress answers too.
 */
function addressOf(link: HTMLElement): string {
	const written = link.dataset.address ?? '';
	const stated = [...document.querySelectorAll<HTMLScriptElement>('script[data-part=card-address]')]
		.map(({ text }) => text.trim())
		.find((start) => written.startsWith(start));
	const address = new URL(stated ?? '?kingdom_builder=card', location.href);
	const query = new URLSearchParams(written);
	for (const name of ['database', 'card', 'chunk']) {
		address.searchParams.set(name, query.get(name) ?? '');
	}
	return address.href;
}

async function download(address: string): Promise<Shown> {
	const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
	const body = (await response.json()) as Payload & { code?: string; message: string };
	if (body.code === 'kingdom_builder_not_found') return { message: body.message };
	const { manifest, cards } = toDatabase(body);
	return { card: cards[0], manifest };
}
