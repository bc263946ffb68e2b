import type { BuildChannel, PanelName } from '../state.ts';
import { ChangesPanel } from './changes/changes.ts';
import { ChartsPanel } from './charts/charts.ts';
import { ComparePanel } from './compare/compare.ts';
import { DetailsPanel } from './details/details.ts';
import { FilesPanel } from './files/files.ts';
import { HandPanel } from './hand/hand.ts';
import { KeepPanel } from './keep/keep.ts';
import { KeysPanel } from './keys/keys.ts';
import { LeaderPanel } from './leader/leader.ts';
import { LibraryPanel } from './library/library.ts';
import { MenuPanel } from './menu/menu.ts';
import { MovePanel } from './move/move.ts';
import type { Panel } from './panel.ts';
import { PrintPanel } from './print/print.ts';
import { PublishPanel } from './publish/publish.ts';
import { ReportPanel } from './report/report.ts';
import { SharePanel } from './share/share.ts';
import { SharedPanel } from './shared-army/shared-army.ts';
import { SpendPanel } from './spend/spend.ts';
import { StartersPanel } from './starters/starters.ts';

const PANELS: Record<PanelName, new (bus: BuildChannel) => Panel> = {
	menu: MenuPanel,
	library: LibraryPanel,
	details: DetailsPanel,
	changes: ChangesPanel,
	report: ReportPanel,
	keys: KeysPanel,
	keep: KeepPanel,
	spend: SpendPanel,
	hand: HandPanel,
	move: MovePanel,
	leader: LeaderPanel,
	starters: StartersPanel,
	charts: ChartsPanel,
	share: SharePanel,
	shared: SharedPanel,
	publish: PublishPanel,
	compare: ComparePanel,
	files: FilesPanel,
	print: PrintPanel,
};

/** All the dialogs are one download, made when the page is idle, so that they work offline. */
export function createPanel(name: PanelName, bus: BuildChannel): Panel {
	const tag = `kb-${name}-panel`;
	if (!customElements.get(tag)) customElements.define(tag, PANELS[name]);
	return new (customElements.get(tag) as (typeof PANELS)[PanelName])(bus);
}
