import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { __ } from '../../../core/shared/i18n.ts';
import { decodeList, encodeList, type PersonalList } from '../../../core/reference/bookmarks.ts';
import { Refusal } from '../../../core/shared/refusal.ts';
import { qrCode } from '../../shared/qr.ts';
import { pageAddress } from '../navigation.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { upToHome } from './frame.ts';
import { itemLinks } from './items.ts';

function orRefusal<T>(work: () => T): T | Refusal {
	try {
		return work();
	} catch (error) {
		if (error instanceof Refusal) return error;
		throw error;
	}
}

export function sharePanel(
	{ lists, scratch, jot }: ReferenceContext,
	list: PersonalList,
): TemplateResult {
	const link = orRefusal(() =>
		pageAddress({ view: 'shared', id: encodeList(lists.origin.database, list) }),
	);
	if (link instanceof Refusal) return html`<p class="danger" role="alert">${link.message}</p>`;
	const copy = async ({ currentTarget }: Event): Promise<void> => {
		const input = (currentTarget as Element).parentElement?.querySelector('input');
		try {
			await navigator.clipboard.writeText(link);
			jot({ message: __('Link copied.') });
		} catch {
			input?.focus();
			jot({
				message: __('The browser would not copy the link. It is selected: copy it yourself.'),
			});
		}
	};
	return html`<div class="panel">
		${guard([link], () => qrCode(link, __('QR code of the link')) ?? nothing)}
		<div class="line">
			<input readonly dir="ltr" aria-label=${__('Link to the list')} .value=${link} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
			<button @click=${copy}>${__('Copy link')}</button>
		</div>
		<p role="status">${scratch.message ?? __('The link holds the list as it is now. Anyone can open it and save a copy.')}</p>
	</div>`;
}

/** A list that came in a link. Nothing is stored until the reader asks. */
export function sharedView(sheet: ReferenceContext): ReferenceView {
	const { lists, navigation } = sheet;
	const refused = (why: string): ReferenceView => ({
		title: __('This link cannot be opened'),
		up: upToHome(),
		body: html`<p class="danger">${why}</p>`,
	});
	const list = orRefusal(() => decodeList(navigation.place.id ?? ''));
	if (list instanceof Refusal) return refused(list.message);
	if (list.database !== lists.origin.database) {
		return refused(
			__('This list was made on another sheet. Open the link on the page that it came from.'),
		);
	}
	return {
		title: list.name || __('My list'),
		subtitle: __('A list that someone shared'),
		up: upToHome(),
		body: html`<div class="buttons">
				<button @click=${() => navigation.go({ view: 'list', id: lists.create(list) })}>${__('Save a copy')}</button>
			</div>
			${itemLinks(sheet, list.items)}`,
	};
}
