import { inTurn } from './download.ts';

/** Of the layout that docs/developer/offline.md describes. */
export const FORMAT = 1;

/** A whole copy of a page. Writing this is what puts it to use. */
export interface Copy {
	format: number;
	/** Names the cache of its files. */
	id: string;
	/** The site's `Standing` that it was made from. */
	version: string;
	cards: string[];
	databases: string[];
	withArt: boolean;
	bytes: number;
	at: number;
	/** When to make it again, even if the site tells of no change. */
	due: number;
	sizes: Record<string, string>;
}

/** What the worker must remember when the browser stops it. */
export interface Visits {
	loggedIn: boolean;
	/** By client. A `live` tab got its page from the network. */
	tabs: Record<string, { copy: string; live: boolean; sizes?: Copy['sizes'] }>;
}

const COPY = 'copy-';

/** One page's caches. Reading never makes one. */
export class Store {
	readonly page: string;
	readonly art: string;
	readonly #prefix: string;
	readonly #index: string;

	constructor(page: string) {
		this.page = page;
		this.#prefix = `kingdom-builder ${page} `;
		this.#index = `${this.#prefix}index`;
		this.art = `${this.#prefix}art`;
	}

	cacheOf(id: string): string {
		return this.#prefix + COPY + id;
	}

	/** It may be of a newer format. */
	copy(): Promise<Copy | undefined> {
		return this.#read(this.#index, 'copy');
	}

	use(copy: Copy): Promise<void> {
		return this.#write(this.#index, 'copy', copy);
	}

	async visits(): Promise<Visits> {
		return (await this.#read<Visits>(this.#index, 'visits')) ?? { loggedIn: false, tabs: {} };
	}

	noteVisits(visits: Visits): Promise<void> {
		return this.#write(this.#index, 'visits', visits);
	}

	/** Copies share the art, so each says what it needs of it before it stores any. */
	claimArt(id: string, addresses: string[]): Promise<void> {
		return this.#write(this.cacheOf(id), 'art', addresses);
	}

	/** Deletes the copies that `isUnwanted` picks, and the art that only they claimed. */
	async sweep(isUnwanted: (id: string) => boolean): Promise<void> {
		const start = this.cacheOf('');
		const ids = (await this.#names(start)).map((name) => name.slice(start.length));
		const unwanted = ids.filter(isUnwanted);
		if (!unwanted.length) return;
		const claims = async (some: string[]) => {
			const lists = some.map((id) => this.#read<string[]>(this.cacheOf(id), 'art'));
			return (await Promise.all(lists)).flatMap((list) => list ?? []);
		};
		const needed = new Set(await claims(ids.filter((id) => !unwanted.includes(id))));
		if (needed.size) {
			const art = await caches.open(this.art);
			const spare = (await claims(unwanted)).filter((address) => !needed.has(address));
			await inTurn(spare, (address) => art.delete(address, { ignoreVary: true }));
		} else {
			await caches.delete(this.art);
		}
		await Promise.all(unwanted.map((id) => caches.delete(this.cacheOf(id))));
	}

	/** The index goes first, so that no part of a copy is ever in use. */
	async clear(): Promise<void> {
		await caches.delete(this.#index);
		await Promise.all((await this.#names(this.#prefix)).map((name) => caches.delete(name)));
	}

	/** Tabs and the worker take turns to make and delete copies. */
	exclusively<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
		return navigator.locks.request(this.#index, { signal }, work) as Promise<T>;
	}

	async #names(start: string): Promise<string[]> {
		return (await caches.keys()).filter((name) => name.startsWith(start));
	}

	#key(name: string): string {
		return new URL(`/kingdom-builder/${name}.json`, this.page).href;
	}

	async #read<T>(cacheName: string, name: string): Promise<T | undefined> {
		try {
			return await (await caches.match(this.#key(name), { cacheName }))?.json();
		} catch {
			// Storage that is damaged or closed must not keep a page from opening over the network.
			return undefined;
		}
	}

	async #write(cacheName: string, name: string, value: unknown): Promise<void> {
		await (await caches.open(cacheName)).put(this.#key(name), new Response(JSON.stringify(value)));
	}
}
