import { CardPopup, type Shown } from './card-popup.ts';

/** Long enough for the pointer to cross from a name to its popup. */
const GRACE = 300;

/**
 * Shows a card on hover, focus or tap for every element that matches `selector`, also those added
 * later. Escape or a press elsewhere closes it. Returns a function that stops all this.
 */
export function showCardPopups(
	selector: string,
	findCard: (trigger: HTMLElement) => Promise<Shown | undefined>,
): () => void {
	const popup = new CardPopup();
	const listening = new AbortController();
	let current: HTMLElement | undefined;
	let closing: number | undefined;
	/** What was open when the last press began, if a finger made it. */
	let touch: { over?: HTMLElement } | undefined;

	const triggerOf = ({ target }: Event) =>
		(target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;

	function close(): void {
		clearTimeout(closing);
		current = undefined;
		popup.hide();
	}

	async function open(trigger: HTMLElement): Promise<void> {
		clearTimeout(closing);
		if (trigger === current) return;
		current = trigger;
		// The last card must not pass for this one while it loads.
		popup.hide();
		const found = await findCard(trigger).catch(() => undefined);
		// A late answer is for a card that the reader has left.
		if (found && trigger === current) popup.show(trigger, found);
	}

	function on<Name extends keyof WindowEventMap>(
		name: Name,
		listener: (event: WindowEventMap[Name]) => unknown,
	): void {
		window.addEventListener(name, listener, { capture: true, signal: listening.signal });
	}

	on('pointerover', (event) => {
		if (event.pointerType === 'touch') return;
		const trigger = triggerOf(event);
		if (trigger) void open(trigger);
		else if (event.target === popup.host) clearTimeout(closing);
	});
	on('pointerout', (event) => {
		const leaves = event.target === popup.host || (current && triggerOf(event) === current);
		if (event.pointerType === 'touch' || !leaves) return;
		clearTimeout(closing);
		closing = window.setTimeout(close, GRACE);
	});
	on('pointerdown', (event) => {
		touch = event.pointerType === 'touch' ? { over: current } : undefined;
		if (!triggerOf(event) && event.target !== popup.host) close();
	});
	on('click', (event) => {
		const trigger = triggerOf(event);
		if (touch && (event.target === popup.host || (trigger && trigger === touch.over))) close();
		else if (trigger) {
			// A link shows its card on the first tap, and is followed on the second.
			if (touch) event.preventDefault();
			void open(trigger);
		}
		touch = undefined;
	});
	on('focusin', (event) => {
		const trigger = triggerOf(event);
		if (trigger?.matches(':focus-visible')) void open(trigger);
	});
	on('focusout', (event) => {
		// A press on the popup takes the focus too, as when scrolling a long card.
		const onPopup = event.relatedTarget === popup.host || popup.host.matches(':hover');
		if (current && triggerOf(event) === current && !onPopup) close();
	});
	on('keydown', (event) => {
		touch = undefined;
		if (event.key === 'Escape') close();
		const trigger = triggerOf(event);
		// Only a real button turns these keys into a click.
		if (trigger?.role === 'button' && ['Enter', ' '].includes(event.key)) {
			event.preventDefault();
			void open(trigger);
		}
	});
	on('scroll', () => popup.place());
	on('resize', () => popup.place());

	return () => {
		listening.abort();
		close();
	};
}
