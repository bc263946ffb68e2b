import { backAddresses, imageAddresses } from '../../core/cards/images.ts';
import type { Database } from '../../core/cards/types.ts';
import { storable } from './addresses.ts';

/** The addresses that the page tries for one picture, in order. */
export type Picture = string[];

/** The owner's icons and symbols and the cards' common back, which belong to the page. */
export function symbolsOf(databases: Database[], page: string): string[] {
	const addresses = databases.flatMap(({ manifest: { settings } }) => [
		...settings.fields.flatMap(({ looks = [] }) => looks).map(({ image }) => image),
		...(settings.symbols ?? []).map(({ image }) => image),
		settings.cardBack,
	]);
	return storable(
		addresses.flatMap((address) => address ?? []),
		page,
	);
}

/** Each card's front, thumbnail and back, with none twice. */
export function picturesOf(databases: Database[], page: string): Picture[] {
	const pictures = databases
		.flatMap(({ manifest, cards }) =>
			cards.flatMap((card) => [
				imageAddresses(card, manifest),
				imageAddresses(card, manifest, 'thumbnail'),
				backAddresses(card, manifest),
			]),
		)
		.map((picture) => storable(picture, page))
		.filter(({ length }) => length);
	return [...new Map(pictures.map((picture) => [picture.join(' '), picture])).values()];
}
