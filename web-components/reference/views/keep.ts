import { html } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { keepControls } from '../../shared/offline/offer.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { upToHome } from './frame.ts';

export function keepView({ keeper }: ReferenceContext): ReferenceView {
	return {
		title: __('Keep on this device'),
		up: upToHome(),
		body: keeper
			? keepControls(keeper)
			: html`<p>${__('This site does not offer to keep the sheet.')}</p>`,
	};
}
