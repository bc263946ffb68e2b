import { request, withBody } from './site.ts';

/** As many as a browser asks of one host. */
const AT_ONCE = 6;

/** The guess for a file that another host does not let us read. */
const OPAQUE_BYTES = 100_000;

export const isOpaque = ({ type }: Response): boolean => type === 'opaque';

export const isFound = (response: Response): boolean => response.ok || isOpaque(response);

export const bytesOf = (response: Response): number =>
	isOpaque(response) ? OPAQUE_BYTES : Number(response.headers.get('Content-Length'));

/** Fetches the files of one copy. */
export class Downloads {
	readonly signal?: AbortSignal;
	readonly #origin: string;
	/** Whether each other host lets us read its files. */
	readonly #readable = new Map<string, boolean>();

	constructor(page: string, signal?: AbortSignal) {
		this.#origin = new URL(page).origin;
		this.signal = signal;
	}

	isLocal(address: string): boolean {
		return new URL(address).origin === this.#origin;
	}

	/** The whole file, an empty 404 if there is none, or undefined if its host did not say. */
	async get(address: string): Promise<Response | undefined> {
		try {
			const response = await this.#fetch(address);
			if (isOpaque(response)) return response;
			const { ok, status, headers, redirected } = response;
			if (status >= 500 || [408, 429].includes(status)) return undefined;
			if (ok && !headers.get('Content-Type')?.includes('html')) {
				return withBody(response, await response.blob());
			}
			void response.body?.cancel();
			// A page in a file's place may be a captive portal's. Many sites lead from a 404 to their home page.
			return ok && !redirected ? undefined : new Response(null, { status: 404 });
		} catch {
			this.signal?.throwIfAborted();
			return undefined;
		}
	}

	async #fetch(address: string): Promise<Response> {
		const { origin } = new URL(address);
		const unread = () => request(address, this.signal, { mode: 'no-cors' });
		if (this.#readable.get(origin) === false) return unread();
		try {
			const response = await request(address, this.signal);
			this.#readable.set(origin, true);
			return response;
		} catch {
			// This host, or one that it redirects to, may send no CORS header.
			const response = await unread();
			if (isOpaque(response) && !this.#readable.has(origin)) this.#readable.set(origin, false);
			return response;
		}
	}
}

/** Works through a list a few at a time. After a failure it starts no more, and awaits the rest. */
export async function inTurn<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
	const failures: unknown[] = [];
	let next = 0;
	const lane = async () => {
		while (next < items.length && !failures.length) {
			await work(items[next++]!).catch((error: unknown) => failures.push(error));
		}
	};
	await Promise.all(Array.from({ length: AT_ONCE }, lane));
	if (failures.length) throw failures[0];
}
