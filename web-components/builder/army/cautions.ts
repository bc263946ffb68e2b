import { html, nothing, type TemplateResult } from 'lit';
import { describeChange } from '../../../core/builder/army/changes.ts';
import { hasFeature } from '../../../core/cards/features.ts';
import { __, __list, _n, locale } from '../../../core/shared/i18n.ts';
import { titleOf } from '../army-title.ts';
import type { BuildChannel, BuildIntent } from '../state.ts';
import { countsSize } from '../total.ts';
import { noticeBox } from './notice-box.ts';
import { oneLine } from './parts.ts';

/** The rest are a press away. */
const CHANGES_SHOWN = 2;

/** Where a draft comes from. Copies that are not there are among the warnings. */
export function draftLine(bus: BuildChannel): TemplateResult | typeof nothing {
	const { kingdom, fits } = bus.state;
	if (!kingdom && fits) return nothing;
	const gone = __list(bus.state, 'The army that this was drafted from has been deleted.');
	const keep: BuildIntent = { type: 'set', details: { kingdom: null } };
	return noticeBox(
		bus,
		oneLine(
			kingdom
				? __('Drafted from %s', titleOf(kingdom, bus.state))
				: html`<b class="danger">${gone}</b>`,
		),
		[
			kingdom
				? { label: __('Open'), intent: { type: 'open', id: kingdom.id } }
				: { label: __list(bus.state, 'Keep as its own army'), intent: keep },
		],
		undefined,
		'draft',
	);
}

/** The more pressing of the two. */
export function caution(bus: BuildChannel): TemplateResult | typeof nothing {
	if (bus.state.changes.length) return changesNotice(bus);
	return bus.state.reminding ? reminder(bus) : nothing;
}

/** What the owner's new cards have done to this army. */
function changesNotice(bus: BuildChannel): TemplateResult {
	const { changes, catalog, roster, budget } = bus.state;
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
		oneLine(html`<b>${__('The cards have changed.')}</b> <span>${parts.join('; ')}</span>`),
		[
			{ label: __('Details'), intent: { type: 'panel', name: 'changes' } },
			{ label: __('Accept'), intent: { type: 'accept-changes' } },
		],
	);
}

function reminder(bus: BuildChannel): TemplateResult {
	const backUp: BuildIntent = { type: 'panel', name: 'library' };
	const { settings } = bus.state.catalog;
	return noticeBox(
		bus,
		oneLine(__list(bus.state, 'Saved only in this browser, which may erase your armies.')),
		hasFeature(settings, 'backup') ? [{ label: __('Back up'), intent: backUp }] : [],
		{ type: 'reminded' },
	);
}
