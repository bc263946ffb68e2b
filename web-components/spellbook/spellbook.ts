import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Catalog } from '../../core/cards/catalog.ts';
import type { Database } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Character } from '../../core/spellbook/character.ts';
import type { RuleSet } from '../../core/spellbook/rule-set.ts';
import { SpellList } from '../../core/spellbook/spell-list.ts';
import { likeliestRules } from '../../core/spellbook/spells.ts';
import type { LoadKeeper } from '../../core/shared/keeping.ts';
import '../browse/card-list/card-list.ts';
import '../browse/filters/filters.ts';
import '../browse/preview/preview.ts';
import { base, tokens } from '../shared/base.styles.ts';
import { define } from '../shared/define.ts';
import { dialog, dialogStyles } from '../shared/dialog.ts';
import { HostController } from '../shared/host-controller.ts';
import { linkBoxStyles } from '../shared/link-box.ts';
import { PageWatcher } from '../shared/page-watcher.ts';
import type { Shortcut } from '../shared/shortcuts.ts';
import { BOOK } from '../shared/more-icons.ts';
import { addExample, openLink } from './incoming-links.ts';
import { button } from './controls.ts';
import { libraryDialog } from './dialogs/library.ts';
import { profileDialog } from './dialogs/profile.ts';
import { formStyles } from './forms.styles.ts';
import { header, tabBar } from './header.ts';
import { notice } from './notice.ts';
import { PARTS, pickerPane } from './picker-pane.ts';
import { Picker } from './picker.ts';
import { SpellbookSession } from './session.ts';
import { styles } from './spellbook.styles.ts';
import { booksTab } from './tabs/books.ts';
import { knownTab } from './tabs/known.ts';
import { preparedTab } from './tabs/prepared.ts';
import { nothingHere } from './tabs/rows.ts';
import { tabStyles } from './tabs/tabs.styles.ts';

const TABS = { known: knownTab, prepared: preparedTab, books: booksTab };

/** Only a wide layout has room for the preview, and a narrow one shows the tab or the list. */
type Layout = 'narrow' | 'medium' | 'wide';

/**
 * A character's known spells, prepared spells and books, beside the list of all spells.
 *
 * @fires kb-spellbook-connect - The element is in the page and wants its `database` and `ruleSets`.
 * @slot - Shown until there is a database.
 * @csspart panel - The frame of the tabs, and of the list.
 * @csspart tabs - The three tabs.
 * @csspart row - One spell.
 * @csspart notice - What the latest action did.
 * @csspart dialog - Every dialog.
 */
export class KbSpellbook extends LitElement {
	static override styles = [
		tokens,
		base,
		dialogStyles,
		styles,
		tabStyles,
		formStyles,
		linkBoxStyles,
	];
	static override properties = {
		database: { attribute: false },
		trouble: { attribute: false },
		site: {},
		rules: {},
		example: {},
		layout: { state: true },
	};

	declare database?: Database | null;
	/** Why the spells are not all here. */
	declare trouble?: string;
	/** Tells this site's characters from those of others on the same host. */
	declare site?: string;
	/** A rule set's key. Without it, the spells decide. */
	declare rules?: string | null;
	/** What follows `#character=` in the link of a character that first-time visitors start with. */
	declare example?: string | null;
	/** Set before the database. */
	declare ruleSets: RuleSet[];
	/** The way to keep the page on this device. */
	declare keeper?: LoadKeeper;
	declare private layout: Layout;

	private list?: SpellList;
	private picker?: Picker;
	/** The character for whom the address was last read, and the list that their `held` spells follow. */
	private settled?: { id?: string; list: SpellList; held?: number };
	private hadFocus = false;
	private readonly host = new HostController<SpellbookSession>(this, 'kb-spellbook-connect');
	private readonly page = new PageWatcher(this, {
		fit: (width) => (this.layout = width < 46 ? 'narrow' : width < 72 ? 'medium' : 'wide'),
		shortcut: (name) => this.handleShortcut(name),
		followLink: () => this.followLink(),
	});

	private get session(): SpellbookSession | undefined {
		return this.host.session;
	}

	private handleShortcut(name: Shortcut): boolean {
		const { session } = this;
		if (!session?.character || name === 'keys') return false;
		if (name === 'search') {
			session.show({ picking: true });
			void this.updateComplete.then(() =>
				this.renderRoot.querySelector('kb-filters')?.focusSearch(),
			);
		} else session.dispatch({ type: name, id: session.character.id });
		return true;
	}

	private handleClick({ target }: Event): void {
		const id = (target as Element).closest<HTMLElement>('[data-spell]')?.dataset.spell;
		if (!id || !this.picker) return;
		this.picker.show(id);
		this.openPreview();
	}

	private followLink(): void {
		if (this.session)
			openLink(this.session, document.querySelectorAll(this.localName).length === 1);
	}

	private openPreview(): void {
		if (this.layout !== 'wide')
			this.session?.open({ title: __('Spell'), render: () => this.renderPreview() });
	}

	override willUpdate(changed: PropertyValues): void {
		const { database } = this;
		if (changed.has('database'))
			this.list = database
				? new SpellList(database instanceof Catalog ? database : new Catalog(database))
				: undefined;
		const { list } = this;
		if (!list?.fields) return;
		const session = this.host.open(list.catalog.manifest.database, () => this.startSession(list));
		if (!session) return;
		session.list = list;
		session.keeper = this.keeper;
		if (session.characters.store.loaded) this.settle(session);
		this.picker?.sync();
		this.hadFocus = !!this.shadowRoot?.activeElement;
	}

	private startSession(list: SpellList): SpellbookSession {
		this.page.measure();
		const rules =
			this.ruleSets.find(({ key }) => key === this.rules) ??
			likeliestRules(this.ruleSets, list.all);
		const session = new SpellbookSession(list, rules, this.site ?? '/', () => this.requestUpdate());
		this.picker = new Picker(session, () => this.openPreview());
		this.settled = undefined;
		return session;
	}

	/** Does what is due when storage has been read, and when the character or the spells change. */
	private settle(session: SpellbookSession): void {
		const before = this.settled;
		if (!before) addExample(session, this.example);
		const { character, list } = session;
		// A book from elsewhere brings its own copies of spells, which may be out of date.
		const held = character?.spells.length;
		this.settled = { id: character?.id, list, held };
		if (before?.list === list && before.id === character?.id && before.held === held) return;
		const spells = list.changedAmong(character?.spells ?? []);
		if (character && spells.length)
			session.characters.dispatch({ type: 'renew', id: character.id, spells }, false);
		// A dialog belongs to the character that it was opened for, whom another tab may have deleted.
		if (before?.id && before.id !== character?.id && !session.view.dialog?.lasting)
			session.view.dialog = undefined;
		if (!before || before.id !== character?.id) this.followLink();
	}

	override updated(): void {
		const active = this.shadowRoot?.activeElement as HTMLElement | null;
		if (!this.hadFocus || (active && getComputedStyle(active).visibility !== 'hidden')) return;
		// The control that had the focus has gone, as a row does when its spell is removed.
		const covered = this.layout === 'narrow' && this.session?.view.picking;
		const heir =
			this.renderRoot.querySelector<HTMLElement>('dialog[open] button') ??
			this.renderRoot.querySelector<HTMLElement>(covered ? '.picker .narrow-only' : '#tab');
		heir?.focus({ preventScroll: true });
	}

	override render(): TemplateResult {
		const { session, picker } = this;
		if (!session?.characters.store.loaded || !picker) return this.renderWithoutSpells();
		const { character, view, characters } = session;
		const { dialog: open } = view;
		return html`<div class="layout ${this.layout} ${view.picking ? 'picking' : ''} ${character ? '' : 'vacant'}">
				${character ? this.renderCharacter(session, picker, character) : this.renderWelcome(session)}
				<div class="foot">
					<div role="alert">${[this.trouble, characters.trouble].filter(Boolean).map((text) => html`<p class="trouble" part="notice">${text}</p>`)}</div>
					${notice(session, !open)}
				</div>
			</div>
			${
				open
					? keyed(
							open,
							dialog(
								open.title,
								html`<div class="sheet-body">${open.render()}</div>${notice(session, true)}`,
								() => session.closeDialog(open),
							),
						)
					: nothing
			}`;
	}

	private renderCharacter(
		session: SpellbookSession,
		picker: Picker,
		character: Character,
	): TemplateResult {
		const { tab } = session.view;
		return html`${header(session, character, this)}
			<div class="panel sheets" part="panel">
				${tabBar(session)}
				${keyed(
					tab,
					html`<div id="tab" role="tabpanel" tabindex="0" aria-labelledby="${tab}-tab" @click=${this.handleClick}>${TABS[tab](session, character)}</div>`,
				)}
			</div>
			${pickerPane(session, picker)} ${this.layout === 'wide' ? html`<div class="preview">${this.renderPreview()}</div>` : nothing}`;
	}

	private renderPreview(): TemplateResult {
		return html`<kb-preview exportparts=${PARTS} .bus=${this.picker?.bus}></kb-preview>`;
	}

	private renderWelcome(session: SpellbookSession): TemplateResult {
		const buttons = [
			button(__('Create a character'), () => session.open(profileDialog(session)), {
				look: 'primary',
			}),
			button(__('Restore characters…'), () => session.open(libraryDialog(session, this))),
		];
		const text = __(
			'Keep track of a caster’s known spells, prepared spells and books. Everything is saved in this browser, with no account.',
		);
		return html`<div class="panel sheets" part="panel">${nothingHere(BOOK, text, session.characters.locked ? nothing : buttons)}</div>`;
	}

	private renderWithoutSpells(): TemplateResult {
		if (this.database === undefined || this.list?.fields) return html`<slot></slot>`;
		const text = this.list
			? __(
					'This list cannot be read as spells. It needs a Level column such as “Sor/Wiz 3, Fire 3”, or a Level and a Classes column.',
				)
			: (this.trouble ?? __('There are no spells here yet. Please come back soon.'));
		return html`<div class="layout vacant"><div class="panel sheets" part="panel">${nothingHere(BOOK, text)}</div></div>`;
	}
}

define('kb-spellbook', KbSpellbook);

declare global {
	interface HTMLElementTagNameMap {
		'kb-spellbook': KbSpellbook;
	}
}
