import {
	adoptStyles,
	html,
	LitElement,
	nothing,
	type PropertyValues,
	type TemplateResult,
} from 'lit';
import type { CommunityAccess } from '../../core/builder/community/site.ts';
import { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import type { Database } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import './army/army.ts';
import { oneLineStyles } from './army/messages.styles.ts';
import { oneLine } from './army/parts.ts';
import '../browse/card-list/card-list.ts';
import '../browse/filters/filters.ts';
import { base, tokens } from '../shared/base.styles.ts';
import { BusLink } from '../shared/bus.ts';
import { define } from '../shared/define.ts';
import { readFragment } from '../shared/fragment.ts';
import { HostController } from '../shared/host-controller.ts';
import { icon } from '../shared/icons.ts';
import { PageWatcher } from '../shared/page-watcher.ts';
import type { Shortcut } from '../shared/shortcuts.ts';
import { styles } from './builder.styles.ts';
import { leftToLogIn } from './left-to-log-in.ts';
import { loadRules, rulesCode, wantsRules } from './load-rules.ts';
import type { Dialogs } from './dialogs.ts';
import { takeDrops } from './drops.ts';
import { takeEarlySearch } from './early-search.ts';
import { fetchAhead, importExportCode, loadFailure, loadPanels, loadPreview } from './on-demand.ts';
import { noteReminded } from './reminder.ts';
import { BuilderSession } from './session.ts';
import type { BuildBus, BuildState } from './state.ts';
import { type BuilderTab, tabBar } from './tabs.ts';

/** Only medium and wide layouts have room for the preview, which opens over the others. */
type Layout = 'narrow' | 'flat' | 'low' | 'medium' | 'wide';

const PARTS = 'button, row, search, filter, match, section, counter, notice, warnings, image, face';

/**
 * Lays out the filters, the cards, the army and the preview, and joins them by one bus.
 *
 * @fires kb-connect - The element is in the page and wants its `database`.
 * @slot - Shown until there is a database.
 * @csspart panel - The frame of the cards, and of the army.
 * @csspart tabs - The narrow layout's bar.
 * @csspart dialog - Every dialog.
 */
export class KbBuilder extends LitElement {
	static override styles = [tokens, base, oneLineStyles, styles];
	static override properties = {
		database: { attribute: false },
		trouble: { attribute: false },
		community: { attribute: false },
		site: {},
		budget: {},
		filters: {},
		layout: { state: true },
		tab: { state: true },
		previewing: { state: true },
		previewFailed: { state: true },
		rules: { state: true },
	};

	/** Null when there is none to show. A large one is best given as a prepared `Catalog`. */
	declare database?: Database | null;
	/** Why the cards are not all here. */
	declare trouble?: string;
	/** The way to the site's card pages and accounts, on a page that has them. */
	declare community?: CommunityAccess;
	/** The way to keep the page on this device. Set before the database. */
	declare keeper?: BuildState['keeper'];
	/** Tells this site's saved armies from those of others on the same host. */
	declare site?: string;
	/** Takes the place of the database's budget; 0 means no limit. */
	declare budget?: string | null;
	/** The keys of the fields to offer as filters, joined by commas. */
	declare filters?: string | null;
	declare private layout: Layout;
	declare private tab: BuilderTab;
	declare private previewing: boolean;
	declare private previewFailed: boolean;
	/** How the download of the rules' code stands, once it is wanted. */
	declare private rules?: 'asked' | 'here' | 'failed';

	private catalog?: Catalog;
	private dialogs?: Dialogs;
	/** A phone has the army behind a tab, so its first render leaves that out. */
	private hasArmy = false;
	private readonly host = new HostController<BuilderSession>(this, 'kb-connect');
	private readonly page = new PageWatcher(this, {
		fit: (width, height) => this.fit(width, height),
		shortcut: (name) => this.handleShortcut(name),
		followLink: () => this.followLinks(this.host.session),
		approach: () => this.needPreview(),
	});

	constructor() {
		super();
		this.tab = 'cards';
		takeDrops(this, (files) => {
			this.tab = 'army';
			this.bus?.emit({ type: 'import-files', files });
		});
		new BusLink<BuildState>(this, [
			'roster',
			'budget',
			'textBox',
			'panel',
			'notice',
			'reminding',
			'troubles',
			'announcement',
		]);
	}

	get bus(): BuildBus | undefined {
		return this.host.session?.bus;
	}

	private handleShortcut(name: Shortcut): boolean {
		const { bus } = this;
		if (!bus) return false;
		if (name === 'keys') bus.emit({ type: 'panel', name });
		else if (name === 'search') void this.focusSearch();
		else if (hasFeature(bus.state.catalog.settings, 'undo')) bus.emit({ type: name });
		return true;
	}

	private async focusSearch(): Promise<void> {
		this.tab = 'cards';
		await this.updateComplete;
		this.renderRoot.querySelector('kb-filters')?.focusSearch();
	}

	/** Leaves the army's tab, and takes the focus along. */
	private async showCards(): Promise<void> {
		if (this.tab === 'cards') return;
		this.tab = 'cards';
		await this.updateComplete;
		this.renderRoot.querySelector<HTMLElement>('#cards-tab')?.focus();
	}

	/** A page has one address, which belongs to the first builder that it can be about. */
	private isFirst(among: (other: KbBuilder) => boolean = () => true): boolean {
		return [...document.querySelectorAll('kb-builder')].find(among) === this;
	}

	/** What the address holds under that name, if it is for this builder. */
	private linkTo(name: string, afterDatabase: string): string | null {
		const link = readFragment(name);
		// A lone builder also explains a link that is about other cards.
		const isOurs =
			document.querySelectorAll('kb-builder').length === 1 ||
			this.isFirst(
				({ database }) => !!link?.startsWith(database?.manifest.database + afterDatabase),
			);
		return isOurs ? link : null;
	}

	private followLinks(session?: BuilderSession): void {
		if (!session) return;
		const { bus } = session;
		if (this.linkTo('army', '.')) bus.emit({ type: 'panel', name: 'shared' });
		const card = this.linkTo('add', '/');
		if (!card) return;
		this.tab = 'army';
		loadRules().then(
			({ followAddLink }) => {
				this.rules = 'here';
				return followAddLink(bus, card);
			},
			() => session.reportFailure(),
		);
	}

	private needPreview(): void {
		if (!customElements.get('kb-preview')) loadPreview().catch(() => (this.previewFailed = true));
	}

	private needRules(): void {
		this.rules = 'asked';
		loadRules().then(
			() => (this.rules = 'here'),
			() => (this.rules = 'failed'),
		);
	}

	/** The dialogs' frames come with the rules' code. One that is wanted sooner waits for that. */
	private prepareDialogs(session: BuilderSession): void {
		const { bus } = session;
		if (this.dialogs) return;
		if (rulesCode) {
			const { Dialogs } = rulesCode;
			this.dialogs = new Dialogs(this, { loadPanels, loadFailure });
			adoptStyles(this.shadowRoot!, [...KbBuilder.elementStyles, ...Dialogs.styles]);
		} else if (this.previewing || bus.state.panel) {
			loadRules().then(
				() => (this.rules = 'here'),
				() => {
					this.previewing = false;
					bus.emit({ type: 'panel', name: null });
					session.reportFailure();
				},
			);
		}
	}

	private fit(width: number, height: number): void {
		const between = height < 43 ? 'low' : 'medium';
		const tall = width < 68 ? between : 'wide';
		this.layout = width < 46 ? 'narrow' : height < 32 ? 'flat' : tall;
		this.previewing &&= !this.previewInView;
	}

	private get previewInView(): boolean {
		return this.layout === 'medium' || this.layout === 'wide';
	}

	override willUpdate(changed: PropertyValues): void {
		const { database, bus } = this;
		if (changed.has('database')) {
			if (database instanceof Catalog) this.catalog = database;
			else this.catalog = database ? new Catalog(database) : undefined;
		}
		const { catalog } = this;
		const isBuilding = !!(bus?.state.roster.lines.length || bus?.state.kingdom);
		if (rulesCode) this.rules = 'here';
		else if (!this.rules && catalog && wantsRules(catalog.settings, isBuilding)) this.needRules();
		// Unlisted cards would show for a moment.
		if (catalog?.settings.unlisted && this.rules === 'asked' && !bus) return;
		const session = this.host.open(catalog?.manifest.database, () => this.startSession(catalog!));
		if (!session) return;
		this.prepareDialogs(session);
		this.hasArmy ||= this.layout !== 'narrow' || this.tab === 'army' || isBuilding || !!rulesCode;
		const keys = [
			'database',
			'community',
			'budget',
			'filters',
			...(catalog!.settings.unlisted ? ['rules'] : []),
		];
		if (session.bus === bus && !keys.some((key) => changed.has(key))) {
			if (changed.has('rules')) session.judgeAgain();
			return;
		}
		const budget = parseFloat(this.budget ?? '');
		const filters = this.filters?.split(',').map((key) => key.trim());
		session.bus.publish({ community: this.community, keeper: this.keeper });
		session.configure(catalog!, budget >= 0 ? budget : undefined, filters);
	}

	private startSession(catalog: Catalog): BuilderSession {
		void takeEarlySearch(this);
		this.page.measure();
		const session = new BuilderSession(catalog, this.site ?? '/', this.isFirst(), () => {
			this.previewing = !this.previewInView;
		});
		const { bus } = session;
		bus.watch(() => bus.state.selected && this.needPreview());
		let narrowed = false;
		bus.watch(() => {
			const was = narrowed;
			narrowed = !!bus.state.narrowing?.on;
			if (narrowed && !was) void this.showCards();
		});
		if (leftToLogIn(catalog.manifest.database)) bus.emit({ type: 'panel', name: 'publish' });
		this.followLinks(session);
		fetchAhead(catalog.settings, () => (this.rules = 'here'));
		return session;
	}

	override updated(): void {
		const armyInView = this.layout !== 'narrow' || this.tab === 'army';
		const { reminding, notice, changes } = this.bus?.state ?? {};
		if (rulesCode && reminding && armyInView && !notice && !changes?.length) noteReminded();
	}

	override render(): TemplateResult {
		const { bus, tab } = this;
		if (!bus) return this.database === null ? this.renderNoCards() : html`<slot></slot>`;
		const { state } = bus;
		const narrow = this.layout === 'narrow';
		const panel = (name: BuilderTab, content: unknown): TemplateResult =>
			html`<div
				id=${name}
				class="panel ${narrow && tab !== name ? 'away' : ''}"
				part="panel"
				role=${narrow ? 'tabpanel' : nothing}
				aria-labelledby=${narrow ? `${name}-tab` : nothing}
			>
				${content}
			</div>`;
		const preview = html`<kb-preview class=${this.layout === 'medium' ? 'cramped' : ''} exportparts=${PARTS} .bus=${bus}>${this.renderStandIn()}</kb-preview>`;
		return html`<div class="layout ${this.layout}">
				${narrow ? tabBar(state, tab, (chosen) => (this.tab = chosen)) : nothing}
				${panel(
					'cards',
					html`<kb-filters exportparts=${PARTS} .bus=${bus}></kb-filters>
						<kb-card-list exportparts=${PARTS} .bus=${bus}></kb-card-list>`,
				)}
				${this.previewInView ? preview : nothing}
				${panel('army', this.hasArmy ? html`<kb-army exportparts=${PARTS} .bus=${bus}></kb-army>` : nothing)}
				<div class="troubles" role="alert">${this.renderTroubles(bus)}</div>
			</div>
			${this.previewing ? this.dialogs?.renderPreview(preview, bus, () => (this.previewing = false)) : nothing}
			${state.textBox ? importExportCode?.textBoxDialog(state.textBox, bus) : nothing} ${this.dialogs?.renderPanel(bus)}
<p class="unseen" role="status">${state.announcement}</p>`;
	}

	/** Shows until the preview's code is here, whose shadow root then hides it. */
	private renderStandIn(): TemplateResult | typeof nothing {
		if (customElements.get('kb-preview')) return nothing;
		const text = this.previewFailed ? loadFailure() : __('Select a card to see it here.');
		return html`<div class="stand-in empty muted">${icon('shield')}<p>${text}</p></div>`;
	}

	private renderTroubles({ state }: BuildBus): TemplateResult[] {
		const unjudged =
			this.rules === 'failed' &&
			__(
				'The game’s rules could not be loaded, so they are not checked. Check your connection and reload the page.',
			);
		// The army's own line for a notice comes with the rules' code.
		return [this.trouble, unjudged, !rulesCode && state.notice?.text, ...state.troubles]
			.filter(Boolean)
			.map((trouble) => html`<div part="notice">${oneLine(trouble)}</div>`);
	}

	private renderNoCards(): TemplateResult {
		return html`<div class="panel empty muted" part="panel">
			${icon('shield')}
			<p>${this.trouble ?? __('There are no cards here yet. Please come back soon.')}</p>
		</div>`;
	}
}

define('kb-builder', KbBuilder);

declare global {
	interface HTMLElementTagNameMap {
		'kb-builder': KbBuilder;
	}
}
