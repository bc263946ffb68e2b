import { applyAction, type ArmyAction } from '../../../core/builder/army/actions.ts';
import { type Army, ARMY_FORMAT, blankArmy, readArmy } from '../../../core/builder/army/army.ts';
import { joining } from '../../../core/builder/sync/join.ts';
import { randomId } from '../../shared/storage/local.ts';
import { RecordStore } from '../../shared/storage/record-store.ts';
import type { Armies } from '../armies.ts';
import type { AccountArmies } from './account-armies.ts';

type Action = ArmyAction | { type: 'erase'; version: number };

/** The browser's own armies. A deleted one could be brought back by the next person, so these are emptied. */
const ERASABLE = {
	name: 'army',
	blank: blankArmy,
	read: readArmy,
	apply(army: Army, action: Action, time: number, format: number): Army {
		if (action.type !== 'erase') return applyAction(army, action, time, format);
		// One that another tab has changed meanwhile stays.
		return army.version === action.version ? { ...blankArmy(army.id), deleted: true } : army;
	},
	notes: { newest: ARMY_FORMAT, formatOf: () => ARMY_FORMAT },
};

/**
 * Moves armies from the browser to an account. They leave only once the account's records have them.
 *
 * @returns Whether the browser stored them.
 */
export async function moveIn(
	armies: Army[],
	account: AccountArmies,
	scope: string[],
): Promise<boolean> {
	const { store } = account;
	const held = (id: string) => (store.unreadable.has(id) ? blankArmy(id) : store.get(id));
	if (!(await store.commit(joining(armies, held, randomId)))) return false;
	await erase(armies, scope);
	return true;
}

/** Moves an army that is being built, with no moment at which a change could miss it. */
export async function carryIn(
	army: Army,
	{ store, choice }: AccountArmies,
	own: Pick<Armies, 'store' | 'scope'>,
): Promise<void> {
	choice.choose(army.id);
	store.dispatch([[army.id, { type: 'adopt', army }]]);
	await own.store.saved();
	if (await store.saved()) await erase([army], own.scope);
}

async function erase(armies: Army[], scope: string[]): Promise<void> {
	const own = new RecordStore<Army, Action>(ERASABLE, scope, () => {});
	await own.commit(armies.map(({ id, version }) => [id, { type: 'erase', version }]));
	own.close();
}
