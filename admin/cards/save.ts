import type { Card, Manifest, Settings } from '../../core/cards/types.ts';
import { retype } from '../../core/intake/retype.ts';
import { __ } from '../../core/shared/i18n.ts';
import {
	addCard,
	changeCard,
	deleteCard,
	getDatabase,
	type Summary,
} from '../../core/publish/index.ts';
import { marksOf } from '../../core/publish/marks.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { hasCode } from '../shared/refusals.ts';
import { transport } from '../shared/transport.ts';

interface CardEdit {
	/** Absent for a new card. */
	card?: Card;
	/** By key, only what the owner typed, so that someone else's change to another value is kept. */
	cells: Record<string, string>;
	/** The card's image from the media library is no longer used. */
	dropImage: boolean;
	dropBack: boolean;
}

const isGone = (error: unknown): boolean => hasCode(error, 'kingdom_builder_card_not_found');

/** The card as the site will read it. */
function edited({ card, cells }: CardEdit, settings: Settings): Card[] {
	const typed = [{ id: '', name: '', ...card, ...cells }];
	return settings.fields
		.filter(({ key }) => Object.hasOwn(cells, key))
		.reduce<Card[]>(
			(cards, field) => retype(cards, { ...field, type: 'text' }, field, settings),
			typed,
		);
}

export async function saveCard(
	{ database: slug, settings }: Manifest,
	edit: CardEdit,
): Promise<Summary> {
	const { card, cells, dropImage, dropBack } = edit;
	const mark = marksOf(edited(edit, settings), settings);
	const values = {
		...cells,
		...(dropImage && { _image: null }),
		...(dropBack && { _back: null }),
		...(mark && { _mark: Number(mark) }),
	};
	try {
		await (card ? changeCard(transport, slug, card.id, values) : addCard(transport, slug, values));
	} catch (error) {
		if (!isGone(error)) throw error;
		throw new Refusal('card-gone', __('Someone else has deleted this card, so nothing was saved.'));
	}
	return getDatabase(transport, slug);
}

/** A card that is gone already counts as deleted. */
export async function removeCard(slug: string, id: string): Promise<Summary> {
	try {
		await deleteCard(transport, slug, id);
	} catch (error) {
		if (!isGone(error)) throw error;
	}
	return getDatabase(transport, slug);
}
