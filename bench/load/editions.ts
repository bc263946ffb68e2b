import type { Card } from '../../core/cards/types.ts';
import { publish, type Summary, type Transport } from '../../core/publish/index.ts';
import { makeCards, SETTINGS } from '../cards.ts';

export const SLUG = 'cards';

/** The cards of each revision, by id, by its token. */
export type Published = Map<string, Map<string, Card>>;

/** The same cards with a mark on every name, so that each shows which edition it is from. */
export function edition(count: number, mark: string): Map<string, Card> {
	return new Map(
		makeCards(count).map((card) => [card.id, { ...card, name: `${card.name} ${mark}` }]),
	);
}

export type Publisher = Awaited<ReturnType<typeof stageEditions>>;

/**
 * Uploads the chunks of two editions ahead. Each revision is then one request, which puts as many
 * swaps as can be into a short load, and shares no card with the one before.
 */
export async function stageEditions(transport: Transport, count: number) {
	const staged: { cards: Map<string, Card>; route: string; body: object }[] = [];
	for (const mark of ['I', 'II']) {
		const cards = edition(count, mark);
		await publish(
			async (method, route, body) =>
				route.endsWith('/chunks')
					? transport(method, route, body)
					: staged.push({ cards, route, body: body as object }),
			{ slug: SLUG, base: null, settings: SETTINGS, cards: [...cards.values()] },
		);
	}

	const published: Published = new Map();
	let base: string | null = null;
	async function publishNext(): Promise<Summary> {
		const { cards, route, body } = staged[published.size % staged.length];
		const summary = (await transport('POST', route, { ...body, base })) as Summary;
		published.set((base = summary.revision), cards);
		return summary;
	}
	return { published, publishNext };
}
