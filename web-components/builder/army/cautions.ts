import { html, nothing, type TemplateResult } from 'lit';
import { describeChange } from '../../../core/builder/army/changes.ts';
import { hasFeature } from '../../../core/cards/features.ts';
import { __, __list, _n, locale } from '../../../core/shared/i18n.ts';
import { titleOf } from '../army-view.ts';
import type { BuildChannel, BuildIntent } from '../state.ts';
import { countsSize } from '../total.ts';
import { noticeBox } from './notices.ts';

/** More than this would push the army out of its panel; the rest are a press away. */
const CHANGES_SHOWN = 2;

/** Where a draft comes from. Copies that are not there are among the warnings. */
export function draftLine(bus: BuildChannel): TemplateResult | typeof nothing {
	const { kingdom, fits } = bus.state;
	if (!kingdom) {
		if (fits) return nothing;
		return html`<p class="draft">
			<span class="danger">${__list(bus.state, 'The army that this was drafted from has been deleted.')}</span>
			<button part="button" @click=${() => bus.emit({ type: 'set', details: { kingdom: null } })}>
				${__list(bus.state, 'Keep as its own army')}
			</button>
		</p>`;
	}
	const name = titleOf(kingdom, bus.state);
	return html`<p class="draft">
		<span class="muted">${__('Drafted from %s', name)}</span>
		<button class="quiet" part="button" aria-label=${__('Open %s', name)} @click=${() => bus.emit({ type: 'open', id: kingdom.id })}>
			${__('Open')}
		</button>
	</p>`;
}

/** What the owner's new cards have done to this army. */
export function changesNotice(bus: BuildChannel): TemplateResult | typeof nothing {
	const { changes, catalog, roster, budget } = bus.state;
	if (!changes.length) return nothing;
	const parts = changes
		.slice(0, CHANGES_SHOWN)
		.map((change) => describeChange(change, catalog.settings));
	const more = changes.length - parts.length;
	if (more) parts.push(_n('%s more change', '%s more changes', more));
	const [total, most] = [roster.total, budget].map(
		(amount) => amount?.toLocaleString(locale()) ?? '',
	);
	if (budget !== null) parts.push(__('now %1$s of %2$s', total, most));
	else if (!countsSize(bus.state)) parts.push(__('now %s in all', total));
	return noticeBox(
		bus,
		html`<p><b>${__('The cards have changed.')}</b> <span>${parts.join('; ')}</span></p>`,
		[
			{ label: __('Accept'), intent: { type: 'accept-changes' } },
			{ label: __('Details'), intent: { type: 'panel', name: 'changes' } },
		],
	);
}

export function reminder(bus: BuildChannel): TemplateResult {
	const backUp: BuildIntent = { type: 'panel', name: 'library' };
	const { settings } = bus.state.catalog;
	return noticeBox(
		bus,
		html`<p>${__list(bus.state, 'Armies live only in this browser, which may erase them.')}</p>`,
		hasFeature(settings, 'backup') ? [{ label: __('Back up'), intent: backUp }] : [],
		{ type: 'reminded' },
	);
}
