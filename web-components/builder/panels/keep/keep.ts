import { __ } from '../../../../core/shared/i18n.ts';
import { keepControls } from '../../../shared/offline/offer.ts';
import { Panel } from '../panel.ts';

/** Keeps the builder on this device. */
export class KeepPanel extends Panel {
	readonly heading = __('Keep on this device');

	override render(): unknown {
		return keepControls(this.bus.state.keeper!);
	}
}
