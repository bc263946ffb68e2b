/** What the worker uses of its global scope. TypeScript's own types for it clash with the DOM's. */
export interface WorkerScope {
	registration: ServiceWorkerRegistration;
	clients: { get(id: string): Promise<unknown>; claim(): Promise<void> };
	/** Not in every browser. */
	cookieStore?: { getAll(): Promise<{ name: string }[]> };
	skipWaiting(): Promise<void>;
	addEventListener(type: 'install', listener: () => void): void;
	addEventListener(type: 'message', listener: (event: TabMessage) => void): void;
}

interface Extendable extends Event {
	waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends Extendable {
	request: Request;
	clientId: string;
	resultingClientId: string;
}

export interface TabMessage extends Extendable {
	data?: { type?: string; loggedIn: boolean };
	source: { id: string };
	ports: MessagePort[];
}

/** From a tab that has just kept the page. It is answered once the worker serves that tab. */
export const KEPT = 'kingdom-builder-kept';
