import { recall, remember } from '../shared/storage/local.ts';

const key = (database: string): string => `left-to-log-in:${database}`;

/** The id of the army that this tab was about to publish when it went to log in. */
export const leftToLogIn = (database: string): unknown => recall(key(database), 'sessionStorage');

/** @param army Null once the player is back. */
export const noteLeaving = (database: string, army: string | null): void =>
	void remember(key(database), army, 'sessionStorage');
