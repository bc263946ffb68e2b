import { pause, until } from './builder.ts';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

/** Every match under `root`, in its shadow roots too. */
function findAll(root, selector) {
	return [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
		...(child.matches(selector) ? [child] : []),
		...findAll(child, selector),
	]);
}

/** A field's label, or the words on a button or a link. */
function nameOf(control) {
	const [label] = control.labels ?? [];
	return tidy(control.ariaLabel ?? (label ?? control).textContent);
}

/** Reads and works the inside of an element as a visitor would: by what is shown, and by its name. */
export class User {
	constructor(root) {
		this.root = root;
	}

	all = (selector) => findAll(this.root, selector);

	within = (selector) => new User(this.all(selector).at(-1));

	texts = (selector) => this.all(selector).map(({ textContent }) => tidy(textContent));

	text = (selector) => this.texts(selector).join(' ').trim();

	/** All that is shown or spoken. */
	words = () =>
		this.all(':not(style)')
			.filter((element) => element.checkVisibility())
			.flatMap((element) => [
				...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
				...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
			])
			.join(' ');

	/** The first that can be used: it is visible, enabled, and behind no dialog. */
	control(selector, name) {
		const controls = findAll(this.all('dialog[open]')[0] ?? this.root, selector).filter(
			(control) =>
				control.checkVisibility({ visibilityProperty: true }) &&
				!control.matches(':disabled, [aria-disabled=true]'),
		);
		const found = controls.find(
			(control) => name.test?.(nameOf(control)) ?? nameOf(control) === name,
		);
		if (!found) throw new Error(`There is no “${name}” among: ${controls.map(nameOf).join(' | ')}`);
		return found;
	}

	field = (label) => this.control('input, select, textarea', label);

	/** Presses each button, link or tab in turn. */
	async press(...names) {
		for (const name of names) {
			const control = this.control('button, a[href], [role=tab]', name);
			control.focus();
			control.click();
			await until(() => !control.hash || location.hash === control.hash);
			await pause();
		}
	}

	/** Ticks a box, chooses an option by its text or its value, or types. */
	async set(label, value) {
		const field = this.field(label);
		field.focus();
		if (typeof value === 'boolean') {
			if (field.checked !== value) field.click();
		} else {
			const option = [...(field.options ?? [])].find((one) =>
				[one.label, one.value].includes(value),
			);
			if (field.options && !option) throw new Error(`“${label}” does not offer “${value}”.`);
			field.value = option?.value ?? value;
			field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
			field.dispatchEvent(new Event('change', { bubbles: true }));
		}
		await pause();
	}

	async fill(values) {
		for (const [label, value] of Object.entries(values)) await this.set(label, value);
	}
}
