import { Panel } from '../panel.ts';

export class FilesPanel extends Panel {
	readonly heading = '';
}
