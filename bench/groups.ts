import { hasNative } from '../tests/support/site.ts';
import { checkRows } from './check.ts';
import { coldRows, searchRows } from './engines/index.ts';
import { actionRows } from './page/actions.ts';
import { backgroundRows } from './page/background.ts';
import { heapRows } from './page/heap.ts';
import { keptRows } from './page/kept.ts';
import { demoRows, keystrokeRows } from './page/keystrokes.ts';
import { navigationRows, repeatRows, scriptRows, shiftRows } from './page/loading.ts';
import { ruleRows } from './page/rules.ts';
import { slowRows } from './page/slow-network.ts';
import { restRows } from './rest.ts';
import { notRun, type Row } from './row.ts';
import type { Stage } from './stage.ts';

type Group = (stage: Stage) => Promise<Row[]>;

const inWordPress =
	(name: string, group: Group): Group =>
	async (stage) =>
		hasNative
			? group(stage)
			: [notRun(name, stage.largest, 'it needs PHP with mysqli, and MariaDB')];

/** The rows, under the words that `--only` takes. */
export const GROUPS: Record<string, Group> = {
	search: searchRows,
	cold: coldRows,
	check: checkRows,
	keystroke: inWordPress('Keystroke to painted list', keystrokeRows),
	demo: inWordPress('The demo', demoRows),
	navigation: inWordPress('Navigation to a list that responds', navigationRows),
	actions: inWordPress('Add, select and scroll', actionRows),
	rules: inWordPress('Add a card under 30 rules', ruleRows),
	background: inWordPress('Suggestions and “Spend the rest”', backgroundRows),
	heap: inWordPress('JS heap', heapRows),
	scripts: inWordPress('Scripts and styles before first use', scriptRows),
	shift: inWordPress('Layout shift while loading', shiftRows),
	slow: inWordPress('Slow 4G', slowRows),
	kept: inWordPress('Slow 4G, kept on the device', keptRows),
	repeat: inWordPress('Repeat visit', repeatRows),
	rest: inWordPress('A filtered REST read', restRows),
	// These start servers of their own, which should have the machine to themselves.
	async server(stage) {
		await stage.close();
		return (await import('./server/index.ts')).serverRows(stage.options);
	},
	async visitors(stage) {
		await stage.close();
		return (await import('./load/index.ts')).loadRows(stage.options);
	},
};
