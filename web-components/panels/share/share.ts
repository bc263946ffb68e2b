import { Panel } from '../panel.ts';

export class SharePanel extends Panel {
	readonly heading = '';
}
