import { Panel } from '../panel.ts';

export class SharedPanel extends Panel {
	readonly heading = '';
}
