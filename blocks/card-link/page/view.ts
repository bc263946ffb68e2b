import { backAddresses, imageAddresses } from '../../../core/cards/images.ts';
import { toDatabase } from '../../../core/cards/rows.ts';
import type { Payload } from '../../../core/cards/types.ts';
import { isTooOld } from '../../shared/view/browser.ts';
import { readPart } from '../../shared/view/markup.ts';
import { pageReady } from '../../shared/view/start.ts';

/** Tries each address in turn, and says whether one had an image. */
async function findArt(image: HTMLImageElement | null, addresses: URL[]): Promise<boolean> {
	if (!image) return false;
	image.loading = 'eager';
	for (const { href } of addresses) {
		if (image.src !== href) image.src = href;
		if (
			await image.decode().then(
				() => true,
				() => false,
			)
		)
			return true;
	}
	return false;
}

/** Adds to php/Community/CardPages/PageMarkup.php what only a browser can know or draw. */
async function improve(page: HTMLElement): Promise<void> {
	const { manifest, cards } = toDatabase((await readPart<Payload>(page, 'cards'))!);
	const [card] = cards;
	const find = (place: Element, addresses: string[]) =>
		findArt(
			place.querySelector('img'),
			addresses.map((address) => new URL(address, page.dataset.base)),
		);
	const front = page.querySelector('.kb-card-art')!;
	const back = page.querySelector('.kb-card-back');
	const texts = page.querySelectorAll<HTMLElement>('dd[data-field]');
	const drawing = () => import('../../../web-components/browse/card-face/in-page.ts');

	await Promise.all([
		find(front, imageAddresses(card, manifest)).then(
			async (found) => found || (await drawing()).drawFace(front, card, manifest.settings),
		),
		back && find(back, backAddresses(card, manifest)).then((found) => found || back.remove()),
		texts.length && drawing().then(({ drawTexts }) => drawTexts(texts, card, manifest.settings)),
	]);
}

void pageReady().then(async () => {
	const page = document.querySelector<HTMLElement>('.kb-card-page');
	// Whatever fails, the page stays as PHP made it.
	if (page && !isTooOld) await improve(page).catch(() => undefined);
});
