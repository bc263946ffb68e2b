import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Database } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { LIST_RECORDS } from '../../core/reference/bookmarks.ts';
import { Entries } from '../../core/reference/entries.ts';
import type { Place } from '../../core/reference/place.ts';
import { familiesOf, type Family } from '../../core/reference/roll-tables/families.ts';
import { readTable } from '../../core/reference/roll-tables/table.ts';
import type { LoadKeeper } from '../../core/shared/keeping.ts';
import { define } from '../shared/define.ts';
import { HostController } from '../shared/host-controller.ts';
import { linkBoxStyles } from '../shared/link-box.ts';
import { offersKeeping } from '../shared/offline/offer.ts';
import { RecordStore } from '../shared/storage/record-store.ts';
import { Lists, type ListStore } from './bookmarks.ts';
import { Navigation } from './navigation.ts';
import { Rolls } from './rolls.ts';
import type { ViewState, ReferenceContext, ReferenceView } from './context.ts';
import { pageStyles } from './styles/pages.ts';
import { paperStyles } from './styles/paper.ts';
import { rollStyles } from './styles/rolls.ts';
import { browseView } from './views/browse.ts';
import { diceView } from './views/dice.ts';
import { entryView } from './views/entry.ts';
import { heading, noteDialog, tabs } from './views/frame.ts';
import { homeView } from './views/home.ts';
import { keepView } from './views/keep.ts';
import { listsView, listView } from './views/bookmarks.ts';
import { announcement, slip } from './views/result.ts';
import { sharedView } from './views/share.ts';
import { tableView } from './views/table.ts';
import { lookStyles } from '../browse/looks.styles.ts';

const VIEWS: Record<Place['view'], (sheet: ReferenceContext) => ReferenceView> = {
	home: homeView,
	browse: browseView,
	group: browseView,
	entry: entryView,
	dice: diceView,
	table: tableView,
	lists: listsView,
	list: listView,
	shared: sharedView,
	keep: keepView,
};

const items = (text: string | null) => text?.split(',').filter(Boolean);

/**
 * A game master's sheet: a database's entries, dice and roll tables.
 *
 * @fires kb-reference-connect - The element is in the page and wants its `database` and `tables`.
 * @cssprop --kb-sheet-backdrop, --kb-sheet-paper, --kb-sheet-ink, --kb-sheet-font
 * @csspart desk, paper, note
 */
export class KbReference extends LitElement {
	static override styles = [paperStyles, pageStyles, rollStyles, linkBoxStyles, lookStyles];
	static override properties = {
		site: { attribute: false },
		database: { attribute: false },
		tables: { attribute: false },
		tablesPending: { attribute: false },
		trouble: { attribute: false },
		scope: {},
		groupBy: { attribute: 'group-by' },
		filters: { converter: items },
		dice: { converter: (text: string | null) => items(text)?.map(Number) },
		viewState: { state: true },
	};

	/** With `scope`, names where lists are stored. */
	declare site?: string;
	declare scope?: string;
	/** Undefined while it loads, null if there is none. */
	declare database?: Database | null;
	declare tables?: Database[];
	declare tablesPending?: boolean;
	/** Why something could not be loaded. */
	declare trouble?: string;
	/** The way to keep the page on this device. Set before the site. */
	declare keeper?: LoadKeeper;
	/** Fields' keys. */
	declare groupBy?: string;
	declare filters?: string[];
	/** The number of sides of each one-tap die. */
	declare dice?: number[];
	declare private viewState?: ViewState;

	private entries?: Entries;
	private families: Family[] = [];
	private readonly host = new HostController<ListStore>(this, 'kb-reference-connect', {
		composed: false,
	});
	private readonly lists = new Lists(this);
	private readonly rolls = new Rolls(() => this.requestUpdate());
	private readonly navigation = new Navigation(this, () => {
		this.viewState = {};
		this.rolls.dismissSlip();
	});

	override willUpdate(changed: PropertyValues): void {
		if (['database', 'groupBy', 'filters'].some((name) => changed.has(name))) {
			this.entries = this.database
				? new Entries(this.database, this.groupBy, this.filters)
				: undefined;
		}
		if (changed.has('tables')) {
			this.rolls.tables = (this.tables ?? []).map(({ manifest, cards }) =>
				readTable(manifest.database, manifest.settings, cards),
			);
			this.families = familiesOf(this.rolls.tables);
		}
		const { site, lists } = this;
		if (site === undefined || this.hasAttribute('preview')) return;
		const database = this.scope || 'tables';
		const title = this.database?.manifest.settings.title ?? __('Game master’s sheet');
		lists.origin = { database, title };
		lists.store = this.host.open(
			database,
			() => new RecordStore(LIST_RECORDS, [site, database], () => this.requestUpdate()),
		);
	}

	override render(): TemplateResult {
		// The translations come with the site.
		if (this.site === undefined) return html`<div class="desk" part="desk"></div>`;
		const { entries, families, navigation, rolls, lists, database, trouble } = this;
		const sheet: ReferenceContext = {
			entries,
			families,
			navigation,
			rolls,
			lists,
			loading:
				!!this.tablesPending || (!trouble && database !== null && !entries?.catalog.complete),
			dice: this.dice ?? [],
			keeper: offersKeeping(this.keeper, database?.manifest.settings) ? this.keeper : undefined,
			viewState: this.viewState ?? {},
			setViewState: (changes) => (this.viewState = { ...this.viewState, ...changes }),
		};
		const { view: name, id } = navigation.place;
		const view = VIEWS[name](sheet);
		return html`<div class="desk" part="desk">
				${tabs(sheet)}
				<div class="paper ${name}" part="paper" aria-busy=${sheet.loading}>
					${heading(view)} ${trouble ? html`<p class="danger" role="alert">${trouble}</p>` : nothing}
					${keyed(`${name}/${id}`, view.body)}
				</div>
				${slip(sheet)}
				<p class="unseen" role="status">${announcement(rolls.history[0])}</p>
			</div>
			${noteDialog(navigation)}`;
	}

	override updated(): void {
		const dialog = this.renderRoot.querySelector('dialog');
		if (!this.navigation.note) dialog?.close();
		else if (this.isConnected && !dialog?.open) dialog?.showModal();
	}
}

define('kb-reference', KbReference);

declare global {
	interface HTMLElementTagNameMap {
		'kb-reference': KbReference;
	}
}
