import { handleIn } from '../core/handles.ts';
import type { HandleRule } from '../core/types.ts';

/** The elements that an event passed through, the innermost first. */
export const elementsOf = (event: Event) =>
	event.composedPath().filter((node) => node instanceof Element);

/** The elements at a point of the window, the innermost first. */
export function elementsAt(x: number, y: number, root: DocumentOrShadowRoot = document): Element[] {
	const found: Element[] = [];
	const top = root.elementFromPoint(x, y);
	// A shadow root answers with its own host where it draws nothing.
	if (top?.shadowRoot && top.getRootNode() === (root as unknown))
		found.push(...elementsAt(x, y, top.shadowRoot));
	for (let element = top; element; element = element.parentElement) found.push(element);
	return found;
}

/** `element` and its descendants, as far as they match. */
export function within(element: Element, selector: string): Element[] {
	return [...(element.matches(selector) ? [element] : []), ...element.querySelectorAll(selector)];
}

/** The addresses of an element's images, or failing those of its backgrounds. */
export function imagesIn(element: Element): string[] {
	const images = within(element, 'img') as HTMLImageElement[];
	if (images.length)
		return images.map((image) => image.dataset.src || image.src || image.currentSrc);
	return within(element, '*').flatMap(
		(part) => /url\("(.+?)"\)/.exec(getComputedStyle(part).backgroundImage)?.[1] ?? [],
	);
}

/** What a rule points at in a card, before any pattern is applied. */
export function textsFor(card: Element, { from, selector, attribute }: HandleRule): string[] {
	const values = (part: Element, tag: string, name: string) =>
		within(part, `${tag}[${CSS.escape(name)}]`).map((owner) => owner.getAttribute(name)!);
	return (selector ? within(card, selector) : [card]).flatMap((part) => {
		if (from === 'image') return imagesIn(part);
		if (from === 'alt') return values(part, 'img', 'alt');
		if (from === 'link') return values(part.closest('a') ?? part, 'a', 'href');
		if (from === 'attribute') return values(part, '', attribute!);
		return (part instanceof HTMLElement && part.innerText) || (part.textContent ?? '');
	});
}

export function handleOf(card: Element, rules: HandleRule[]): string | undefined {
	for (const rule of rules) {
		for (const text of textsFor(card, rule)) {
			const handle = handleIn(text, rule);
			if (handle) return handle;
		}
	}
}
