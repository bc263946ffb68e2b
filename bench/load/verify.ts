import type { Payload } from '../../core/cards/types.ts';
import { readBuilder } from '../../tests/support/markup.ts';
import type { Published } from './editions.ts';

export const parameter = (address: string, name: string): string | null =>
	new URLSearchParams(address.split('?')[1]).get(name);

/** The one published revision that all of an answer is from, or null if it is mixed or broken. */
export function revisionOf(path: string, body: string, published: Published): string | null {
	const read = { cards: readCards, current: readCurrent }[parameter(path, 'kingdom_builder') ?? ''];
	try {
		return (read ?? readPage)(body, published, path);
	} catch {
		return null;
	}
}

function readCards(body: string, published: Published, path: string): string | null {
	const payload: Payload = JSON.parse(body);
	const { revision, count } = payload.manifest;
	const isWhole = payload.chunks.flat().length === count;
	return isWhole && revision === parameter(path, 'revision') && holdsOnly(payload, published)
		? revision
		: null;
}

function readCurrent(body: string, published: Published): string | null {
	const { revision, cardsUrl } = JSON.parse(body);
	return published.has(revision) && revision === parameter(cardsUrl, 'revision') ? revision : null;
}

function readPage(body: string, published: Published): string | null {
	const { site, cards, names } = readBuilder(body);
	if (!cards || !body.includes('</html>')) return null;
	const rows = cards.chunks.flat();
	const isOne =
		cards.manifest.revision === parameter(site.cardsUrl, 'revision') &&
		holdsOnly(cards, published) &&
		names.length > 0 &&
		names.every((name, place) => name === rows[place][1]);
	return isOne ? cards.manifest.revision : null;
}

/** Whether every cell is what was published under the payload's token, and no card comes twice. */
function holdsOnly({ manifest, chunks }: Payload, published: Published): boolean {
	const cards = published.get(manifest.revision);
	const rows = chunks.flat();
	return (
		cards?.size === manifest.count &&
		new Set(rows.map(([id]) => id)).size === rows.length &&
		rows.every((row) => {
			const card = cards.get(String(row[0]));
			return manifest.columns.every(
				(key, place) => JSON.stringify(row[place]) === JSON.stringify(card?.[key]),
			);
		})
	);
}
