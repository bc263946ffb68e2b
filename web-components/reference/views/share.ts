import { html, type TemplateResult } from 'lit';
import { decodeList, encodeList, type PersonalList } from '../../../core/reference/bookmarks.ts';
import { addressOf } from '../../../core/reference/place.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../../core/shared/refusal.ts';
import { linkBox } from '../../shared/link-box.ts';
import { qrCode } from '../../shared/qr.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { listWarnings, upToHome } from './frame.ts';
import { itemLinks } from './items.ts';

export function sharePanel({ lists }: ReferenceContext, list: PersonalList): TemplateResult {
	const box = linkBox({
		label: __('Link to the list'),
		title: list.name,
		address: () => addressOf({ view: 'shared', id: encodeList(lists.origin.database, list) }),
		above: (link) =>
			qrCode(link, __('This list is too large for a QR code. The link still works.')),
		about: __('The link holds the list as it is now. Anyone can open it and save a copy.'),
	});
	return html`<div class="panel">${box}</div>`;
}

/** A list that came in a link. Nothing is stored until the reader asks. */
export function sharedView(sheet: ReferenceContext): ReferenceView {
	const { lists, navigation, viewState, setViewState } = sheet;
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
	const save = async (): Promise<void> => {
		if (viewState.copied) return;
		setViewState({ copied: true });
		const [id, from] = [lists.create(list), navigation.place];
		// Until the list is stored, the link is the only copy that outlasts the page.
		if ((await lists.store?.saved()) && navigation.place === from)
			navigation.go({ view: 'list', id });
	};
	return {
		title: list.name || __('My list'),
		subtitle: __('A list that someone shared'),
		up: upToHome(),
		body: html`${listWarnings(lists)}
			<div class="buttons">
				<button aria-disabled=${!!viewState.copied} @click=${save}>${__('Save a copy')}</button>
			</div>
			${itemLinks(sheet, list.items)}`,
	};
}
