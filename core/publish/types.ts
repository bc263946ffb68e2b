import type { Manifest } from '../cards/types.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/**
 * One request to a site. The route is under `kingdom-builder/v1`, as in `/databases/cards`.
 * It resolves with the JSON answer, or rejects with a `Refusal` that has the server's code and
 * message or names what kept the request from reaching WordPress.
 */
export type Transport = (method: Method, route: string, body?: unknown) => Promise<unknown>;

/** A database's current revision, without its cards. */
export interface Summary extends Manifest {
	cardsUrl: string;
	/** Whether a block that names no database shows this one. */
	isDefault: boolean;
}

/** Counts requests: one for each chunk, and a last one that makes them live. */
export interface Progress {
	done: number;
	total: number;
}
