import { expect } from 'chai';
import { toEntry } from '../../core/builder/army/army.ts';
import { CARDS, pause, until } from './builder.ts';

/** Army entries from quantities by card id. */
export const entries = (quantities) =>
	CARDS.filter(({ id }) => quantities[id]).map((card) => toEntry(card, quantities[card.id]));

/** Waits for one of a builder's dialogs, and gives handles on what is inside. */
export async function shownPanel(builder, name) {
	const find = () => builder.shadowRoot.querySelector(`dialog[open] kb-${name}-panel`);
	await until(() => find()?.hasUpdated);
	const panel = find();
	const all = (selector) => [...panel.shadowRoot.querySelectorAll(selector)];
	const textOf = (element) => element.innerText.replace(/\s+/g, ' ').trim();
	const texts = (selector) => all(selector).map(textOf);
	/** Presses the button whose label starts so. */
	async function choose(label) {
		const button = all('button').find((one) => (one.ariaLabel ?? textOf(one)).startsWith(label));
		button.focus();
		button.click();
		await pause();
	}
	return { panel, all, texts, choose, focused: () => textOf(panel.shadowRoot.activeElement) };
}

export function openPanel(builder, name) {
	builder.bus.emit({ type: 'panel', name });
	return shownPanel(builder, name);
}

/** Runs axe on a builder's open dialog, in a light and a dark page. */
export async function expectAccessible(builder) {
	await import('axe-core/axe.min.js');
	for (const colours of ['color:#eee;background:#16181d', '']) {
		document.body.style.cssText = colours;
		builder.dispatchEvent(new Event('pointerenter'));
		const { violations } = await window.axe.run(builder.shadowRoot.querySelector('dialog'));
		expect(
			violations.flatMap(({ nodes }) => nodes.map((node) => node.html + node.failureSummary)),
		).to.eql([]);
	}
}
