import { _n } from '../../core/shared/i18n.ts';
import type { Limits } from '../../core/shared/limits.ts';
import { getDatabase, loadCards, publish, type Transport } from '../../core/publish/index.ts';
import { isConflict } from '../shared/refusals.ts';
import type { Sent } from './uploader.ts';

const ATTEMPTS = 4;

/** Gives the live cards their new images, and does so again if someone else got in first. */
export async function attach(transport: Transport, slug: string, sent: Sent[], limits: Limits) {
	const images = new Map(
		sent.flatMap(({ match, image }) => match.cards.map(({ id }) => [id, image])),
	);
	for (let attempt = 1; ; attempt++) {
		const live = await getDatabase(transport, slug);
		const before = await loadCards(live);
		const cards = before.map((card) => {
			const image = images.get(card.id);
			return image && String(image) !== String(card._image) ? { ...card, _image: image } : card;
		});
		const count = cards.filter((card, place) => card !== before[place]).length;
		if (!count) return live;
		const note = _n('New image for %s card', 'New images for %s cards', count);
		const { revision: base, settings } = live;
		try {
			return await publish(transport, { slug, base, settings, cards, note, limits });
		} catch (error) {
			if (!isConflict(error) || attempt === ATTEMPTS) throw error;
		}
	}
}
