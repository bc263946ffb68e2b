import { html, nothing } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { DEVICE } from '../../shared/more-icons.ts';
import { keepControls, offersKeeping } from '../../shared/offline/offer.ts';
import { button } from '../controls.ts';
import type { SpellbookSession } from '../session.ts';

/** Opens the dialog that keeps the spellbook on this device, where that is offered. */
export function keepButton(session: SpellbookSession): unknown {
	const { keeper } = session;
	if (!offersKeeping(keeper, session.list.catalog.settings)) return nothing;
	const title = __('Keep on this device');
	const render = (): unknown => keepControls(keeper!);
	return button(html`${icon(DEVICE)}${title}`, () =>
		session.open({ title, render, lasting: true }),
	);
}
