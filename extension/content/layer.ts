import { textLanguage } from '../shared/language.ts';

const host = document.createElement('kingdom-builder-hud');
const root = host.attachShadow({ mode: 'open' });
const styles = new CSSStyleSheet();
styles.replaceSync(LAYER_CSS);
root.adoptedStyleSheets = [styles];

export const isOurs = (event: Event) => event.composedPath().includes(host);

/** A box for the top layer, where no z-index, transform or overflow of the page's can reach it. */
export function createBox(className: string, role: string): HTMLElement {
	const box = Object.assign(document.createElement('div'), {
		className,
		role,
		popover: 'manual',
		lang: textLanguage(),
		dir: chrome.i18n.getMessage('direction'),
	});
	return root.appendChild(box);
}

export function open(box: HTMLElement): void {
	if (!host.isConnected) document.documentElement.append(host);
	box.togglePopover(true);
}

export function close(box: HTMLElement): void {
	if (box.matches(':popover-open')) box.hidePopover();
}

/** Beside the card if there is room, else below or above it, and always within the window. */
export function placeBeside(box: HTMLElement, card: Element): void {
	const gap = 8;
	const { left, right, top, bottom } = card.getBoundingClientRect();
	const { width, height } = box.getBoundingClientRect();
	const maxX = (visualViewport?.width ?? innerWidth) - width - gap;
	const maxY = (visualViewport?.height ?? innerHeight) - height - gap;
	const beside = [right + gap, left - gap - width].find((x) => x >= gap && x <= maxX);
	const stacked = bottom + gap <= maxY ? bottom + gap : top - gap - height;
	box.style.left = `${Math.max(gap, Math.min(beside ?? left, maxX))}px`;
	box.style.top = `${Math.max(gap, Math.min(beside === undefined ? stacked : top, maxY))}px`;
}
