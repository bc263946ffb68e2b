import { expect, vi } from 'vitest';

const CONTROLS = 'input, select, textarea';
const BUTTONS = 'button, a[href], summary';
const REGIONS = 'fieldset, section, table, ol, ul, [role]';
/** WordPress repeats each notice in a region that only screen readers meet. */
const UNSEEN = '[hidden], [aria-hidden="true"], .a11y-speak-region';

/** Tries until nothing is thrown. The timeout is a bound on hangs. */
export const eventually = (attempt) => vi.waitFor(attempt, { interval: 5, timeout: 20_000 });

const fits = (text, name) => (name instanceof RegExp ? name.test(text) : text === name);
const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function words(node) {
	if (node.nodeType === Node.TEXT_NODE) return node.data;
	if (node.hidden || node.classList?.contains('a11y-speak-region')) return '';
	let text = '';
	for (let child = node.firstChild; child; child = child.nextSibling) text += words(child);
	return /^(P|DIV|LI|T[DH]|H\d|BUTTON)$/.test(node.tagName) ? ` ${text} ` : text;
}

export const textOf = (element) => tidy(words(element));

/** What a screen reader calls an element, as far as this screen names things. */
function nameOf(element, labels) {
	if (element.hasAttribute('aria-label')) return element.getAttribute('aria-label');
	const id = element.getAttribute('aria-labelledby');
	let source = id && document.getElementById(id);
	if (element.matches(CONTROLS)) source ||= labels.get(element.id) ?? element.closest('label');
	else if (element.matches(BUTTONS)) source ||= element;
	else if (element.matches('fieldset')) source ||= element.querySelector('legend');
	return source ? textOf(source) : '';
}

/** React notices a new value only if it was set behind its back. */
function enter(control, value, event) {
	control.focus();
	Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
	control.dispatchEvent(new Event(event, { bubbles: true }));
}

/**
 * What an owner can see and do in a part of the page. Things are found by their whole name or by a
 * pattern, and each step waits until exactly one such thing is shown and can be used.
 */
export function view(root = () => document.body) {
	function all(kind, name) {
		const scope = root();
		const labels = new Map(
			[...scope.querySelectorAll('label[for]')].map((label) => [label.htmlFor, label]),
		);
		return [...scope.querySelectorAll(kind)].filter(
			(element) => fits(nameOf(element, labels), name) && !element.closest(UNSEEN),
		);
	}
	function one(kind, name) {
		const found = all(kind, name);
		if (found.length === 1) return found[0];
		throw new Error(`${found.length} things are called ${name} in: ${textOf(root())}`);
	}
	const operate = async (kind, name, act) =>
		act(
			await eventually(() => {
				const element = one(kind, name);
				if (element.matches(':disabled, [aria-disabled="true"]'))
					throw new Error(`${name} is off.`);
				return element;
			}),
		);
	function click(element) {
		element.focus();
		element.click();
	}
	return {
		text: () => textOf(root()),
		all: (selector) => [...root().querySelectorAll(selector)].filter((one) => !one.closest(UNSEEN)),
		has: (name) => all(`${CONTROLS}, ${BUTTONS}, ${REGIONS}`, name).length > 0,
		control: (name) => one(CONTROLS, name),
		button: (name) => one(BUTTONS, name),
		/** A named group, section, list, table or dialog. */
		part: (name, kind = REGIONS) => view(() => one(kind, name)),
		rows: (name) =>
			[...one('table', name).tBodies[0].rows].map((row) => [...row.cells].map(textOf)),
		sees: (text) => eventually(() => expect(textOf(root())).toMatch(text)),
		press: (name) => operate(BUTTONS, name, click),
		fill: (name, text) => operate(CONTROLS, name, (control) => enter(control, text, 'input')),
		tick: (name, on = true) =>
			operate(CONTROLS, name, (box) => {
				expect(box.checked).toBe(!on);
				click(box);
			}),
		select: (name, label) =>
			operate('select', name, (menu) => {
				const option = [...menu.options].find(({ text }) => fits(text, label));
				if (!option) throw new Error(`${name} does not offer ${label}.`);
				enter(menu, option.value, 'change');
			}),
		choose: (name, ...files) =>
			operate(CONTROLS, name, (input) => {
				Object.defineProperty(input, 'files', { value: files, configurable: true });
				input.dispatchEvent(new Event('change', { bubbles: true }));
			}),
	};
}
