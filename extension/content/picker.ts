import { html, render } from 'lit/html.js';
import type { CardRules, HandleRule } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { ask, messageOf } from '../shared/messages.ts';
import { cardAround, handleChoices, matchesAround, rulesFor } from './describe-card.ts';
import { close, createBox, isOurs, open } from './layer.ts';
import { elementsOf } from './read-card.ts';

const placeName = ({ from, attribute }: HandleRule) =>
	({
		image: __('image address'),
		alt: __('image description'),
		text: __('text'),
		link: __('link'),
		attribute: attribute === 'aria-label' || attribute === 'title' ? __('label') : attribute,
	})[from];

/** Lets the user click a card and say which of its texts is the handle, until `signal` aborts. */
export function pickCard(signal: AbortSignal): void {
	const outline = createBox('outline', 'presentation');
	const panel = createBox('report picker', 'dialog');
	panel.ariaLabel = __('Pick a card');

	function draw(title: string, help: string, choices: unknown[] = []): void {
		const view = html`
			<div role="status"><p class="title">${title}</p><p>${help}</p></div>
			${choices}
			<button class="cancel" @click=${() => finish(null)}>${__('Cancel')}</button>
		`;
		render(view, panel);
		close(panel);
		open(panel);
	}

	function finish(rules: CardRules | null): void {
		ask('picked', rules).catch((error) => draw(__('That was not saved.'), messageOf(error)));
	}

	function point(event: Event): void {
		if (isOurs(event)) return;
		const card = cardAround(elementsOf(event));
		if (!card) return close(outline);
		const { left, top, width, height } = card.getBoundingClientRect();
		outline.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
		open(outline);
	}

	function choose(event: Event): void {
		point(event);
		const card = cardAround(elementsOf(event));
		const choices = card ? handleChoices(card) : [];
		if (!card || !choices.length) {
			return draw(
				__('Nothing here identifies a card.'),
				__('Click another card. Text inside an image cannot be read.'),
			);
		}
		const buttons = choices.map(({ handle, rule }) => {
			const take = ({ isTrusted }: Event) => isTrusted && finish(rulesFor(card, rule));
			return html`<button @click=${take}><b>${handle}</b> <span>${placeName(rule)}</span></button>`;
		});
		const count = matchesAround(card, rulesFor(card, choices[0].rule).card).length;
		draw(
			__('Which of these is the card’s handle, the name that identifies it?'),
			__('Cards like it on this page: %s', count),
			buttons,
		);
		panel.querySelector('button')!.focus();
	}

	/** The game must not act on the click, which might buy the card. */
	function intercept(event: Event): void {
		const key = event instanceof KeyboardEvent && event.key;
		if (key === 'Escape') return finish(null);
		if (isOurs(event) || !event.isTrusted || (key && key !== 'Enter')) return;
		event.preventDefault();
		event.stopImmediatePropagation();
		if (key || event.type === 'click') choose(event);
	}

	const options = { capture: true, signal };
	for (const type of ['pointerover', 'focusin']) addEventListener(type, point, options);
	for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keydown']) {
		addEventListener(type, intercept, options);
	}
	addEventListener('scroll', () => close(outline), options);
	signal.addEventListener('abort', () => [outline, panel].forEach((box) => box.remove()));
	// A frame within its own site leaves the prompt to the page around it.
	if (frameElement) return;
	draw(__('Pick a card'), __('Click any card on this page, or focus it and press Enter.'));
}
