import { applyAction, type ArmyAction } from '../../core/army/actions.ts';
import { type Army, blankArmy, readArmy } from '../../core/army/army.ts';
import { __ } from '../../core/i18n.ts';
import { randomId, recall, remember } from '../storage/local.ts';
import { RecordStore } from '../storage/record-store.ts';

const ARMY = { name: 'army', blank: blankArmy, read: readArmy, apply: applyAction };

/** The armies that this browser holds for one database, and which of them is open. */
export class Armies {
	private readonly store: RecordStore<Army, ArmyAction>;
	private readonly openKey: string;
	private openId?: string;
	private readonly unborn = blankArmy(randomId());

	constructor(scope: string[], onChange: () => void) {
		this.store = new RecordStore(ARMY, scope, onChange);
		this.openKey = `open-army:${JSON.stringify(scope)}`;
	}

	/** Until this tab has an army of its own it follows the others, so that two tabs share one. */
	get open(): Army {
		if (!this.openId || this.isUnusable(this.openId)) {
			const latest = this.store.all().sort((a, b) => b.updated - a.updated)[0];
			this.openId = [recall(this.openKey), latest?.id].find(
				(id): id is string => typeof id === 'string' && !this.isUnusable(id),
			);
		}
		if (!this.openId) return this.unborn;
		return this.store.get(this.openId) ?? blankArmy(this.openId);
	}

	dispatch(action: ArmyAction): void {
		this.openId = this.open.id;
		remember(this.openKey, this.openId);
		this.store.dispatch(this.openId, action);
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
		return this.store.unreadable.has(id) && !this.store.get(id);
	}
}
