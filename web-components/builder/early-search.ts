import type { LitElement } from 'lit';
import type { KbFilters } from '../browse/filters/filters.ts';
import type { BuildBus } from './state.ts';

/**
 * Carries what was typed into a page's stand-in search box over to the real one, with the focus
 * and the caret. It is called before the first render, and all is done before the next key.
 */
export async function takeEarlySearch(host: LitElement & { bus?: BuildBus }): Promise<void> {
	const standIn = host.querySelector('.kb-first');
	if (!standIn) return;
	const early = standIn.querySelector('input');
	const hadFocus = early?.matches(':focus');
	await host.updateComplete;
	const filters = host.shadowRoot!.querySelector<KbFilters>('kb-filters');
	await filters?.updateComplete;
	if (early?.value) host.bus?.emit({ type: 'search', query: early.value });
	await filters?.updateComplete;
	const box = filters?.shadowRoot!.querySelector<HTMLInputElement>('[type=search]');
	if (early && hadFocus) {
		box?.focus({ preventScroll: true });
		box?.setSelectionRange(early.selectionStart, early.selectionEnd, early.selectionDirection!);
	}
	standIn.remove();
}
