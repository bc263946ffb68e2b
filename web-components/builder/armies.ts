import { applyAction, type ArmyAction, noteFormat } from '../../core/builder/army/actions.ts';
import {
	type Army,
	ARMY_FORMAT,
	blankArmy,
	type ArmyContents,
	readArmy,
} from '../../core/builder/army/army.ts';
import { __list, type Worded } from '../../core/shared/i18n.ts';
import { randomId } from '../shared/storage/local.ts';
import { OpenChoice } from '../shared/storage/open-choice.ts';
import { RecordStore } from '../shared/storage/record-store.ts';

const ARMY = {
	name: 'army',
	blank: blankArmy,
	read: readArmy,
	apply: applyAction,
	notes: { newest: ARMY_FORMAT, formatOf: noteFormat },
};

/** The armies that this browser holds for one database, and which of them is open. */
export class Armies {
	/** The site and the database. */
	readonly scope: string[];
	/** An account puts its own store and choice here while it is logged in. */
	store: RecordStore<Army, ArmyAction>;
	choice: OpenChoice;
	/** In a game with accounts. Resolves once it is known whose armies to show. */
	ready?: Promise<void>;
	/** Why the account does not have everything. */
	refusals: string[] = [];
	/** Whether the player has changed anything since the page opened. */
	touched = false;
	/** The army that the player's first change began, if there was none to open. */
	begun?: string;
	/** The army that was open when it was deleted, which opens again if that is undone. */
	private leftId?: string;
	private unborn = blankArmy(randomId());
	readonly onChange: () => void;

	constructor(scope: string[], onChange: () => void) {
		this.scope = scope;
		this.store = new RecordStore(ARMY, scope, onChange);
		this.choice = new OpenChoice('open-army', scope);
		this.onChange = onChange;
	}

	/** Deleted ones too. */
	get all(): Army[] {
		return this.store.all().filter(({ version }) => version > 0);
	}

	/** This tab's army. Until it has one it follows the others, so that two new tabs share one. */
	get open(): Army {
		const id = this.choice.find(
			(id) => !(this.store.get(id)?.deleted ?? this.store.unreadable.has(id)),
			() => this.all.sort((a, b) => b.updated - a.updated),
		);
		if (id) return this.store.get(id) ?? blankArmy(id);
		if (this.store.get(this.unborn.id)) this.unborn = blankArmy(randomId());
		return this.unborn;
	}

	choose(id: string): void {
		this.choice.choose(id);
		this.onChange();
	}

	/** Changes the open army. */
	dispatch(action: ArmyAction): void {
		const { id } = this.open;
		if (id === this.unborn.id) this.begun ??= id;
		this.choice.choose(id);
		this.save(id, action);
	}

	/** @returns The new army's id. */
	create(contents: ArmyContents): string {
		const id = randomId();
		this.save(id, { type: 'create', contents });
		return id;
	}

	restore(armies: (ArmyContents & { id: string })[]): Promise<boolean> {
		return this.store.commit(
			armies.map(({ id, ...contents }) => [id, { type: 'create', contents }]),
		);
	}

	setDeleted(id: string, deleted: boolean): void {
		if (deleted && id === this.open.id) this.leftId = id;
		this.save(id, { type: 'delete', deleted });
		// The next page must not start on a deleted army while it waits for storage.
		this.choose(!deleted && id === this.leftId ? id : this.open.id);
	}

	private save(id: string, action: ArmyAction): void {
		this.touched = true;
		this.store.dispatch([[id, action]]);
	}

	troubles(game: Worded): string[] {
		const { failing, unreadable } = this.store;
		const reasons = [...unreadable.values()];
		return [
			failing &&
				__list(
					game,
					'This browser will not save your army: its storage is full or blocked. Export the army to keep it.',
				),
			reasons.includes('newer') &&
				__list(
					game,
					'A saved army comes from a newer version of this builder and was left untouched. Reload the page to open it.',
				),
			reasons.includes('damaged') &&
				__list(game, 'A saved army is damaged and cannot be opened. It was left untouched.'),
			...this.refusals,
		].filter((trouble) => typeof trouble === 'string');
	}
}
