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
