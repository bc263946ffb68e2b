import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { Item } from '../../../core/reference/bookmarks.ts';
import { addressOf } from '../../../core/reference/place.ts';
import type { ReferenceContext } from '../context.ts';
import { summary } from './browse.ts';
import { icon } from './drawings.ts';
import { focusHeading } from './frame.ts';

/** Its name today, and a word about it. Undefined if it has left the site. */
function lookUp(
	{ entries, families }: ReferenceContext,
	{ kind, id }: Item,
): [string, string] | undefined {
	if (kind === 'table') {
		const family = families.find((one) => one.id === id);
		return family && [family.name, __('Roll table')];
	}
	const card = entries?.catalog.get(id);
	return entries && card && [entries.catalog.label(card), summary(entries, card)];
}

/** What a list holds. An item that has left the site stays, marked. */
export function itemLinks(
	sheet: ReferenceContext,
	items: Item[],
	onRemove?: (item: Item) => void,
): TemplateResult {
	const row = (item: Item) => {
		const found = lookUp(sheet, item);
		const [name, hint] = found ?? [
			item.name,
			sheet.loading ? __('Loading…') : __('No longer on this site'),
		];
		const label = html`<span>${name}</span> <small>${hint}</small>`;
		const remove = (event: Event): void => {
			focusHeading(event);
			onRemove?.(item);
		};
		return html`<li>
			${found ? html`<a href=${addressOf({ view: item.kind, id: item.id })}>${label}</a>` : html`<div>${label}</div>`}
			${onRemove ? html`<button class="square quiet" aria-label=${__('Remove %s', name)} @click=${remove}>${icon('close')}</button>` : nothing}
		</li>`;
	};
	return html`<ul class="names">${items.map(row)}</ul>`;
}
