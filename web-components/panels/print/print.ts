import { Panel } from '../panel.ts';

export class PrintPanel extends Panel {
	readonly heading = '';
}
