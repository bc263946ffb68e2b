import type { Copy, Store, Visits } from './store.ts';

/** Holds each tab to the copy that it opened with, even if the browser stops the worker. */
export class Tabs {
	/** Undefined until `ready`. */
	visits?: Visits;
	readonly ready: Promise<Visits>;
	readonly #store: Store;

	constructor(store: Store) {
		this.#store = store;
		const none = { loggedIn: false, tabs: {} };
		this.ready = store
			.visits()
			.catch(() => none)
			.then((visits) => (this.visits = visits));
	}

	async hold(client: string, { id, sizes }: Copy, live: boolean): Promise<void> {
		(await this.ready).tabs[client] ??= { copy: id, live, sizes };
	}

	/** The copies of the tabs that are still open. It forgets the others. */
	async copies(isOpen: (client: string) => Promise<unknown>): Promise<string[]> {
		const { tabs } = await this.ready;
		for (const client of Object.keys(tabs)) if (!(await isOpen(client))) delete tabs[client];
		await this.save();
		return Object.values(tabs).map(({ copy }) => copy);
	}

	async save(): Promise<void> {
		const visits = await this.ready;
		// A removed copy must leave nothing behind, and full storage must not stop the page.
		if (await this.#store.copy()) await this.#store.noteVisits(visits).catch(() => {});
	}
}
