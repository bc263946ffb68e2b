import { toDatabase } from '../../core/cards/rows.ts';
import type { Payload } from '../../core/cards/types.ts';
import { showCardPopups } from '../../web-components/card-popup/triggers.ts';
import { readPart } from '../builder/view/markup.ts';

const BLOCK = '.wp-block-kingdom-builder-army';

showCardPopups(`${BLOCK} [data-card]`, async (name) => {
	const payload = await readPart<Payload>(name.closest(BLOCK)!, 'cards');
	const card = payload && toDatabase(payload).cards.find(({ id }) => id === name.dataset.card);
	return card && { card, manifest: payload.manifest, beside: name.closest('li') };
});
