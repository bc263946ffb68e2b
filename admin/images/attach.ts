import { noteValues } from '../../core/cards/art-values.ts';
import type { Card, Settings } from '../../core/cards/types.ts';
import { _n } from '../../core/shared/i18n.ts';
import type { Limits } from '../../core/shared/limits.ts';
import { getDatabase, loadCards, publish, type Transport } from '../../core/publish/index.ts';
import { isConflict } from '../shared/refusals.ts';
import type { Sent } from './uploader.ts';

const ATTEMPTS = 4;

interface Amendment {
	/** Gives the card itself where nothing changes. */
	change: (card: Card, settings: Settings) => Card;
	note: (count: number) => string;
}

/** Gives the live cards their new images. A file that a card has already still shows its old values. */
export function attach(transport: Transport, slug: string, sent: Sent[], limits: Limits) {
	const [fronts, backs] = [false, true].map(
		(back) =>
			new Map(
				sent
					.filter(({ match }) => !!match.back === back)
					.flatMap(({ match, image }) => match.cards.map(({ id }) => [id, image])),
			),
	);
	return amend(transport, slug, limits, {
		change(old, settings) {
			const [front, back] = [fronts.get(old.id), backs.get(old.id)];
			let card = old;
			if (front && String(front) !== String(old._image))
				card = { ...card, _image: front, _printed: noteValues(old, settings) };
			if (back && String(back) !== String(old._back)) card = { ...card, _back: back };
			return card;
		},
		note: (count) => _n('New image for %s card', 'New images for %s cards', count),
	});
}

/** Notes that these cards' images show the values that the owner sees, as when the art came before the patch. */
export function vouchFor(transport: Transport, slug: string, cards: Card[], limits: Limits) {
	const seen = new Map(cards.map((card) => [card.id, card]));
	return amend(transport, slug, limits, {
		change(card, settings) {
			const shown = seen.get(card.id);
			const isSameArt = shown && String(shown._image) === String(card._image);
			return isSameArt ? { ...card, _printed: noteValues(shown, settings) } : card;
		},
		note: (count) => _n('%s image marked as up to date', '%s images marked as up to date', count),
	});
}

/** Changes the live cards, and does so again if someone else got in first. */
async function amend(transport: Transport, slug: string, limits: Limits, amendment: Amendment) {
	for (let attempt = 1; ; attempt++) {
		const live = await getDatabase(transport, slug);
		const { revision: base, settings } = live;
		const before = await loadCards(live);
		const cards = before.map((card) => amendment.change(card, settings));
		const count = cards.filter((card, place) => card !== before[place]).length;
		if (!count) return live;
		const note = amendment.note(count);
		try {
			return await publish(transport, { slug, base, settings, cards, note, limits });
		} catch (error) {
			if (!isConflict(error) || attempt === ATTEMPTS) throw error;
		}
	}
}
