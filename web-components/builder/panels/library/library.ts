import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type Army, blankArmy } from '../../../../core/builder/army/army.ts';
import { ARMY_BACKUP, type SavedArmy } from '../../../../core/builder/army/backup.ts';
import { derivedName } from '../../../../core/shared/derived-name.ts';
import { hasFeature } from '../../../../core/cards/features.ts';
import { __, __list, _nList } from '../../../../core/shared/i18n.ts';
import { LIMITS } from '../../../../core/shared/limits.ts';
import { titleOf } from '../../army-title.ts';
import { viewArmy } from '../../army-view.ts';
import type { ArmyView, BuildChannel, BuildIntent, BuildState } from '../../state.ts';
import { icon } from '../../../shared/icons.ts';
import { BRANCH } from '../../../shared/more-icons.ts';
import { candidatesOf } from '../compare/candidates.ts';
import { legalityStyles } from '../legality.ts';
import { Panel } from '../panel.ts';
import { BackupButtons } from '../../../shared/backup-buttons.ts';
import { BusLink } from '../../../shared/bus.ts';
import { accountQuestions, whereKept } from './account.ts';
import { draftFormats, newDraft } from './drafts.ts';
import { styles } from './library.styles.ts';
import { groupDrafts } from './draft-groups.ts';
import { summary } from './summary.ts';

const newestFirst = (a: Army, b: Army): number => b.updated - a.updated;

/** Every army in this browser, with its drafts. */
export class LibraryPanel extends Panel {
	static override styles = [Panel.styles, styles, legalityStyles];
	static override properties = { expanded: { state: true }, justDeleted: { state: true } };

	readonly heading = __list(this.bus.state, 'Your armies');
	/** The id of the army whose actions are shown. */
	declare private expanded?: string;
	/** The id of the army whose row offers to undo its deletion. */
	declare private justDeleted?: string;
	/** Each army's time when it was first listed, so that rows do not move under the pointer. */
	private readonly times = new Map<string, number>();
	private hadFocus = false;
	private readonly backup = new BackupButtons<SavedArmy>(this, {
		kind: ARMY_BACKUP,
		origin: () => {
			const { manifest, settings } = this.bus.state.catalog;
			return { database: manifest.database, title: settings.title };
		},
		held: () => this.bus.state.armies.filter(({ deleted }) => !deleted),
		add: (armies) => new Promise((done) => this.bus.emit({ type: 'restore', armies, done })),
		savedText: (count) =>
			_nList(
				this.bus.state,
				'%s army was put in a file to download.',
				'%s armies were put in a file to download.',
				count,
			),
		restoredText: (count) =>
			_nList(this.bus.state, '%s army was restored.', '%s armies were restored.', count),
	});

	constructor(bus: BuildChannel) {
		super(bus);
		new BusLink<BuildState>(this, ['account']);
	}

	override willUpdate(): void {
		this.hadFocus = !!this.shadowRoot?.activeElement;
		for (const { id, updated } of this.bus.state.armies) {
			if (!this.times.has(id)) this.times.set(id, updated);
		}
	}

	override updated(): void {
		// Another tab can take away the row that has the focus.
		if (this.hadFocus && !this.shadowRoot?.activeElement)
			this.renderRoot.querySelector('button')?.focus();
	}

	private async focusOn(selector: string): Promise<void> {
		await this.updateComplete;
		this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
	}

	private leaveWith(intent: BuildIntent): void {
		this.close();
		this.bus.emit(intent);
	}

	/** Without it the list still opens, for backups and for armies that the player already has. */
	private get allowsMany(): boolean {
		return hasFeature(this.bus.state.catalog.settings, 'armies');
	}

	/** Numbered where it could not otherwise be told from another that has no name. */
	private create(): void {
		const { state } = this.bus;
		const taken = new Set(
			state.armies.filter(({ deleted }) => !deleted).map((army) => titleOf(army, state)),
		);
		const usual = titleOf(blankArmy(''), state);
		let name = '';
		// translators: 1: a format, such as "Kingdom"; 2: a number that tells it from others.
		for (let number = 2; taken.has(name || usual); number++) name = __('%1$s %2$s', usual, number);
		this.leaveWith({ type: 'create', contents: { name, entries: [] } });
	}

	private rename({ id }: Army): void {
		this.bus.emit({ type: 'open', id });
		this.bus.emit({ type: 'panel', name: 'details' });
	}

	private duplicate({ army: { notes, formatKey, kingdom, entries }, title }: ArmyView): void {
		const name = derivedName(title, (kept) => __('%s (copy)', kept));
		this.leaveWith({ type: 'create', contents: { name, notes, formatKey, kingdom, entries } });
	}

	private delete({ id }: Army): void {
		this.justDeleted = id;
		this.expanded = undefined;
		this.bus.emit({ type: 'delete', id });
		void this.focusOn('.undo button');
	}

	private undelete({ id }: Army): void {
		this.justDeleted = undefined;
		this.bus.emit({ type: 'undelete', id });
		void this.focusOn(`[data-id="${CSS.escape(id)}"] .open`);
	}

	override render(): TemplateResult {
		const { armies, catalog } = this.bus.state;
		const timeOf = ({ id }: Army): number => this.times.get(id) ?? 0;
		const listed = armies
			.filter(({ id, deleted }) => !deleted || id === this.justDeleted)
			.sort((a, b) => timeOf(b) - timeOf(a));
		const count = listed.filter(({ deleted }) => !deleted).length;
		return html`${accountQuestions(this.bus.state)}
<div class="top buttons">
				<p class="muted">${count ? _nList(this.bus.state, '%s army', '%s armies', count) : __list(this.bus.state, 'None yet. An army is saved as you build it.')}</p>
				${this.allowsMany ? html`<button class="new primary" @click=${this.create}>${icon('plus')} ${__list(this.bus.state, 'New army')}</button>` : nothing}
			</div>
			<ul class="groups" ?hidden=${!listed.length}>
				${repeat(
					groupDrafts(listed),
					({ army }) => army.id,
					({ army, drafts }) => html`<li>${this.renderArmy(army)}${this.renderDrafts(drafts)}</li>`,
				)}
			</ul>
			${this.renderDeleted()}
			<div class="backup">
				${whereKept(this.bus.state)}
				${hasFeature(catalog.settings, 'backup') ? this.backup.render() : nothing}
			</div>`;
	}

	private renderDrafts(drafts: Army[]): unknown {
		if (!drafts.length) return nothing;
		return html`<ul class="drafts" aria-label=${__('Drafts')}>
			${repeat(
				drafts,
				({ id }) => id,
				(draft) => html`<li>${this.renderArmy(draft, true)}</li>`,
			)}
		</ul>`;
	}

	private renderArmy(army: Army, nested = false): TemplateResult {
		const { state } = this.bus;
		const { id } = army;
		const view = viewArmy(army, state);
		if (army.deleted) {
			return html`<div class="undo">
				<span id="deleted" class="muted">${__('“%s” was deleted.', view.title)}</span>
				<button aria-describedby="deleted" @click=${() => this.undelete(army)}>${__('Undo')}</button>
			</div>`;
		}
		const expanded = this.expanded === id;
		return html`<div class="army" data-id=${id}>
			<button class="open quiet" aria-current=${id === state.army.id} @click=${() => this.leaveWith({ type: 'open', id })}>
				${nested ? icon(BRANCH) : nothing} ${summary(view, state)}
			</button>
			<button
				class="toggle quiet square"
				aria-label=${__('Actions for %s', view.title)}
				aria-expanded=${expanded}
				@click=${() => (this.expanded = expanded ? undefined : id)}
			>
				${icon('more')}
			</button>
			${expanded ? this.renderActions(view) : nothing}
		</div>`;
	}

	private renderActions(view: ArmyView): TemplateResult {
		const { state } = this.bus;
		const formats = view.roster.lines.length ? draftFormats(view, state) : [];
		const drafts = formats.map((format) => {
			const create = (): void =>
				this.leaveWith({ type: 'create', contents: newDraft(view, format, state.armies) });
			const label = formats.length > 1 ? __('New draft: %s', format.label) : __('New draft');
			return html`<button @click=${create}>${label}</button>`;
		});
		const edits = html`<button @click=${() => this.rename(view.army)}>${__('Rename')}</button>
			<button @click=${() => this.duplicate(view)}>${__('Duplicate')}</button>`;
		const canCompare = view.army.entries.length && candidatesOf(state).length > 1;
		const compare = (): void =>
			this.bus.emit({ type: 'panel', name: 'compare', subject: view.army.id });
		return html`<div class="actions buttons">
			${drafts} ${this.allowsMany ? edits : nothing}
			${canCompare ? html`<button @click=${compare}>${__('Compare')}</button>` : nothing}
			<button class="danger" @click=${() => this.delete(view.army)}>${__('Delete')}</button>
		</div>`;
	}

	private renderDeleted(): unknown {
		const { state } = this.bus;
		const deleted = state.armies.filter((army) => army.deleted).sort(newestFirst);
		if (!deleted.length) return nothing;
		const row = (army: Army): TemplateResult =>
			html`<li>
				<div id="gone-${army.id}">${summary(viewArmy(army, state), state)}</div>
				<button aria-describedby="gone-${army.id}" @click=${() => this.undelete(army)}>${__('Bring back')}</button>
			</li>`;
		return html`<details>
			<summary>${__('Recently deleted')}</summary>
			<ul>${repeat(deleted.slice(0, LIMITS.deletedArmiesKept), ({ id }) => id, row)}</ul>
		</details>`;
	}
}
