import { differingReadings, handleIn, readings } from '../core/handles.ts';
import type { CardRules, HandleRule } from '../core/types.ts';
import { imagesIn, textsFor, within } from './read-card.ts';

const MOST_CHOICES = 10;
const MOST_COMPARED = 40;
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
	let outer = card;
	for (const parent of small.slice(small.indexOf(card) + 1)) {
		if (area(parent) > largest || twinsOf(outer).length) break;
		outer = parent;
		// A wrapper with `display: contents` has no box to outline, or to put a popup beside.
		if (area(parent)) card = parent;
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

/** What the HUD keeps of a pick. A card's own attribute tells it from wrappers with the same classes. */
export function rulesFor(card: Element, rule: HandleRule): CardRules {
	const mark =
		rule.attribute && card.hasAttribute(rule.attribute) ? `[${CSS.escape(rule.attribute)}]` : '';
	return { card: selectorFor(card) + mark, handle: [rule] };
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
	const others = matchesAround(card, selectorFor(card))
		.filter((other) => !other.contains(card) && !card.contains(other))
		.slice(0, MOST_COMPARED);
	const texts = rules.map((rule) => {
		const [own, ...rest] = [card, ...others].map((one) => textsFor(one, rule)[0] ?? '');
		return { rule, own, rest };
	});
	const plain = texts
		.flatMap(({ rule, own, rest }) => readings(own, rule).map((reading) => ({ ...reading, rest })))
		.sort((a, b) => Number(Boolean(a.rule.pattern)) - Number(Boolean(b.rule.pattern)));
	// What every card has in common, such as the folder of the images, is no handle.
	const telling = [
		...texts.flatMap(({ rule, own, rest }) => differingReadings(own, rest, rule)),
		...plain.filter(({ handle, rule, rest }) =>
			rest.some((text) => text && handleIn(text, rule) !== handle),
		),
	];
	const choices = telling.length ? telling : plain;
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
