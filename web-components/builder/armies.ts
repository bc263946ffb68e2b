import { applyAction, type ArmyAction } from '../../core/builder/army/actions.ts';
import { type Army, blankArmy, type ArmyContents, readArmy } from '../../core/builder/army/army.ts';
import { __ } from '../../core/shared/i18n.ts';
import { randomId, recall, remember } from '../shared/storage/local.ts';
import { RecordStore } from '../shared/storage/record-store.ts';

type Aimed = [id: string, action: ArmyAction];

const ARMY = { name: 'army', blank: blankArmy, read: readArmy, apply: applyAction };

/** The armies that this browser holds for one database, and which of them is open. */
export class Armies {
	private readonly store: RecordStore<Army, ArmyAction>;
	private readonly openKey: string;
	private openId?: string;
	/** The army that was open when it was deleted, which opens again if that is undone. */
	private leftId?: string;
	private unborn = blankArmy(randomId());
	private readonly onChange: () => void;
	private onFirstSave?: () => void;

	constructor(scope: string[], onChange: () => void, onFirstSave: () => void) {
		this.store = new RecordStore(ARMY, scope, onChange);
		this.openKey = `open-army:${JSON.stringify(scope)}`;
		this.onChange = onChange;
		this.onFirstSave = onFirstSave;
	}

	/** Deleted ones too. */
	get all(): Army[] {
		return this.store.all().filter(({ version }) => version > 0);
	}

	/**
	 * This tab's army, which it keeps across reloads. Until it has one it follows the others, so
	 * that two new tabs share one.
	 */
	get open(): Army {
		if (!this.openId || this.isUnusable(this.openId)) {
			const latest = this.all.sort((a, b) => b.updated - a.updated).map(({ id }) => id);
			this.openId = [recall(this.openKey, 'sessionStorage'), recall(this.openKey), ...latest].find(
				(id): id is string => typeof id === 'string' && !this.isUnusable(id),
			);
		}
		if (this.openId) return this.store.get(this.openId) ?? blankArmy(this.openId);
		if (this.store.get(this.unborn.id)) this.unborn = blankArmy(randomId());
		return this.unborn;
	}

	choose(id: string): void {
		this.keepOpen(id);
		this.onChange();
	}

	/** Changes the open army. */
	dispatch(action: ArmyAction): void {
		const { id } = this.open;
		this.keepOpen(id);
		this.save([id, action]);
	}

	/** @returns The new army's id. */
	create(contents: ArmyContents): string {
		const id = randomId();
		this.save([id, { type: 'create', contents }]);
		return id;
	}

	restore(armies: (ArmyContents & { id: string })[]): void {
		this.save(...armies.map(({ id, ...contents }): Aimed => [id, { type: 'create', contents }]));
	}

	setDeleted(id: string, deleted: boolean): void {
		if (deleted && id === this.open.id) this.leftId = id;
		this.save([id, { type: 'delete', deleted }]);
		// The next page must not start on a deleted army while it waits for storage.
		this.choose(!deleted && id === this.leftId ? id : this.open.id);
	}

	private keepOpen(id: string): void {
		this.openId = id;
		remember(this.openKey, id);
		remember(this.openKey, id, 'sessionStorage');
	}

	private save(...actions: Aimed[]): void {
		this.store.dispatchAll(actions);
		this.onFirstSave?.();
		this.onFirstSave = undefined;
	}

	get troubles(): string[] {
		const { failing, unreadable } = this.store;
		const reasons = [...unreadable.values()];
		return [
			failing &&
				__(
					'This browser will not save your army: its storage is full or blocked. Export the army to keep it.',
				),
			reasons.includes('newer') &&
				__(
					'A saved army comes from a newer version of this builder and was left untouched. Reload the page to open it.',
				),
			reasons.includes('damaged') &&
				__('A saved army is damaged and cannot be opened. It was left untouched.'),
		].filter((trouble) => typeof trouble === 'string');
	}

	refresh(): void {
		void this.store.refresh();
	}

	close(): void {
		void this.store.close();
	}

	private isUnusable(id: string): boolean {
		return this.store.get(id)?.deleted ?? this.store.unreadable.has(id);
	}
}
