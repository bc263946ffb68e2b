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
	const { address = '', failure = '' } = link.dataset;
	const answer = answers.get(address) ?? download(address);
	answers.set(address, answer);
	link.ariaBusy = 'true';
	try {
		return await answer;
	} catch {
		answers.delete(address);
		return { message: failure };
	} finally {
		link.ariaBusy = null;
	}
}

async function download(address: string): Promise<Shown> {
	const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
	const body = (await response.json()) as Payload & { code?: string; message: string };
	if (body.code === 'kingdom_builder_not_found') return { message: body.message };
	const { manifest, cards } = toDatabase(body);
	return { card: cards[0], manifest };
}
