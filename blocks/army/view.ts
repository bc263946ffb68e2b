import { toDatabase } from '../../core/cards/rows.ts';
import type { Payload } from '../../core/cards/types.ts';
import { showCardPopups } from '../../web-components/card-popup/triggers.ts';
import { isTooOld } from '../shared/view/browser.ts';
import { readPart } from '../shared/view/markup.ts';
import { pageReady } from '../shared/view/start.ts';
import { LINK, linkedCard } from '../card-link/view.ts';

const BLOCK = '.wp-block-kingdom-builder-army';

async function listedCard(name: HTMLElement) {
	const payload = await readPart<Payload>(name.closest(BLOCK)!, 'cards');
	const card = payload && toDatabase(payload).cards.find(({ id }) => id === name.dataset.card);
	return card && { card, manifest: payload.manifest, beside: name.closest('li') };
}

void pageReady().then(async () => {
	const rows = document.querySelectorAll<HTMLElement>(`${BLOCK} > .kb-army-verdict`);
	if (rows.length && !isTooOld) await (await import('./verdict/page.ts')).showVerdicts(rows);
});

void pageReady().then(async () => {
	const button = document.querySelector<HTMLAnchorElement>(`${BLOCK} a.kb-army-copy`);
	if (button && !isTooOld) await (await import('./copy.ts')).linkToBuilder(button);
});

// One popup for both, so that two are never open.
showCardPopups(`${BLOCK} [data-card], ${LINK}`, async (name) => {
	if (!isTooOld) return name.matches(LINK) ? linkedCard(name) : listedCard(name);
	const message = document.querySelector<HTMLElement>('script#kingdom_builder_build')?.dataset
		.tooOld;
	return message ? { message } : undefined;
});
