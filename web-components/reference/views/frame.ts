import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { addressOf, type Place } from '../../../core/reference/place.ts';
import type { Navigation, Handout } from '../navigation.ts';
import type { Lists } from '../bookmarks.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { crayon, icon } from './drawings.ts';

export function tabs({ entries, navigation }: ReferenceContext): TemplateResult {
	const tab = (label: string, colour: number, ...views: Place['view'][]) =>
		html`<a class=${crayon(colour)} href=${addressOf({ view: views[0] })} aria-current=${views.includes(navigation.place.view)}><span>${label}</span></a>`;
	return html`<nav aria-label=${__('Game master’s sheet')}>
		${tab(__('Home'), 2, 'home', 'table', 'keep')}
		${entries ? tab(entries.catalog.settings.title, 5, 'browse', 'group', 'entry') : nothing}
		${tab(__('Dice'), 0, 'dice')} ${tab(__('Lists'), 3, 'lists', 'list', 'shared')}
	</nav>`;
}

export function heading({ title, subtitle, up }: ReferenceView): TemplateResult {
	const back =
		up &&
		html`<a class="up" href=${up.address} aria-label=${__('Back to %s', up.label)}>${icon('back')}</a>`;
	return html`<div class="heading">
		${back}
		<div>
			<h2 tabindex="-1"><span>${title}</span></h2>
			${subtitle ? html`<p class="muted">${subtitle}</p>` : nothing}
		</div>
	</div>`;
}

export const upTo = (place: Place, label: string): ReferenceView['up'] => ({
	address: addressOf(place),
	label,
});

export const upToHome = (): ReferenceView['up'] => upTo({ view: 'home' }, __('Home'));

/** For an address that names nothing, or nothing yet. */
export function missingView(loading: boolean, explanation: string): ReferenceView {
	return {
		title: loading ? __('Loading…') : __('Not found'),
		up: upToHome(),
		body: loading ? nothing : html`<p>${explanation}</p>`,
	};
}

export function credits(texts: (string | undefined)[]): unknown {
	const given = [...new Set(texts)].filter(Boolean);
	if (!given.length) return nothing;
	return html`<details class="credits">
		<summary>${__('Credits')}</summary>
		${given.map((text) => html`<p>${text}</p>`)}
	</details>`;
}

export function noteButton(navigation: Navigation, note: () => Handout): TemplateResult {
	return html`<button @click=${() => navigation.openNote(note())}>${icon('note')}${__('Open as a note')}</button>`;
}

/** Always there, so that closing it returns the focus to what opened it. */
export function noteDialog(navigation: Navigation): TemplateResult {
	const { note } = navigation;
	const close = () => navigation.closeNote();
	const page =
		note &&
		html`<button class="square" aria-label=${__('Close the note')} @click=${close}>${icon('close')}</button>
			<div class="paper" tabindex="0" role="group" aria-label=${note.title}>
				<h2><span>${note.title}</span></h2>
				${note.body}
			</div>`;
	return html`<dialog
		part="note"
		aria-label=${__('Note')}
		@cancel=${close}
		@close=${({ target }: Event) => (target as HTMLDialogElement).open || close()}
	>
		${page}
	</dialog>`;
}

/** A box for one line of text, with the button that submits it. It must be filled, so a double tap submits once. */
export function lineForm(options: {
	label: string;
	action: string;
	value?: string;
	longest: number;
	submit(text: string): void;
}): TemplateResult {
	const submit = (event: Event): void => {
		event.preventDefault();
		const form = event.target as HTMLFormElement;
		options.submit(form.querySelector('input')!.value);
		form.reset();
	};
	return html`<form class="line" @submit=${submit}>
		<input aria-label=${options.label} placeholder=${options.label} value=${options.value ?? ''} maxlength=${options.longest} required autocomplete="off" />
		<button>${options.action}</button>
	</form>`;
}

/** For a button that is about to go: the focus would otherwise fall back to the top of the page. */
export function focusHeading({ currentTarget }: Event): void {
	((currentTarget as Node).getRootNode() as ShadowRoot)
		.querySelector('h2')
		?.focus({ preventScroll: true });
}

export const listWarnings = (lists: Lists): unknown =>
	lists.warnings().map((warning) => html`<p class="danger" role="alert">${warning}</p>`);
