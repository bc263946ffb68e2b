import { __ } from '../../core/shared/i18n.ts';
import { act, type Action, refusalReport } from '../../core/spellbook/act.ts';
import type { ActionReport } from '../../core/spellbook/actions/action-run.ts';
import { defaultBookOf } from '../../core/spellbook/books.ts';
import { type Caster, castersOf } from '../../core/spellbook/caster.ts';
import type { Book, Character } from '../../core/spellbook/character.ts';
import type { SpellGame } from '../../core/spellbook/links-and-files.ts';
import type { PartyAction } from '../../core/spellbook/party.ts';
import type { RuleSet } from '../../core/spellbook/rule-set.ts';
import type { SpellList } from '../../core/spellbook/spell-list.ts';
import type { LoadKeeper } from '../../core/shared/keeping.ts';
import { randomId } from '../shared/storage/local.ts';
import { Characters } from './characters.ts';

type SpellbookTab = 'known' | 'prepared' | 'books';

/** A dialog. It keeps what is typed in it until it is closed. */
export interface DialogContent {
	title: string;
	render(): unknown;
	/** Whether it stays open when another character takes the open one's place. */
	lasting?: boolean;
	onClose?(): void;
}

/** Actions that bring in a character or a book, whose source the player may then throw away. */
const ARRIVALS: PartyAction['type'][] = ['create', 'add', 'receive'];

/** What the player is looking at, none of which is saved. */
interface SpellbookView {
	tab: SpellbookTab;
	classKey?: string;
	bookId?: string;
	dialog?: DialogContent;
	/** The latest action's outcome, and the action, to try again in another book. */
	notice?: ActionReport & { action?: Action; onDismiss?(): void };
	/** Whether the list of spells covers the tab, where there is no room for both. */
	picking: boolean;
}

/** One block's state. The tabs and dialogs read it, and ask it for every change. */
export class SpellbookSession {
	readonly rules: RuleSet;
	readonly characters: Characters;
	readonly update: () => void;
	list: SpellList;
	keeper?: LoadKeeper;
	view: SpellbookView = { tab: 'known', picking: false };
	/** Ends what the session's picker keeps running. */
	onClose?: () => void;
	/** A link that the player has accepted, which stays in the address until its copy is stored. */
	takenLink?: string;
	private derived?: { character: Character; casters: Caster[] };

	constructor(list: SpellList, rules: RuleSet, site: string, update: () => void) {
		this.list = list;
		this.rules = rules;
		this.update = update;
		this.characters = new Characters([site, this.game.database], rules, update);
	}

	close(): void {
		this.characters.store.close();
		this.onClose?.();
	}

	get game(): SpellGame {
		return { database: this.list.catalog.manifest.database, rules: this.rules };
	}

	get character(): Character | undefined {
		return this.characters.open;
	}

	get casters(): Caster[] {
		const { character } = this;
		if (!character) return [];
		if (this.derived?.character !== character)
			this.derived = { character, casters: castersOf(character, this.rules) };
		return this.derived.casters;
	}

	/** The class in view. The Spellbooks tab is about the class that uses books. */
	get caster(): Caster | undefined {
		const { casters, view } = this;
		if (view.tab === 'books')
			return casters.find(({ casting, taken }) => casting.learns === 'books' && taken.level);
		return casters.find(({ key }) => key === view.classKey) ?? casters[0];
	}

	get book(): Book | undefined {
		const { character } = this;
		return (
			character &&
			(character.books.find(({ id }) => id === this.view.bookId) ??
				defaultBookOf(character) ??
				character.books[0])
		);
	}

	show(changes: Partial<SpellbookView>): void {
		this.view = { ...this.view, ...changes };
		this.update();
	}

	open(dialog: DialogContent): void {
		this.show({ dialog, notice: undefined });
	}

	/** A refusal goes with its dialog. Word of what was done stays. */
	closeDialog(dialog: DialogContent): void {
		const { notice, dialog: open } = this.view;
		dialog.onClose?.();
		if (dialog === open)
			this.show({ dialog: undefined, notice: notice?.done ? notice : undefined });
	}

	choose(id: string): void {
		this.characters.choice.choose(id);
		this.show({ classKey: undefined, bookId: undefined, dialog: undefined, picking: false });
	}

	/** @returns Whether anything was done. */
	dispatch(action: PartyAction): boolean {
		const report = this.characters.dispatch(action);
		const notice = { ...report, action: action.type === 'change' ? action.action : undefined };
		if (report.done && ARRIVALS.includes(action.type)) void this.showOnceStored(notice);
		else this.show({ notice });
		return !!report.done;
	}

	/** A failure has an alert of its own. */
	private async showOnceStored(notice: ActionReport): Promise<void> {
		const waiting = { done: __('Saving…'), refused: [] };
		this.show({ notice: waiting });
		const stored = await this.characters.store.saved();
		if (this.view.notice === waiting) this.show({ notice: stored ? notice : undefined });
	}

	/** Changes the open character. */
	change(action: Action): boolean {
		const { character } = this;
		return (
			!!character && this.dispatch({ type: 'change', id: character.id, action, seed: randomId() })
		);
	}

	/** Changes the open character, and closes the dialog unless that was refused. */
	submit(action: Action): boolean {
		const done = this.change(action);
		if (done) this.show({ dialog: undefined });
		return done;
	}

	/** What an action would do. */
	foresee(action: Action): ActionReport {
		return act(this.character!, action, this.rules, '').report;
	}

	/** Runs something that reads a link or a file, and shows its refusal. */
	async attempt(read: () => unknown, onDismiss?: () => void): Promise<void> {
		try {
			await read();
		} catch (error) {
			this.show({ notice: { ...refusalReport(error), onDismiss } });
		}
	}
}
