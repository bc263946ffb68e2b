import { html } from 'lit/html.js';
import { textLanguage, useBrowserLanguage } from './language.ts';

/** Sets up one of the extension's own pages. */
export function startPage(): void {
	useBrowserLanguage();
	document.documentElement.lang = textLanguage();
	document.dir = chrome.i18n.getMessage('direction');
	document.title = chrome.i18n.getMessage('name');
}

export const heading = () => html`<h1><img src="icon-48.png" alt="" />${document.title}</h1>`;

/** A listener for a form, which is handed the form's trimmed values. */
export function onSubmit(
	handle: (values: Record<string, string>, form: HTMLFormElement) => unknown,
) {
	return (event: SubmitEvent) => {
		event.preventDefault();
		const form = event.target as HTMLFormElement;
		const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
		handle(Object.fromEntries(entries), form);
	};
}

export const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
