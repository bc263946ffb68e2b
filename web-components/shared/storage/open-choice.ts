import { recall, remember } from './local.ts';

/** Which record is open. A tab keeps its own across reloads; a new tab takes the latest choice. */
export class OpenChoice {
	private readonly key: string;
	private id?: string;

	constructor(name: string, scope: string[]) {
		this.key = `${name}:${JSON.stringify(scope)}`;
	}

	choose(id: string): void {
		this.id = id;
		remember(this.key, id);
		remember(this.key, id, 'sessionStorage');
	}

	/** The choice that still stands, or else the first of the others that can be opened. */
	find(canOpen: (id: string) => boolean, others: () => { id: string }[]): string | undefined {
		if (this.id && canOpen(this.id)) return this.id;
		const remembered = [recall(this.key, 'sessionStorage'), recall(this.key)];
		this.id = [...remembered, ...others().map(({ id }) => id)].find(
			(id): id is string => typeof id === 'string' && canOpen(id),
		);
		if (this.id) remember(this.key, this.id, 'sessionStorage');
		return this.id;
	}
}
