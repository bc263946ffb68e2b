import type { Copy, Store, Visits } from './store.ts';

/** Holds each tab to the copy that it opened with, even if the browser stops the worker. */
export class Tabs {
	/** Undefined until `ready`. */
	visits?: Visits;
	readonly ready: Promise<Visits>;
	readonly #store: Store;
	/** Tabs that have asked for no file yet, which a browser may not list. */
	readonly #opening = new Set<string>();
	#saving: Promise<unknown> = Promise.resolve();
	#hasEnded = false;

	constructor(store: Store) {
		this.#store = store;
		this.ready = store.visits().then((visits) => (this.visits = visits));
	}

	async hold(client: string, { id, sizes }: Copy): Promise<void> {
		this.#opening.add(client);
		(await this.ready).tabs[client] = { copy: id, live: false, sizes };
	}

	/** Takes on a tab that has just kept the page, perhaps after its earlier copy was removed. */
	async adopt(client: string, { id, sizes }: Copy): Promise<void> {
		this.#hasEnded = false;
		const { tabs } = await this.ready;
		const held = tabs[client]?.copy;
		if (held && (await caches.has(this.#store.cacheOf(held)))) return;
		tabs[client] = { copy: id, live: true, sizes };
	}

	/** What is known of a tab that asks for a file. */
	async of(client: string): Promise<Visits['tabs'][string] | undefined> {
		this.#opening.delete(client);
		return (await this.ready).tabs[client];
	}

	/** The copies of the tabs that are still open. It forgets the others. */
	async copies(isOpen: (client: string) => Promise<unknown>): Promise<string[]> {
		const { tabs } = await this.ready;
		for (const client of Object.keys(tabs)) {
			if (!this.#opening.has(client) && !(await isOpen(client))) delete tabs[client];
		}
		await this.save();
		return Object.values(tabs).map(({ copy }) => copy);
	}

	/** A removed copy must leave nothing behind, and full storage must not stop the page. */
	save(): Promise<unknown> {
		const write = async () => {
			if (this.#hasEnded || !(await this.#store.copy())) return;
			await this.#store.noteVisits(await this.ready);
		};
		return (this.#saving = this.#saving.then(write).catch(() => {}));
	}

	/** Once this is done, nothing more is stored. */
	async end(): Promise<void> {
		this.#hasEnded = true;
		await this.#saving;
	}
}
