/** Input that cannot be used. The message is for the user, and names the cause and the fix. */
export class Refusal extends Error {
	/** Stable across languages, for callers that offer a remedy. */
	readonly code: string;

	constructor(code: string, message: string) {
		super(message);
		this.name = 'Refusal';
		this.code = code;
	}
}

/** What the work returns, or its refusal. Any other error is a fault, and is thrown on. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
	try {
		return work();
	} catch (error) {
		if (error instanceof Refusal) return error;
		throw error;
	}
}
