import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { hasFeature } from '../../../core/cards/features.ts';
import type { Settings } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { LoadKeeper } from '../../../core/shared/keeping.ts';

/** Whether to offer "Keep on this device". A sheet of dice and tables has no settings. */
export const offersKeeping = (keeper: LoadKeeper | undefined, settings?: Settings): boolean =>
	!!keeper && (!settings || hasFeature(settings, 'offline'));

/** The controls that keep the page on this device. Their code loads when they are first shown. */
export function keepControls(keeper: LoadKeeper): unknown {
	return until(
		import('./keep.ts').then(
			() => html`<kb-keep .keeper=${keeper}></kb-keep>`,
			() =>
				html`<p class="danger" role="alert">${__('This could not be loaded. Check your connection and try again.')}</p>`,
		),
	);
}
