import { html, render } from 'lit/html.js';
import type { CardRules, CardReport } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { ask } from '../shared/messages.ts';
import { reportView } from '../shared/report-view.ts';
import { close, createBox, open, placeBeside } from './layer.ts';
import { elementsAt, elementsOf, handleOf } from './read-card.ts';

/** A pointer that crosses a card faster than this asks for nothing. */
const SETTLE = 120;
/** How long the popup waits for a card that the page has taken away to be drawn again. */
const REDRAW = 400;

const notice = (title: string, note: string): CardReport => ({ title, rows: [], notes: [note] });

/** Shows the popup for the card under the pointer or the focus, until `signal` aborts. */
export function watchCards(rules: CardRules, signal: AbortSignal): void {
	const box = createBox('report', 'status');
	let card: Element | undefined;
	/** Replaced for each new handle, which is how a late answer is known. */
	let shown: { handle?: string } | undefined;
	let dismissed: { card: Element; handle?: string } | undefined;
	/** Where the pointer is, unless the focus has since chosen another card. */
	let pointer: { x: number; y: number } | undefined;
	let closing: ReturnType<typeof setTimeout> | undefined;
	// Games redraw a card in place, replace it or take it away while the pointer rests.
	const observer = new MutationObserver(findAgain);

	const cardIn = (path: Element[]) => path.find((element) => element.matches(rules.card));
	const pointedCard = () => pointer && cardIn(elementsAt(pointer.x, pointer.y));

	function draw(report: CardReport, busy = false): void {
		render(html`<div aria-busy=${busy}>${reportView(report)}</div>`, box);
		place();
	}

	function place(): void {
		if (!card?.isConnected) return;
		open(box);
		placeBeside(box, card);
	}

	function findAgain(): void {
		const next = card?.isConnected ? card : pointedCard();
		if (next || !pointer) follow(next);
		else closing ??= setTimeout(() => close(box), REDRAW);
	}

	function follow(next: Element | undefined): void {
		clearTimeout(closing);
		closing = undefined;
		card = next;
		if (!card) {
			shown = undefined;
			observer.disconnect();
			return close(box);
		}
		const handle = handleOf(card, rules.handle);
		const changes = { subtree: true, childList: true, attributes: true, characterData: true };
		observer.observe(document.body, changes);
		const root = card.getRootNode();
		if (root instanceof ShadowRoot) observer.observe(root, changes);
		if (shown && shown.handle === handle) return place();
		const own = (shown = { handle });
		if (!handle) {
			return draw(
				notice(
					__('No handle was found on this card.'),
					__('If every card says this, use “Pick a card” in the HUD’s toolbar menu.'),
				),
			);
		}
		draw(notice(handle, __('Loading…')), true);
		setTimeout(async () => {
			const report = shown === own && (await look(handle));
			if (report && shown === own) draw(report);
		}, SETTLE);
	}

	function enter(event: Event): void {
		// A page's script must not spend the user's key on handles of its own choosing.
		if (!event.isTrusted) return;
		const path = elementsOf(event);
		let next = cardIn(path);
		if (event instanceof PointerEvent) {
			const rests = pointer?.x === event.x && pointer.y === event.y;
			pointer = { x: event.x, y: event.y };
			// Chrome reports what lies behind a card that is about to be drawn again.
			if (!next && rests && (card ?? dismissed?.card)?.isConnected === false) return;
		} else {
			const inside = path[0].querySelectorAll(rules.card);
			if (inside.length === 1) next ??= inside[0];
			// Games move the focus about while the pointer rests on a card.
			if (!next && card && pointer) return;
			if (next !== pointedCard()) pointer = undefined;
		}
		if (!next || !isDismissed(next)) dismissed = undefined;
		if (!dismissed && next !== card) follow(next);
	}

	function isDismissed(next: Element): boolean {
		if (!dismissed || dismissed.card.isConnected) return next === dismissed?.card;
		return handleOf(next, rules.handle) === dismissed.handle;
	}

	function move(event: PointerEvent): void {
		if (pointer) enter(event);
		else enterShadow(event);
	}

	/** A move within a web component sends the window no `pointerover` or `focusin`. */
	function enterShadow(event: Event): void {
		const [part] = elementsOf(event);
		const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
		if (part && part !== event.target && !isEscape) enter(event);
	}

	function leave(event: PointerEvent | FocusEvent): void {
		// A finger leaves as soon as it lifts, and the popup should stay until the next tap.
		const isTap = 'pointerType' in event && event.pointerType === 'touch';
		const isHovered = event.type === 'focusout' && pointer;
		if (event.relatedTarget || isTap || isHovered) return;
		pointer = undefined;
		follow(undefined);
	}

	function dismiss({ key }: KeyboardEvent): void {
		if (key !== 'Escape' || !card) return;
		dismissed = { card, handle: shown?.handle };
		follow(undefined);
	}

	const options = { capture: true, passive: true, signal };
	addEventListener('pointerover', enter, options);
	addEventListener('focusin', enter, options);
	addEventListener('pointermove', move, options);
	addEventListener('keyup', enterShadow, options);
	addEventListener('pointerout', leave, options);
	addEventListener('focusout', leave, options);
	addEventListener('keydown', dismiss, options);
	addEventListener('scroll', place, options);
	addEventListener('resize', place, options);
	signal.addEventListener('abort', () => {
		follow(undefined);
		box.remove();
	});
}

async function look(handle: string): Promise<CardReport> {
	try {
		// Chrome may stop the worker in mid-request. Asking again starts it.
		return await ask('look', handle).catch(() => ask('look', handle));
	} catch (error) {
		return notice(
			handle,
			error instanceof Refusal
				? error.message
				: __('The HUD was updated or turned off. Reload this page.'),
		);
	}
}
