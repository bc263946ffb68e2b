import { __ } from '../../../core/i18n.ts';
import { Panel } from '../panel.ts';

export class ChartsPanel extends Panel {
	readonly heading = __('Charts');
}
