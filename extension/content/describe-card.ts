import { readings } from '../core/handles.ts';
import type { HandleRule } from '../core/types.ts';
import { imagesIn, textsFor, within } from './read-card.ts';

const MOST_CHOICES = 10;
/** A card with its caption and frame is at most this many times the area of its picture. */
const FRAME = 2.5;
const STATE_CLASS = /active|selected|hover|focus|current/i;

const area = (element: Element) => {
	const { width, height } = element.getBoundingClientRect();
	return width * height;
};

/** What a selector finds in the document or the shadow root that holds `card`. */
export const matchesAround = (card: Element, selector: string) => [
	...(card.getRootNode() as ParentNode).querySelectorAll(selector),
];

const isPictured = (element: Element) => imagesIn(element).length > 0;

/** The siblings that are built like `element`, and so are probably other cards. */
function twinsOf(element: Element): Element[] {
	const { localName, classList, parentElement } = element;
	return [...(parentElement?.children ?? [])].filter(
		(other) =>
			other !== element &&
			other.localName === localName &&
			other.classList[0] === classList[0] &&
			isPictured(other) === isPictured(element),
	);
}

/** The whole card, from the part of it that was clicked. `path` runs from that part outwards. */
export function cardAround(path: Element[]): Element | undefined {
	const small = path.filter(
		(element) => !element.matches('html, body') && area(element) < innerWidth * innerHeight * 0.6,
	);
	const near = small.slice(0, 4);
	let card = near.find(isPictured) ?? near.find((element) => twinsOf(element).length) ?? near[0];
	if (!card) return undefined;
	const largest = area(card) * FRAME;
	for (const parent of small.slice(small.indexOf(card) + 1)) {
		if (area(parent) > largest || twinsOf(card).length) break;
		card = parent;
	}
	return card;
}

/** The tag, with the classes that say what an element is and not which one it is. */
function signature(element: Element): string {
	const twins = twinsOf(element);
	const classes = [...element.classList].filter(
		(name) => !STATE_CLASS.test(name) && twins.every((twin) => twin.classList.contains(name)),
	);
	// Without twins to compare, a later class may well be this card's rarity.
	const kept = classes.slice(0, twins.length ? 3 : 1);
	return [element.localName, ...kept].map(CSS.escape).join('.');
}

/** A selector for this card and its like, here and elsewhere on the site. */
export function selectorFor(card: Element): string {
	let selector = signature(card);
	for (
		let parent = card.parentElement;
		parent && !/[.#]/.test(selector);
		parent = parent.parentElement
	) {
		// The id of one among twins names one card, and an id with digits is often generated.
		const hasUsefulId = /^\D+$/.test(parent.id) && !twinsOf(parent).length;
		selector = `${hasUsefulId ? `#${CSS.escape(parent.id)}` : signature(parent)} > ${selector}`;
	}
	// A utility class such as `relative` is on much else.
	const matches = matchesAround(card, selector);
	const isLoose = matches.filter((match) => match.querySelector('img')).length < matches.length / 2;
	return card.querySelector('img') && isLoose ? `${selector}:has(img)` : selector;
}

/** The texts in a card that could be its handle, each with the rule that finds it. */
export function handleChoices(card: Element): { handle: string; rule: HandleRule }[] {
	const parts = within(card, '*');
	const attributes = parts
		.flatMap((part) => part.getAttributeNames())
		.filter((name) => /^(data-|title$|aria-label$)/.test(name));
	const captions = parts.filter((part) => !part.children.length && part.textContent?.trim());
	const rules: HandleRule[] = [
		{ from: 'alt' },
		...captions.map((part): HandleRule =>
			part === card ? { from: 'text' } : { from: 'text', selector: captionSelector(part, card) },
		),
		{ from: 'image' },
		{ from: 'link' },
		...attributes.map((attribute): HandleRule => ({ from: 'attribute', attribute })),
	];
	const all = rules
		.flatMap((rule) => readings(textsFor(card, rule)[0] ?? '', rule))
		.sort((a, b) => Number(Boolean(a.rule.pattern)) - Number(Boolean(b.rule.pattern)));
	// What every card has in common, such as the folder of the images, is no handle.
	const others = matchesAround(card, selectorFor(card))
		.filter((other) => other !== card)
		.slice(0, 8);
	const telling = all.filter(({ handle, rule }) =>
		others.some(
			(other) =>
				!readings(textsFor(other, rule)[0] ?? '', rule).some((same) => same.handle === handle),
		),
	);
	const choices = telling.length ? telling : all;
	return choices
		.filter(({ handle }, place) => choices.findIndex((first) => first.handle === handle) === place)
		.slice(0, MOST_CHOICES);
}

function captionSelector(part: Element, card: Element): string {
	const plain = signature(part);
	if (within(card, plain)[0] === part) return plain;
	const parent = part.parentElement!;
	const own = `${plain}:nth-child(${[...parent.children].indexOf(part) + 1})`;
	return parent === card ? `:scope > ${own}` : `${captionSelector(parent, card)} > ${own}`;
}
