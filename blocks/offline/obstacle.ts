/** The site's own word that a page is not to be kept. */
const FINAL = ['private', 'off', 'gone'] as const;

type Cause = (typeof FINAL)[number] | 'unreachable' | 'changed';

/** Why no copy was made. It has no words, since the worker has no translations. */
export class Obstacle extends Error {
	override readonly cause: Cause;

	constructor(cause: Cause) {
		super(cause);
		this.cause = cause;
	}
}

export const endsKeeping = (error: unknown): boolean =>
	error instanceof Obstacle && FINAL.some((cause) => cause === error.cause);

export const isStorageFull = (error: unknown): boolean =>
	(error as Error | undefined)?.name === 'QuotaExceededError';
