import { html, nothing } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { DEVICE } from '../../shared/more-icons.ts';
import { keepControls, offersKeeping } from '../../shared/offline/offer.ts';
import { button } from '../controls.ts';
import type { SpellbookSession } from '../session.ts';

/** Opens the dialog that keeps the spellbook on this device, where that is offered. */
export function keepOffer(session: SpellbookSession): unknown {
	const { keeper } = session;
	if (!offersKeeping(keeper, session.list.catalog.settings)) return nothing;
	const title = __('Keep on this device');
	const render = (): unknown => keepControls(keeper!);
	const open = (): void => session.open({ title, render, lasting: true });
	return html`<div class="buttons keep-offer">
		${button(html`${icon(DEVICE)}${title}`, open)} <span class="muted">${__('To open it with no signal')}</span>
	</div>`;
}
