import { html, nothing, type TemplateResult } from 'lit';

interface TabList<Name extends string> {
	/** Each tab's content, in order. A tab's id is its name with `-tab`. */
	tabs: Record<Name, unknown>;
	open: Name;
	choose(name: Name): void;
	/** The id of the one panel of all tabs. Without it, each has a panel of its own name. */
	panel?: string;
	look?: string;
	part?: string;
}

/** Tabs that are one stop for the Tab key, and that the arrow keys, Home and End move between. */
export function tabList<Name extends string>(list: TabList<Name>): TemplateResult {
	const { tabs, open, choose, panel, look, part } = list;
	const names = Object.keys(tabs) as Name[];
	const handleKey = (event: KeyboardEvent): void => {
		const bar = event.currentTarget as Element;
		const [at, forward] = [names.indexOf(open), bar.matches(':dir(rtl)') ? -1 : 1];
		const places = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 };
		if (!(event.key in places)) return;
		event.preventDefault();
		const next = names.at(places[event.key as keyof typeof places] % names.length)!;
		choose(next);
		bar.querySelector<HTMLElement>(`#${next}-tab`)?.focus();
	};
	const tab = (name: Name): TemplateResult =>
		html`<button class=${look ?? nothing} role="tab" id="${name}-tab" aria-controls=${panel ?? name} aria-selected=${name === open} tabindex=${name === open ? 0 : -1} @click=${() => choose(name)}>
			${tabs[name]}
		</button>`;
	return html`<div role="tablist" part=${part ?? nothing} @keydown=${handleKey}>${names.map(tab)}</div>`;
}
