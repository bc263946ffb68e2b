import { card, database } from '../../core/testing/cards.ts';
import '../builder/builder.ts';
import { loadRules } from '../builder/load-rules.ts';
import { randomId } from '../shared/storage/local.ts';

export const CARDS = [
	card('Grunt', { type: 'Unit', gold: 2, faction: 'Gath' }),
	card('Archer', { type: 'Unit', gold: 3, faction: 'Sylvan' }),
	card('Knight', { type: 'Unit', gold: 10, faction: 'Arengard' }),
];

const mounted = [];
afterEach(() => {
	mounted.splice(0).forEach((element) => element.remove());
	history.replaceState(null, '', location.href.split('#')[0]);
});

/** Puts an element in the page until the test ends. */
export const attach = (element) => mounted.push(document.body.appendChild(element));

export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

export async function until(check) {
	for (let tries = 0; tries < 500; tries++) {
		if (await check()) return;
		await pause(10);
	}
	throw new Error(`Never came true: ${check}`);
}

/** A builder in the page, and handles on what is inside its shadow roots. */
export async function mount({
	cards = CARDS,
	settings = {},
	site = randomId(),
	width = 1400,
	community = undefined,
} = {}) {
	await loadRules();
	const builder = document.createElement('kb-builder');
	builder.style.cssText = `width:${width}px;--kb-height:700px`;
	Object.assign(builder, {
		site,
		community,
		database: database(cards, { imagePattern: '', ...settings }),
	});
	attach(builder);
	const all = (tag, selector) => [
		...(builder.shadowRoot.querySelector(tag)?.shadowRoot.querySelectorAll(selector) ?? []),
	];
	await until(() => all('kb-card-list', '[data-id]').length >= Math.min(cards.length, 10));
	const army = () =>
		builder.bus.state.roster.lines.map(({ quantity, label }) => `${quantity} ${label}`);
	const row = (tag, id) => all(tag, `[data-id="${id}"]`)[0];
	return { builder, all, army, row, site };
}

/** A mouse press and its click, on whatever the caller finds at that spot. */
export async function press(element, { x = 10, y = 10 } = {}) {
	const init = { bubbles: true, composed: true, clientX: x, clientY: y, pointerType: 'mouse' };
	element.dispatchEvent(new PointerEvent('pointerdown', init));
	element.dispatchEvent(new PointerEvent('click', { ...init, detail: 1 }));
	await pause();
}
