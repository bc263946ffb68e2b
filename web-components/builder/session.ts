import { blankArmy } from '../../core/builder/army/army.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import { startingFormat } from '../../core/cards/formats.ts';
import { browse, BrowseController } from '../browse/controller.ts';
import { Bus } from '../shared/bus.ts';
import type { Login } from './account/login.ts';
import { Armies } from './armies.ts';
import { ArmyEditor } from './army-editor.ts';
import { ArmyPresenter } from './army-presenter.ts';
import { viewArmy } from './army-view.ts';
import type { ImportExport } from './import-export.ts';
import { rulesCode } from './load-rules.ts';
import { importExportCode, loadFailure, loadImportExport } from './on-demand.ts';
import { noteReminded } from './reminder.ts';
import { ACTIONS } from './row-actions.ts';
import type { BuildBus, BuildIntent, BuildState, ImportExportIntent } from './state.ts';

/** One builder's bus for one database. It hands each intent to the part that deals with it. */
export class BuilderSession {
	readonly bus: BuildBus;
	private readonly armies: Armies;
	private readonly browsing: BrowseController;
	private readonly editor: ArmyEditor;
	private readonly presenter: ArmyPresenter;
	private importExport?: ImportExport;
	/** Null once the session is closed. */
	private login?: Login | null;
	private readonly openPreview: () => void;

	/** @param linked Whether this builder keeps its filters in the page's address. */
	constructor(catalog: Catalog, site: string, linked: boolean, openPreview: () => void) {
		this.openPreview = openPreview;
		this.bus = new Bus(firstState(listed(catalog)), (intent: BuildIntent) => this.handle(intent));
		this.browsing = new BrowseController(this.bus, { linked });
		this.armies = new Armies([site, catalog.manifest.database], () => this.presenter.follow());
		this.editor = new ArmyEditor(this.bus, this.armies);
		this.presenter = new ArmyPresenter(this.bus, this.armies, this.browsing);
	}

	/** Takes the block's attributes, and more cards or newer ones. */
	configure(catalog: Catalog, budget: number | undefined, filters: string[] | undefined): void {
		this.browsing.show(listed(catalog), filters);
		const { selected } = this.bus.state;
		this.bus.publish({
			selected: selected && (this.editor.find(selected.id) ?? null),
			allCards: catalog.cards,
			listWord: catalog.settings.listWord,
			defaultFormat: startingFormat(catalog.settings, budget),
			defaultBudget: (budget ?? catalog.settings.budget) || null,
		});
		this.presenter.show();
		if (this.bus.state.community && hasFeature(catalog.settings, 'accounts')) {
			this.armies.ready ??= import('./account/login.ts').then(
				({ Login }) =>
					this.login === null ? undefined : (this.login = new Login(this.bus, this.armies)).ready,
				() => this.reportFailure(),
			);
		}
	}

	/** Once the rules' code is here. */
	judgeAgain(): void {
		this.presenter.show();
	}

	close(): void {
		this.login?.close();
		this.login = null;
		this.armies.store.close();
		this.browsing.close();
	}

	private handle(intent: BuildIntent): void {
		const { bus } = this;
		switch (intent.type) {
			case 'filter':
			case 'search':
			case 'sort':
			case 'view':
				return this.browsing.handle(intent);
			case 'select':
				return this.select(intent.id, intent.open);
			case 'act':
				if (intent.action !== 'move') return this.editor.act(intent.action, intent.id);
				return this.move(intent.id);
			case 'narrow':
				return void this.presenter.narrow(intent.on).catch(() => this.reportFailure());
			case 'export':
			case 'import':
			case 'import-files':
			case 'open-import-box':
			case 'add-import-instead':
			case 'resolve':
				return void this.importOrExport(intent);
			case 'panel':
				return bus.publish({ panel: intent.name, panelSubject: intent.subject });
			case 'close-text-box':
				return bus.publish({ textBox: null });
			case 'dismiss':
				return bus.publish({ notice: null, unknown: [] });
			case 'reminded':
				noteReminded();
				return bus.publish({ reminding: false });
			default:
				return this.editor.handle(intent);
		}
	}

	private move(key: string): void {
		const { state } = this.bus;
		const line = state.roster.lines.find((held) => held.key === key);
		const intent = line && rulesCode?.moveFrom(line, state);
		if (intent) this.handle(intent);
	}

	private select(id: string, open = false): void {
		const selected = this.editor.find(id);
		if (!selected) return;
		this.bus.publish({ selected, selectedLine: id });
		if (open) this.openPreview();
	}

	/** Awaits nothing once the code is here, since Safari's clipboard opens only during the click. */
	private async importOrExport(intent: ImportExportIntent): Promise<void> {
		const code = importExportCode ?? (await loadImportExport().catch(() => undefined));
		if (code)
			return (this.importExport ??= new code.ImportExport(this.bus, this.armies)).handle(intent);
		this.reportFailure();
	}

	reportFailure(): void {
		const text = loadFailure();
		this.bus.publish({ notice: { text, offers: [] }, announcement: text });
	}
}

const listed = (catalog: Catalog): Catalog => rulesCode?.listedCatalog(catalog) ?? catalog;

function firstState(catalog: Catalog): BuildState {
	const around = { catalog, armies: [], defaultFormat: null, defaultBudget: null };
	return {
		...browse(catalog),
		...around,
		...viewArmy(blankArmy(''), around),
		allCards: catalog.cards,
		selectedLine: '',
		counts: new Map(),
		limits: null,
		actions: ACTIONS,
		notice: null,
		unknown: [],
		skipped: [],
		textBox: null,
		panel: null,
		reminding: false,
		troubles: [],
		announcement: '',
	};
}
