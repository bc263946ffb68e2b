import { __ } from '../../../core/i18n.ts';
import { Panel } from '../panel.ts';

export class SpendPanel extends Panel {
	readonly heading = __('Spend the rest');
}
