import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Ties a block's outermost element to its page. It asks the page for cards, and keeps one session
 * for as long as the element stays in the page and on the same database.
 */
export class HostController<Session extends { close(): void }> implements ReactiveController {
	session?: Session;
	private readonly host: ReactiveElement;
	private readonly request: () => Event;
	private database?: string;

	/** @param event The name of what the element fires whenever it enters a page. */
	constructor(host: ReactiveElement, event: string, { composed = true } = {}) {
		this.host = host;
		this.request = () => new Event(event, { bubbles: true, composed });
		host.addController(this);
	}

	hostConnected(): void {
		this.host.dispatchEvent(this.request());
		this.host.requestUpdate();
	}

	hostDisconnected(): void {
		this.end();
	}

	/** The session for a database's slug, started if need be. Without a slug there is none. */
	open(database: string | undefined, start: () => Session): Session | undefined {
		if (database !== this.database) this.end();
		this.database = database;
		if (database && this.host.isConnected) this.session ??= start();
		return this.session;
	}

	private end(): void {
		this.session?.close();
		this.session = undefined;
	}
}
