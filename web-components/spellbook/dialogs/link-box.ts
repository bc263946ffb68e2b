import { html, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { Refusal } from '../../../core/shared/refusal.ts';
import { glyph } from '../controls.ts';
import type { SpellbookSession } from '../session.ts';

/** A link to this page with `#name=…`, or why there can be none. */
export function linkBox(
	session: SpellbookSession,
	name: string,
	label: string,
	write: () => string,
): TemplateResult {
	let link: string;
	try {
		link = `${location.href.split('#')[0]}#${name}=${write()}`;
	} catch (error) {
		if (!(error instanceof Refusal)) throw error;
		return html`<p class="danger">${error.message}</p>`;
	}
	const copy = async ({ currentTarget }: Event): Promise<void> => {
		try {
			await navigator.clipboard.writeText(link);
			session.show({ notice: { done: __('Link copied.'), refused: [] } });
		} catch {
			(currentTarget as Element).parentElement?.querySelector('input')?.focus();
			session.refuse(__('The browser would not copy the link. It is selected: copy it yourself.'));
		}
	};
	return html`<div class="line">
		<label class="field">
			<span>${label}</span>
			<input readonly dir="ltr" .value=${link} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
		</label>
		<button @click=${copy}>${glyph('copy')}${__('Copy link')}</button>
	</div>`;
}

/** Runs something that reads a link or a file, and shows its refusal. */
export async function reading(session: SpellbookSession, read: () => unknown): Promise<void> {
	try {
		await read();
	} catch (error) {
		if (!(error instanceof Refusal)) throw error;
		session.refuse(error.message);
	}
}
